// What the author does to one word of the grid.

import {
  type Clue,
  excluding,
  type Placement,
  type Problem,
  type Puzzle,
  type Replacement,
} from "#wasm/core";
import { randomSeed } from "../../engine/solve.ts";
import { editOptions } from "../store.ts";
import { pool } from "../workers.ts";
import { options, puzzle } from "./derived.ts";
import { run } from "./run.ts";

export function isPinned({ answer }: Clue): boolean {
  return options.value.pinned.some((pin) => pin.answer === answer);
}

export function togglePin(clue: Clue): void {
  const others = options.value.pinned.filter(({ answer }) => answer !== clue.answer);
  editOptions({ pinned: isPinned(clue) ? others : [...others, placementOf(clue)] });
}

/** Excludes a word from this grid and later ones, and repairs the grid around the gap. */
export function removeWord({ answer }: Clue): void {
  const grid = puzzle.value?.grid;
  if (!grid) return;
  const gesture = Symbol();
  editOptions(excluding(options.value, answer), gesture);
  run(async (problem, { signal, onImproved }) => {
    onImproved(await pool().call("repair", [problem, grid, answer, randomSeed()], signal));
    return false;
  }, gesture);
}

/** Puts any word that fits in a word's place or, if none does, repairs the grid without it. */
export function swapWord(clue: Clue): void {
  const present = puzzle.value;
  if (!present) return;
  run(async (problem, { signal, onImproved }) => {
    const fitting = await replacementsFor(clue, problem, present, signal);
    const pick = fitting[randomSeed() % fitting.length]?.solution;
    const repair = () =>
      pool().call("repair", [problem, present.grid, clue.answer, randomSeed()], signal);
    onImproved(pick ?? (await repair()));
    return false;
  });
}

export function replacementsFor(
  clue: Clue,
  problem: Problem,
  { grid, keyword }: Puzzle,
  signal: AbortSignal,
): Promise<Replacement[]> {
  return pool().call("replacements", [problem, grid, keyword, placementOf(clue)], signal);
}

function placementOf({ answer, cells: [start = [0, 0]], direction }: Clue): Placement {
  return { answer, start, direction };
}
