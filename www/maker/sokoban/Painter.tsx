import { useRef, useState } from "preact/hooks";
import { tilesSvg } from "#wasm/core";
import { strings } from "../i18n.ts";
import { Button } from "../ui/index.ts";
import { bordered, HIDDEN, Picture, SIDE } from "./Picture.tsx";
import { doc, edit, firstDocument } from "./store.ts";

const BRUSHES = ["#", " ", "$", ".", "@", HIDDEN] as const;
type Brush = (typeof BRUSHES)[number];

const t = strings({
  en: {
    heading: "Paint some cells",
    about: "Optional. New levels keep what you paint, and the model fills in the blue cells.",
    brush: "Brush",
    clear: "Clear",
    tiles: { "#": "Wall", " ": "Floor", $: "Box", ".": "Ring", "@": "Player", "?": "Any" },
    cell: (row: number, column: number) => `Row ${row}, column ${column}`,
  },
  ja: {
    heading: "マスを指定する",
    about: "描いたマスはそのままに、青いマスをモデルがうめます。何も描かなくても作れます。",
    brush: "描くもの",
    clear: "すべて消す",
    tiles: { "#": "壁", " ": "床", $: "箱", ".": "丸印", "@": "人", "?": "自動" },
    cell: (row, column) => `${row}行${column}列`,
  },
});

const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -SIDE,
  ArrowDown: SIDE,
};

function paint(at: number, brush: Brush, gesture?: unknown): void {
  const cells = [...doc.value.painted];
  if (cells[at] === brush) return;
  // There is one player, so painting another moves it.
  const kept = cells.map((cell) => (cell === "@" && brush === "@" ? HIDDEN : cell));
  edit({ painted: kept.with(at, brush).join("") }, gesture);
}

export function Painter() {
  const [brush, setBrush] = useState<Brush>("#");
  const [cursor, setCursor] = useState(0);
  /** The press that began the stroke under way, which is undone as one. */
  const stroke = useRef<PointerEvent | undefined>(undefined);
  const cells = [...doc.value.painted] as Brush[];

  const drag = ({ clientX, clientY, buttons }: PointerEvent) => {
    if (buttons !== 1) stroke.current = undefined;
    const cell = document.elementFromPoint(clientX, clientY)?.getAttribute("data-paint");
    if (stroke.current && cell) paint(Number(cell), brush, stroke.current);
  };
  const moveCursor = (event: KeyboardEvent) => {
    const button = event.currentTarget as HTMLElement;
    const next = button.parentElement?.children[cursor + (STEPS[event.key] ?? Number.NaN)];
    if (!(next instanceof HTMLElement)) return;
    event.preventDefault();
    next.focus();
  };

  return (
    <>
      <div class="panel-head">
        <h3>{t().heading}</h3>
        <Button
          small
          kind="quiet"
          disabled={cells.every((cell) => cell === HIDDEN)}
          onClick={() => edit({ painted: firstDocument().painted })}
        >
          {t().clear}
        </Button>
      </div>
      <p class="hint">{t().about}</p>
      <fieldset class="sokoban-brushes" aria-label={t().brush}>
        {BRUSHES.map((tile) => (
          <Button key={tile} small pressed={tile === brush} onClick={() => setBrush(tile)}>
            <Picture svg={tilesSvg([tile])} />
            {t().tiles[tile]}
          </Button>
        ))}
      </fieldset>
      <div class="sokoban-canvas">
        <Picture svg={tilesSvg(bordered(cells))} />
        <div
          onPointerDown={(event) => {
            stroke.current = event;
            drag(event);
          }}
          onPointerMove={drag}
        >
          {cells.map((tile, cell) => (
            <button
              key={cell}
              type="button"
              data-paint={cell}
              tabIndex={cell === cursor ? 0 : -1}
              aria-label={`${t().cell(Math.floor(cell / SIDE) + 2, (cell % SIDE) + 2)}: ${t().tiles[tile]}`}
              onFocus={() => setCursor(cell)}
              onKeyDown={moveCursor}
              onClick={() => paint(cell, brush)}
            />
          ))}
        </div>
      </div>
    </>
  );
}
