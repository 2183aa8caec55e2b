// The set of puzzles that is open, and what follows from it.

import { computed, effect, signal } from "@preact/signals";
import {
  exampleSudoku,
  type SudokuCard,
  type SudokuDocument,
  type SudokuPuzzle,
  sudokuCard,
  sudokuLimits,
  type Voice,
} from "#wasm/core";
import { randomSeed } from "../../engine/solve.ts";
import { locale } from "../i18n.ts";
import { anyDoc, openings, storeOf } from "../store.ts";
import { describeCrash, notify } from "../ui/index.ts";
import { pool } from "../workers.ts";

export const firstDocument = () => exampleSudoku(locale.peek());
export const { doc, edit, amend } = storeOf<SudokuDocument>("sudoku", firstDocument);

export const puzzle = computed(() => doc.value.puzzles[doc.value.current]);
/** Nothing while another kind of puzzle is open, so that no work is done for this one. */
export const givens = computed(() =>
  anyDoc.value.kind === "sudoku" ? puzzle.value?.givens : undefined,
);
export const rules = computed(() => doc.value.rules);
export const notation = computed(() => doc.value.notation);
export const voice = computed<Voice>(() => ({
  size: givens.value ? cardOf(givens.value).size : "9",
  language: locale.value,
  notation: notation.value,
}));

export const mode = signal<"explain" | "hand">("explain");
export const making = signal<AbortController>();

const cards = new Map<string, SudokuCard>();

export function cardOf(grid: string): SudokuCard {
  const card = cards.get(grid) ?? sudokuCard(grid);
  cards.set(grid, card);
  return card;
}

/** Nothing until `cardOf` has graded it. */
export function knownCard(grid: string): SudokuCard | undefined {
  return cards.get(grid);
}

export function watchSet(): () => void {
  return effect(() => {
    openings.value;
    making.peek()?.abort();
    const open = new Set(doc.peek().puzzles.map(({ givens }) => givens));
    for (const grid of cards.keys()) if (!open.has(grid)) cards.delete(grid);
  });
}

/** The puzzles that new ones join. The example gives way, unless it has been worked on. */
function kept(): SudokuPuzzle[] {
  const { puzzles } = doc.value;
  const [only, ...others] = puzzles;
  const [example] = firstDocument().puzzles;
  const untouched = only?.credit === example?.credit && only?.moves.length === 0;
  return untouched && others.length === 0 ? [] : puzzles;
}

export const roomLeft = () => sudokuLimits("9").puzzles - kept().length;

/** Shows the first of them. */
export function addPuzzles(grids: string[]): void {
  const added = grids.slice(0, roomLeft()).map((givens) => ({ givens, credit: "", moves: [] }));
  // Whoever adds puzzles means to print them, and not one worked solution.
  const layout = doc.value.layout === "worked" ? "pages" : doc.value.layout;
  if (added.length > 0) edit({ puzzles: [...kept(), ...added], current: kept().length, layout });
}

export function removePuzzles(indices: number[]): void {
  const puzzles = doc.value.puzzles.filter((_, index) => !indices.includes(index));
  edit({ puzzles, current: Math.max(0, Math.min(doc.value.current, puzzles.length - 1)) });
}

export async function makePuzzles(count: number): Promise<void> {
  const run = new AbortController();
  making.value = run;
  try {
    addPuzzles(
      await pool().call("makeSudoku", [doc.value.recipe, count, randomSeed()], run.signal),
    );
  } catch {
    if (!run.signal.aborted) notify(describeCrash(), "error");
  } finally {
    making.value = undefined;
  }
}
