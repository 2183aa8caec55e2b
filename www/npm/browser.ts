// The package's entry in browsers.

import { spawnWebWorker } from "../engine/pool.ts";
import { crosswordFunctions } from "./crossword.ts";
import { sokobanFunctions } from "./sokoban.ts";
import { sudokuFunctions } from "./sudoku.ts";

export { MasumeError } from "./error.ts";

// A framework may also import this on its server, where there is no navigator.
const cores = globalThis.navigator?.hardwareConcurrency ?? 1;

export const { makeCrossword, editCrossword, findReplacements } = crosswordFunctions({
  cores,
  spawn: spawnWebWorker,
});
export const { makeSokoban, solveSokoban } = sokobanFunctions(spawnWebWorker);
export const { makeSudoku, solveSudoku } = sudokuFunctions(spawnWebWorker);
