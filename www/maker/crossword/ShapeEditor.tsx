import { useRef, useState } from "preact/hooks";
import { type FixedCell, fold, limits, type Position, type Shape, shape } from "#wasm/core";
import { strings } from "../i18n.ts";
import { doc, edit, editOptions } from "../store.ts";
import { Button, Choice, Dialog, TextField } from "../ui/index.ts";
import { display, options, puzzle } from "./derived.ts";
import { fixedOnBoard } from "./problem.ts";
import { generate } from "./run.ts";
import "./shape-editor.css";

const t = strings({
  en: {
    title: "Paint the board",
    presets: "Start from",
    shapes: {
      heart: "Heart",
      diamond: "Diamond",
      circle: "Circle",
      island: "Island",
      photo: "Photo frame",
    },
    pattern: "This grid’s black squares",
    clear: "Clear",
    brush: "Brush",
    brushes: { outside: "Cut out", black: "Black", white: "White", letter: "Letter" },
    free: "Free",
    letter: "Letter to paint",
    hint: "Click or drag to paint, and again to erase. With the keyboard, use the arrows and Space. Unpainted squares are left to the solver.",
    grows:
      "A ready-made shape grows to hold all your words. Once you paint on it, it keeps this size.",
    board: "Board",
    cell: (row: number, column: number, content: string) =>
      `Row ${row}, column ${column}: ${content}`,
    cancel: "Cancel",
    apply: "Make a grid on this board",
  },
  ja: {
    title: "マスを塗る",
    presets: "ひな形",
    shapes: { heart: "ハート", diamond: "ひし形", circle: "円", island: "島", photo: "写真の枠" },
    pattern: "いまの黒マスの並び",
    clear: "すべて消す",
    brush: "塗るもの",
    brushes: { outside: "盤面の外", black: "黒マス", white: "白マス", letter: "文字" },
    free: "おまかせ",
    letter: "入れる文字",
    hint: "クリックやドラッグで塗り、もう一度で消します。キーボードでは矢印キーとスペースを使います。塗っていないマスは自動で決まります。",
    grows:
      "ひな形のままなら、全部の言葉が入る大きさに広がります。マスを塗ると、この大きさに決まります。",
    board: "盤面",
    cell: (row, column, content) => `上から${row}、左から${column}：${content}`,
    cancel: "キャンセル",
    apply: "この形でつくる",
  },
});

/** How `FixedCell` writes what is not a letter. */
const MARKS = { outside: "_", black: "#", white: "?" };
const ARROWS: Record<string, Position> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

type Brush = keyof typeof MARKS | "letter";

export function shapeName(preset: Shape): string {
  return t().shapes[preset];
}

/** A preset stays one, and so follows the size of the board, until it is painted on. */
export function ShapeEditor({ onClose }: { onClose: () => void }) {
  const { language, keepAccents } = doc.value;
  const set = options.value;
  const [rows, columns] = canvasSize();
  const drawable = Math.min(rows, columns) >= limits().minShapeSide;
  const outline = (preset?: Shape) => (preset && drawable ? shape(preset, rows, columns) : []);
  const [preset, setPreset] = useState(set.fixed.length === 0 ? set.shape : undefined);
  const [fixed, setFixed] = useState(() => [...outline(set.shape), ...fixedOnBoard(set)]);
  const choose = (preset: Shape) => {
    setPreset(preset);
    setFixed(outline(preset));
  };
  const paint: typeof setFixed = (cells) => {
    setPreset(undefined);
    setFixed(cells);
  };
  const [brush, setBrush] = useState<Brush>("outside");
  const [typed, setTyped] = useState("");
  const [letter] = new Intl.Segmenter().segment(fold(typed, { language, keepAccents }));
  const pattern = presentPattern(rows, columns);
  const apply = () => {
    const gesture = Symbol();
    onClose();
    const painted = !preset && fixed.length > 0;
    editOptions(
      { shape: preset, ...(painted ? { rows, columns, fixed } : { fixed: [] }) },
      gesture,
    );
    // Without its black squares, a shape could not be seen.
    const { sheet } = doc.value;
    if (fixed.length > 0 && sheet.shade === "blank")
      edit({ sheet: { ...sheet, shade: "grey" } }, gesture);
    generate(gesture);
  };
  const actions = (
    <>
      <Button onClick={onClose}>{t().cancel}</Button>
      <Button kind="primary" onClick={apply}>
        {t().apply}
      </Button>
    </>
  );
  return (
    <Dialog wide title={t().title} onClose={onClose} actions={actions}>
      <div class="shape-editor">
        <div class="stack">
          <fieldset class="field">
            <legend class="field-label">{t().presets}</legend>
            <div class="row">
              {(Object.keys(t().shapes) as Shape[]).map((name) => (
                <Button key={name} small disabled={!drawable} onClick={() => choose(name)}>
                  {shapeName(name)}
                </Button>
              ))}
              {pattern && (
                <Button small onClick={() => paint(pattern)}>
                  {t().pattern}
                </Button>
              )}
              <Button small onClick={() => paint([])}>
                {t().clear}
              </Button>
            </div>
          </fieldset>
          {set.goal !== "densest" && <p class="hint">{t().grows}</p>}
          <Choice label={t().brush} options={t().brushes} value={brush} onChange={setBrush} />
          {brush === "letter" && (
            <TextField label={t().letter} lang={language} value={typed} onChange={setTyped} />
          )}
          <p class="hint">{t().hint}</p>
        </div>
        <Canvas
          rows={rows}
          columns={columns}
          fixed={fixed}
          paint={brush === "letter" ? letter?.segment : MARKS[brush]}
          onChange={paint}
        />
      </div>
    </Dialog>
  );
}

