import { computed, signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { drawSudoku, type Scene, type SudokuCell, sudokuLevelName } from "#wasm/core";
import { locale, strings } from "../i18n.ts";
import { Choice } from "../ui/index.ts";
import { branch, earlier, moment } from "./explanation.ts";
import { addMove, handScene, tool } from "./hand.ts";
import { Picture } from "./Picture.tsx";
import { cardOf, givens, mode, notation, puzzle, voice } from "./store.ts";

const t = strings({
  en: {
    heading: "Candidates",
    mode: "Mode",
    modes: { explain: "Explanation", hand: "By hand" },
    grade: (grade: string) => `grade ${grade}`,
    views: "One-digit views",
    only: (digit: number) => `Show only ${digit}`,
    legend: "◇ given　◆ deduced",
    keys: { evidence: "evidence", removed: "removed", placed: "placed" },
    empty: "Make some puzzles, or enter one of your own.",
    cell: ({ name, open, digits }: SudokuCell) =>
      open ? `${name}, candidates ${digits.join(" ")}` : `${name} is ${digits}`,
  },
  ja: {
    heading: "候補表",
    mode: "モード",
    modes: { explain: "解説を見る", hand: "自分で解く" },
    grade: (grade: string) => `難度 ${grade}`,
    views: "数字ごとの図",
    only: (digit: number) => `${digit}だけを表示`,
    legend: "◇ 問題の数字　◆ 確定した数字",
    keys: { evidence: "根拠", removed: "消える候補", placed: "決まる数字" },
    empty: "問題をつくるか、手元の問題を入力してください。",
    cell: ({ name, open, digits }: SudokuCell) =>
      open ? `${name}、候補は ${digits.join(" ")}` : `${name}は${digits}`,
  },
});

const chosenDigit = signal<number>();
/** The digit to which the sheet is restricted. */
const only = computed(() => {
  const digit = chosenDigit.value;
  return digit && digit <= Number(voice.value.size) ? digit : undefined;
});

const scene = computed<Scene | undefined>(() => {
  if (!givens.value || mode.value === "hand") return handScene.value;
  const [steps, { step }] = [branch.value?.steps ?? [], moment.value];
  return {
    givens: givens.value,
    moves: [...earlier.value, ...steps.slice(0, step)].map(({ effect }) => effect),
    step: steps[step],
    notation: notation.value,
  };
});

const pictures = computed(() => scene.value && drawSudoku(scene.value, only.value));

export function SheetPanel() {
  const [drawn, shown] = [pictures.value, puzzle.value];
  const card = shown && cardOf(shown.givens);
  return (
    <section class="panel stack sudoku-stage" aria-labelledby="sudoku-sheet">
      <div class="panel-head">
        <h2 id="sudoku-sheet">{t().heading}</h2>
        {shown?.credit && <span class="hint">{shown.credit}</span>}
        {card && (
          <span class="tag">
            {sudokuLevelName(card.level, locale.value)} · {t().grade(card.grade.toFixed(1))}
          </span>
        )}
        <Choice
          label={t().mode}
          hideLabel
          options={t().modes}
          value={mode.value}
          onChange={(chosen) => {
            mode.value = chosen;
          }}
        />
      </div>
      {drawn ? (
        <div class="sudoku-sheets">
          <div class="sudoku-sheet" style={{ "--side": drawn.views.length }}>
            <Picture svg={drawn.sheet} />
            {mode.value === "hand" && (
              <Cells key={givens.value} cells={drawn.cells} side={drawn.views.length} />
            )}
          </div>
          <ul class="sudoku-views" aria-label={t().views}>
            {drawn.views.map((svg, index) => (
              <DigitView key={index} svg={svg} digit={index + 1} />
            ))}
          </ul>
        </div>
      ) : (
        <p class="hint sudoku-empty">{t().empty}</p>
      )}
      <p class="hint sudoku-legend">
        <span>{t().legend}</span>
        {Object.entries(t().keys).map(([key, name]) => (
          <span key={key} class={key}>
            {name}
          </span>
        ))}
      </p>
    </section>
  );
}

function DigitView({ svg, digit }: { svg: string; digit: number }) {
  const pressed = only.value === digit;
  const toggle = () => {
    chosenDigit.value = pressed ? undefined : digit;
  };
  return (
    <li>
      <button type="button" aria-pressed={pressed} onClick={toggle}>
        <b aria-hidden="true">{digit}</b>
        <span class="visually-hidden">{t().only(digit)}</span>
        <Picture svg={svg} />
      </button>
    </li>
  );
}

/** Lies over the sheet. A click takes the candidate under it; keys take one in the focused cell. */
function Cells({ cells, side }: { cells: SudokuCell[]; side: number }) {
  const [focused, setFocused] = useState(0);
  const act = (cell: number, digit: number, other: boolean) => {
    if (!cells[cell]?.open || !cells[cell].digits.includes(digit)) return;
    const candidate = { cell, digit };
    const placing = (tool.value === "place") !== other || cells[cell].digits.length === 1;
    addMove(placing ? { place: candidate, remove: [] } : { place: undefined, remove: [candidate] });
  };
  const click = (cell: number, event: MouseEvent) => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const third = (offset: number) => Math.min(2, Math.floor((3 * offset) / box.width));
    const digit = 3 * third(event.clientY - box.top) + third(event.clientX - box.left) + 1;
    if (event.detail > 0) act(cell, only.value ?? digit, event.shiftKey);
  };
  const press = (cell: number, event: KeyboardEvent) => {
    const moves: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -side,
      ArrowDown: side,
    };
    const [by, digit] = [moves[event.key], /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1]];
    if (event.ctrlKey || event.metaKey || event.altKey || !(by || digit)) return;
    event.preventDefault();
    if (!by) return act(cell, Number(digit), event.shiftKey);
    const siblings = (event.currentTarget as Element).parentElement?.children;
    (siblings?.[cell + by] as HTMLElement | undefined)?.focus();
  };
  return (
    <div class="sudoku-cells">
      {cells.map((own, cell) => (
        <button
          type="button"
          key={cell}
          aria-label={t().cell(own)}
          tabIndex={cell === focused ? 0 : -1}
          onFocus={() => setFocused(cell)}
          onClick={(event) => click(cell, event)}
          onKeyDown={(event) => press(cell, event)}
        />
      ))}
    </div>
  );
}
