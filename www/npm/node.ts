// The package's entry on Node.

import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Spawn } from "../engine/pool.ts";
import { crosswordFunctions } from "./crossword.ts";
import { sokobanFunctions } from "./sokoban.ts";
import { sudokuFunctions } from "./sudoku.ts";

export { MasumeError } from "./error.ts";

/** Gives a thread a Web Worker's two globals. Messages wait in the port until it listens. */
const BRIDGE = `const { parentPort } = require("node:worker_threads");
globalThis.postMessage = (reply) => parentPort.postMessage(reply);
parentPort.on("message", (data) => globalThis.onmessage({ data }));
`;

// The caller's flags are not passed on: under --input-type=module there would be no `require`.
const spawn: Spawn = (source, onMessage, onError) =>
  new Worker(BRIDGE + source, { eval: true, execArgv: [] })
    .on("message", onMessage)
    .on("error", onError);

export const { makeCrossword, editCrossword, findReplacements } = crosswordFunctions({
  cores: availableParallelism(),
  spawn,
});
export const { makeSokoban, solveSokoban } = sokobanFunctions(spawn);
export const { makeSudoku, solveSudoku } = sudokuFunctions(spawn);
