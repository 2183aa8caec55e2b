import { signal } from "@preact/signals";
import { checkPainted } from "#wasm/core";
import { strings } from "../i18n.ts";
import { Button, Choice, Crashed, Notice, NumberField } from "../ui/index.ts";
import { Painter } from "./Painter.tsx";
import { doc, edit, makeLevels, making, roomLeft, trouble } from "./store.ts";
import { words } from "./wording.ts";

const MAX_AT_ONCE = 100;

const t = strings({
  en: {
    heading: "New levels",
    difficulty: "Difficulty",
    aboutDifficulty: "By the fewest pushes that solve a level.",
    count: "How many",
    make: "Make levels",
    stop: (made: number, count: number) => `Stop (${made} of ${count})`,
    full: "This set is full. Remove a level, or start a new set.",
    troubles: {
      unreadable: "The painted cells could not be read. Clear them.",
      "too-many-pieces": "A level has four boxes and four rings. Paint over the extra ones.",
      "no-room": "Leave enough blue cells for four boxes, four rings and the player.",
      cornered: "A box in a corner can never be pushed. Move it, or a wall beside it.",
      "not-found": "No new solvable level was found around the painted cells. Paint fewer.",
      nearest: "The painted cells did not always allow this difficulty, so the nearest was taken.",
    },
  },
  ja: {
    heading: "新しいステージ",
    difficulty: "難しさ",
    aboutDifficulty: "箱を押す最少の回数で決まります。",
    count: "つくる数",
    make: "ステージをつくる",
    stop: (made, count) => `中止（${made} / ${count}）`,
    full: "これ以上追加できません。ステージを削除するか、新しいパズルを始めてください。",
    troubles: {
      unreadable: "描いたマスを読み取れません。すべて消してください。",
      "too-many-pieces": "箱と丸印は4つずつです。多い分を消してください。",
      "no-room": "箱4つ、丸印4つ、人1人を置けるだけの青いマスを残してください。",
      cornered: "角にある箱は動かせません。箱か、となりの壁の位置を変えてください。",
      "not-found":
        "描いたマスでは、解ける新しいステージが見つかりませんでした。描くマスを減らしてください。",
      nearest:
        "描いたマスでは指定の難しさにならないものがあったため、いちばん近いものを選びました。",
    },
  },
});

const count = signal(1);

export function MakePanel() {
  const { difficulty, painted } = doc.value;
  const [run, flaw, full] = [making.value, checkPainted(painted)?.cause, roomLeft() <= 0];
  const shown = flaw ?? trouble.value;
  return (
    <section class="panel stack" aria-labelledby="sokoban-make">
      <h2 id="sokoban-make">{t().heading}</h2>
      <Choice
        label={t().difficulty}
        hint={t().aboutDifficulty}
        options={words().difficulties}
        value={difficulty}
        onChange={(chosen) => edit({ difficulty: chosen })}
      />
      <div class="sokoban-make">
        <NumberField
          label={t().count}
          min={1}
          max={MAX_AT_ONCE}
          value={count.value}
          onChange={(chosen) => {
            count.value = chosen;
          }}
        />
        <Button
          kind={run ? "plain" : "primary"}
          icon={run ? "stop" : "plus"}
          disabled={!run && (full || count.value < 1 || flaw !== undefined)}
          onClick={() => (run ? run.stop() : makeLevels(count.value))}
        >
          {run ? t().stop(run.made, run.count) : t().make}
        </Button>
      </div>
      {full && <Notice>{t().full}</Notice>}
      {shown === "crashed" && <Crashed onRetry={() => makeLevels(count.value)} />}
      <Painter />
      {shown && shown !== "crashed" && <Notice tone="warning">{t().troubles[shown]}</Notice>}
    </section>
  );
}
