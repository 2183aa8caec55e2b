import { useLayoutEffect, useRef } from "preact/hooks";
import type { Clue, Position } from "#wasm/core";
import { strings } from "../i18n.ts";
import { focusClue } from "./Clues.tsx";
import { drawing, entries, options, outdated, puzzle, selected } from "./derived.ts";
import { GridPicture } from "./GridPicture.tsx";

const t = strings({
  en: { grid: (rows: number, columns: number) => `Crossword grid, ${rows} by ${columns}` },
  ja: { grid: (rows, columns) => `クロスワードの盤面、縦${rows}マス、横${columns}マス` },
});

/** The numbered grid. A click on it leads to the word's clue, where the keyboard starts from. */
export function Board() {
  const element = useRef<HTMLDivElement>(null);
  const [svg, grid, clues] = [drawing.value, puzzle.value?.grid, entries.value];
  const pinned = new Set(options.value.pinned.map(({ answer }) => answer));
  const marks = {
    selected: clues.filter(({ answer }) => answer === selected.value),
    pinned: clues.filter(({ answer }) => pinned.has(answer)),
    own: clues.some(({ filler }) => filler) ? clues.filter(({ filler }) => !filler) : [],
  };
  useLayoutEffect(() => {
    for (const [name, marked] of Object.entries(marks)) {
      const cells = new Set(marked.flatMap(({ cells }) => cells.map(String)));
      for (const cell of element.current?.querySelectorAll<SVGElement>(".cell") ?? []) {
        cell.classList.toggle(name, cells.has(String(positionOf(cell))));
      }
    }
  });
  if (!svg || !grid) return null;
  const [rows, columns] = [grid.length, grid[0]?.length ?? 0];
  return (
    // biome-ignore lint/a11y: the clue fields give the keyboard the same selection
    <div
      ref={element}
      class={outdated.value ? "board outdated" : "board"}
      style={{ "--rows": rows, "--columns": columns }}
      onClick={({ target }) => selectAt((target as Element).closest<SVGElement>(".cell"), clues)}
    >
      <GridPicture svg={svg} label={t().grid(rows, columns)} />
    </div>
  );
}

function positionOf({ dataset }: SVGElement): Position {
  return [Number(dataset.row), Number(dataset.column)];
}

/** A second click on a crossing turns to the other word. */
function selectAt(cell: SVGElement | null, clues: Clue[]): void {
  const at = cell && String(positionOf(cell));
  const through = clues.filter(({ cells }) => cells.some((position) => String(position) === at));
  const next = through.find(({ answer }) => answer !== selected.value) ?? through[0];
  if (next) focusClue(next.answer);
  else selected.value = undefined;
}
