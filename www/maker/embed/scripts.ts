import type { AnyDocument } from "#wasm/core";
import crossword from "../../player/crossword/index.ts?bundle";
import sokoban from "../../player/sokoban/index.ts?bundle";
import sudoku from "../../player/sudoku/index.ts?bundle";

/** Each kind's player, as it is in pkg/. A page on file:// could not read it from there. */
export const SCRIPTS: Record<AnyDocument["kind"], { name: string; text: string }> = {
  crossword: { name: "masume-puzzle.js", text: crossword },
  sokoban: { name: "masume-sokoban.js", text: sokoban },
  sudoku: { name: "masume-sudoku.js", text: sudoku },
};