/** Where the size follows from the words, that of the present grid. */
function canvasSize(): [number, number] {
  const { goal, fixed, rows, columns } = options.value;
  const grid = goal !== "densest" && fixed.length === 0 ? puzzle.value?.grid : undefined;
  const { minSide, maxSide } = limits();
  const within = (side: number) => Math.min(Math.max(side, minSide), maxSide);
  return [within(grid?.length ?? rows), within(grid?.[0]?.length ?? columns)];
}

/** Every square of the present grid as black or white, if it has this size. */
function presentPattern(rows: number, columns: number): FixedCell[] | undefined {
  const grid = puzzle.value?.grid;
  if (grid?.length !== rows || grid[0]?.length !== columns) return undefined;
  return grid.flatMap((cells, row) =>
    cells.map((cell, column) => ({
      position: [row, column],
      content: cell === MARKS.black || cell === MARKS.outside ? cell : MARKS.white,
    })),
  );
}

interface CanvasProps {
  rows: number;
  columns: number;
  fixed: FixedCell[];
  /** Nothing erases. */
  paint: string | undefined;
  onChange: (change: (fixed: FixedCell[]) => FixedCell[]) => void;
}

function Canvas({ rows, columns, fixed, paint, onChange }: CanvasProps) {
  const contents = new Map(fixed.map(({ position, content }) => [String(position), content]));
  const [focus, setFocus] = useState("0,0");
  /** What the drag under way leaves in each square. */
  const stroke = useRef<{ content: string | undefined }>(null);

  const put = (position: Position, content: string | undefined) =>
    onChange((cells) => {
      const others = cells.filter((cell) => String(cell.position) !== String(position));
      return content ? [...others, { position, content }] : others;
    });
  const toggled = (position: Position) =>
    contents.get(String(position)) === paint ? undefined : paint;

  const square = (position: Position) => {
    const [row, column] = position;
    const content = contents.get(String(position));
    const mark = (Object.keys(MARKS) as (keyof typeof MARKS)[]).find(
      (name) => MARKS[name] === content,
    );
    const letter = content && !mark ? display(content) : "";
    return (
      <button
        key={column}
        type="button"
        class={mark ?? (letter ? "white" : "")}
        data-position={String(position)}
        tabIndex={focus === String(position) ? 0 : -1}
        aria-label={t().cell(row + 1, column + 1, mark ? t().brushes[mark] : letter || t().free)}
        onFocus={() => setFocus(String(position))}
        onPointerDown={({ currentTarget, pointerId }) => {
          // A finger is captured by the square that it lands on, and would enter no other.
          currentTarget.releasePointerCapture(pointerId);
          stroke.current = { content: toggled(position) };
          put(position, stroke.current.content);
        }}
        onPointerEnter={({ buttons }) => {
          if (buttons === 0) stroke.current = null;
          if (stroke.current) put(position, stroke.current.content);
        }}
        // A click with no pointer behind it comes from the keyboard or a screen reader.
        onClick={({ detail }) => detail === 0 && put(position, toggled(position))}
        onKeyDown={(event) => {
          const [down, right] = ARROWS[event.key] ?? [0, 0];
          if (down === 0 && right === 0) return;
          event.preventDefault();
          const next = `[data-position="${row + down},${column + right}"]`;
          event.currentTarget.parentElement?.querySelector<HTMLElement>(next)?.focus();
        }}
      >
        {letter}
      </button>
    );
  };
  return (
    <fieldset
      class="canvas"
      aria-label={t().board}
      style={{ "--rows": rows, "--columns": columns }}
    >
      {Array.from({ length: rows }, (_, row) =>
        Array.from({ length: columns }, (_, column) => square([row, column])),
      )}
    </fieldset>
  );
}
