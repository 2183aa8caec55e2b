import { useLayoutEffect, useState } from "preact/hooks";
import { type Recipe, type SudokuCard, sudokuLevelName, sudokuLimits } from "#wasm/core";
import { locale, plural, strings } from "../i18n.ts";
import { inSlices } from "../pacing.ts";
import { Button, Choice, NumberField, Select } from "../ui/index.ts";
import { ImportDialog } from "./ImportDialog.tsx";
import { Picture } from "./Picture.tsx";
import {
  amend,
  cardOf,
  doc,
  edit,
  knownCard,
  makePuzzles,
  making,
  removePuzzles,
  roomLeft,
} from "./store.ts";

const t = strings({
  en: {
    heading: "Puzzles",
    import: "Enter or import",
    size: "Size",
    level: "Level",
    about: {
      easy: "Needs only a digit’s last place in a box.",
      medium: "Needs singles: rules 1 to 3.",
      hard: "Needs locked candidates or pairs: rules 4 to 7.",
      expert: "Needs more than the seven rules, but no guess.",
    },
    symmetry: "Symmetry",
    symmetries: { none: "None", rotational: "Rotational", mirror: "Mirror" },
    count: "How many",
    room: (room: number) => `This set has room for ${room} more.`,
    make: "Make puzzles",
    stop: "Stop",
    total: (count: number) => plural(count, "puzzle"),
    remove: "Remove this puzzle",
    clear: "Remove all",
  },
  ja: {
    heading: "問題",
    import: "入力・読み込み",
    size: "大きさ",
    level: "難しさ",
    about: {
      easy: "枠の中で数字の入る場所を探すだけで解けます。",
      medium: "法則1〜3で解けます。",
      hard: "法則4〜7が必要です。",
      expert: "7つの法則より先の手筋が必要です。仮定はいりません。",
    },
    symmetry: "数字の配置",
    symmetries: { none: "自由", rotational: "点対称", mirror: "左右対称" },
    count: "問題数",
    room: (room: number) => `追加できるのは、あと${room}問です。`,
    make: "問題をつくる",
    stop: "止める",
    total: (count: number) => `全${count}問`,
    remove: "この問題を削除",
    clear: "すべて削除",
  },
});

const SIZES = { 4: "4×4", 6: "6×6", 9: "9×9" };

export function SetPanel() {
  const [importing, setImporting] = useState(false);
  const { puzzles, current } = doc.value;
  return (
    <section class="panel stack" aria-labelledby="sudoku-set">
      <div class="panel-head">
        <h2 id="sudoku-set">{t().heading}</h2>
        <Button small icon="upload" onClick={() => setImporting(true)}>
          {t().import}
        </Button>
      </div>
      <RecipeFields />
      {puzzles.length > 0 && (
        <>
          <div class="row sudoku-total">
            <h3>{t().total(puzzles.length)}</h3>
            <Button
              small
              kind="quiet"
              icon="trash"
              label={t().remove}
              onClick={() => removePuzzles([current])}
            />
            <Button small kind="quiet" onClick={() => removePuzzles([...puzzles.keys()])}>
              {t().clear}
            </Button>
          </div>
          <Thumbnails />
        </>
      )}
      {importing && <ImportDialog onClose={() => setImporting(false)} />}
    </section>
  );
}

function RecipeFields() {
  const [count, setCount] = useState(4);
  const [{ recipe }, room, run] = [doc.value, roomLeft(), making.value];
  const change = (fields: Partial<Recipe>) => {
    const next = { ...recipe, ...fields };
    const possible = sudokuLimits(next.size).levels.includes(next.level);
    edit({ recipe: possible ? next : { ...next, level: "easy" } });
  };
  const levels = sudokuLimits(recipe.size).levels;
  return (
    <>
      <Choice<Recipe["size"]>
        label={t().size}
        options={SIZES}
        value={recipe.size}
        onChange={(size) => change({ size })}
      />
      <Choice
        label={t().level}
        hint={t().about[recipe.level]}
        options={Object.fromEntries(
          levels.map((level) => [level, sudokuLevelName(level, locale.value)]),
        )}
        value={recipe.level}
        onChange={(level) => change({ level })}
      />
      <div class="sudoku-pair">
        <Select
          label={t().symmetry}
          options={t().symmetries}
          value={recipe.symmetry}
          onChange={(symmetry) => change({ symmetry })}
        />
        <NumberField label={t().count} min={1} max={room} value={count} onChange={setCount} />
      </div>
      {count > room && <p class="hint">{t().room(room)}</p>}
      <Button
        kind="primary"
        icon={run ? "stop" : "plus"}
        disabled={!run && (count < 1 || count > room)}
        onClick={() => (run ? run.abort() : makePuzzles(count))}
      >
        {run ? t().stop : t().make}
      </Button>
    </>
  );
}

/** Grading a puzzle takes up to a few milliseconds, so a long list fills in over several frames. */
function Thumbnails() {
  const { puzzles, current } = doc.value;
  const [, setSlices] = useState(0);
  useLayoutEffect(() => {
    const ungraded = puzzles.map(({ givens }) => givens).filter((grid) => !knownCard(grid));
    return inSlices(ungraded, cardOf, () => setSlices((count) => count + 1));
  }, [puzzles]);
  return (
    <ol class="sudoku-list">
      {puzzles.map(({ givens }, index) => (
        <Thumbnail key={index} card={knownCard(givens)} index={index} current={index === current} />
      ))}
    </ol>
  );
}

function Thumbnail(props: { card?: SudokuCard; index: number; current: boolean }) {
  const { card, index, current } = props;
  const language = locale.value;
  return (
    <li>
      <button type="button" aria-current={current} onClick={() => amend({ current: index })}>
        <Picture svg={card?.svg ?? ""} />
        <b>{index + 1}</b> {card && sudokuLevelName(card.level, language)}
      </button>
    </li>
  );
}
