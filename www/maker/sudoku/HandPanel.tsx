import { type Hint, tellStep } from "#wasm/core";
import { strings } from "../i18n.ts";
import { Button, Choice, Notice } from "../ui/index.ts";
import { addMove, askHint, hint, setMoves, tool } from "./hand.ts";
import { Settings } from "./Settings.tsx";
import { puzzle, voice } from "./store.ts";

const t = strings({
  en: {
    heading: "By hand",
    restart: "Start again",
    tool: "Choosing a candidate",
    tools: { remove: "Removes it", place: "Fills its cell" },
    about:
      "Click a candidate, or move with the arrow keys and type it. Hold Shift for the other action. A cell’s last candidate fills it.",
    hint: "Next hint",
    apply: "Take this step",
    stalled: "No technique applies here. Any other option ends in a contradiction.",
    mistake: (move: number) => `Move ${move} ruled out a digit of the solution.`,
    takeBack: "Go back to before it",
    solved: "Solved. Well done!",
  },
  ja: {
    heading: "自分で解く",
    restart: "最初から",
    tool: "候補を選んだとき",
    tools: { remove: "消す", place: "確定する" },
    about:
      "候補をクリックするか、矢印キーで動いて数字キーを押します。Shift を押しながらだと、もう一方の操作になります。最後に残った候補を選ぶと確定します。",
    hint: "次のヒント",
    apply: "この手を進める",
    stalled: "使える手筋がありません。ほかの候補を仮定すると、矛盾で終わります。",
    mistake: (move: number) => `${move}手目で、正解の数字を候補から外しています。`,
    takeBack: "その手の前に戻す",
    solved: "完成です。おめでとうございます！",
  },
});

export function HandPanel() {
  const moves = puzzle.value?.moves;
  return (
    <section class="panel stack sudoku-side" aria-labelledby="sudoku-hand">
      <div class="panel-head">
        <h2 id="sudoku-hand">{t().heading}</h2>
        <Button small icon="refresh" disabled={!moves?.length} onClick={() => setMoves([])}>
          {t().restart}
        </Button>
      </div>
      <Settings />
      <Choice
        label={t().tool}
        hint={t().about}
        options={t().tools}
        value={tool.value}
        onChange={(chosen) => {
          tool.value = chosen;
        }}
      />
      <Button disabled={!moves} onClick={advance}>
        {hint.value?.kind === "step" ? t().apply : t().hint}
      </Button>
      <div aria-live="polite">{hint.value && <Told hint={hint.value} />}</div>
    </section>
  );
}

/** One button asks and then takes, so that it keeps the focus. */
function advance(): void {
  if (hint.value?.kind === "step") addMove(hint.value.step.effect);
  else askHint();
}

function Told({ hint }: { hint: Hint }) {
  if (hint.kind === "solved") return <Notice tone="success">{t().solved}</Notice>;
  if (hint.kind === "mistake") {
    const takeBack = () => setMoves(puzzle.value?.moves.slice(0, hint.index) ?? []);
    return (
      <Notice
        tone="warning"
        actions={
          <Button small onClick={takeBack}>
            {t().takeBack}
          </Button>
        }
      >
        {t().mistake(hint.index + 1)}
      </Notice>
    );
  }
  const { technique, text } = tellStep(hint.step, voice.value);
  return (
    <div class="sudoku-told">
      <b>{technique}</b>
      <p>{text}</p>
      {hint.step.technique === "assumption" && <p>{t().stalled}</p>}
    </div>
  );
}
