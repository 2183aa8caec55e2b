// From the document to the solver and back, passing to wasm no more of a long list than it needs.

import {
  clues,
  type Document,
  type FixedCell,
  type Options,
  type Solution,
  type Word,
  withPuzzle,
} from "#wasm/core";

/** The fixed cells that lie on the board. The others wait in the document for it to grow again. */
export function fixedOnBoard({ fixed, rows, columns }: Options): FixedCell[] {
  return fixed.filter(({ position: [row, column] }) => row < rows && column < columns);
}

/** The document without the settings that its goal hides, which are kept but do not apply. */
export function asAsked(document: Document): Document {
  const { options } = document;
  const applied: Partial<Options> =
    options.goal === "densest"
      ? { fixed: fixedOnBoard(options) }
      : { fixed: [], pinned: [], rules: "relaxed", symmetric: false };
  return { ...document, options: { ...options, ...applied } };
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
