// Work by hand. The moves are part of the document, so they are saved and undone with it.

import { computed, signal } from "@preact/signals";
import type { Hint, Move, Scene, SudokuPuzzle } from "#wasm/core";
import { describeCrash, notify } from "../ui/index.ts";
import { pool } from "../workers.ts";
import { doc, edit, notation, puzzle, rules } from "./store.ts";

export const tool = signal<"remove" | "place">("remove");

const asked = signal<{ of: SudokuPuzzle; hint: Hint }>();
/** A hint lasts until the next move. */
export const hint = computed(() =>
  asked.value?.of === puzzle.value ? asked.value?.hint : undefined,
);

export const handScene = computed<Scene | undefined>(
  () =>
    puzzle.value && {
      givens: puzzle.value.givens,
      moves: puzzle.value.moves,
      step: hint.value?.kind === "step" ? hint.value.step : undefined,
      notation: notation.value,
    },
);

export function setMoves(moves: Move[]): void {
  const { puzzles, current } = doc.value;
  edit({ puzzles: puzzles.map((own, index) => (index === current ? { ...own, moves } : own)) });
}

export function addMove(move: Move): void {
  setMoves([...(puzzle.value?.moves ?? []), move]);
}

export async function askHint(): Promise<void> {
  const [of, scene] = [puzzle.value, handScene.value];
  if (!of || !scene) return;
  try {
    asked.value = { of, hint: await pool().call("sudokuHint", [scene, rules.value]) };
  } catch {
    notify(describeCrash(), "error");
  }
}
