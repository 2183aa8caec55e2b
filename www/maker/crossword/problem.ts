// From the document to the solver and back, passing to wasm no more of a long list than it needs.

import {
  clues,
  type Document,
  type FixedCell,
  type Options,
  type Problem,
  type Solution,
  type Word,
  withPuzzle,
} from "#wasm/core";
import { pool } from "../workers.ts";
import { lexicon } from "./lexicon.ts";

/** The fixed cells that lie on the board. The others wait in the document for it to grow again. */
export function fixedOnBoard({ fixed, rows, columns }: Options): FixedCell[] {
  return fixed.filter(({ position: [row, column] }) => row < rows && column < columns);
}

/** The document without the fixed cells that do not apply. */
export function asAsked(document: Document): Document {
  const { options } = document;
  return { ...document, options: { ...options, fixed: fixedOnBoard(options) } };
}

/** The document's problem, and the everyday words that it may draw on. */
export async function pose(document: Document): Promise<{ problem: Problem; filler: Word[] }> {
  const filler = await lexicon(document.filler);
  return {
    problem: await pool().callIn("core", "crosswordProblem", [asAsked(document), filler]),
    filler,
  };
}

/** The answers in a document's grid. */
export function answersOf(document: Document): Set<string> {
  return new Set(clues({ ...document, words: [], fillerWords: [] }).map(({ answer }) => answer));
}

export function only(words: Word[], answers: Set<string>): Word[] {
  return words.filter(({ answer }) => answers.has(answer));
}

/** The fields of a document that hold a solution. */
export function withSolution(document: Document, { grid, keyword }: Solution, lexicon: Word[]) {
  const puzzle = { grid, keyword, starters: [], optimal: false };
  const relevant = answersOf({ ...document, puzzle });
  for (const { answer } of document.fillerWords) relevant.add(answer);
  const trimmed = { ...document, words: only(document.words, relevant) };
  return { puzzle, fillerWords: withPuzzle(trimmed, puzzle, only(lexicon, relevant)).fillerWords };
}
