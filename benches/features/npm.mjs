// Each feature of the npm package, on Node. Only start-up includes loading the solver.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { SITE } from "../release.mjs";
import { RUN_BEFORE_STOP_MILLISECONDS, SOLVING_SECONDS } from "./catalogue.mjs";
import { QUALITY } from "./inputs.mjs";

/** @import * as api from "../../www/npm/api.d.ts" */
/** @import { Feature, Measure } from "./catalogue.mjs" */
/** @import { Inputs } from "./inputs.mjs" */

const ENTRY = pathToFileURL(join(SITE, "pkg/npm/node.js")).href;
/** @type {typeof api} */
const masume = await import(ENTRY);
await masume.makeSudoku();

const seconds = SOLVING_SECONDS;

/** @type {Partial<Record<Feature, (inputs: Inputs) => Measure | Promise<Measure>>>} */
export const NPM = {
  "Start-up"() {
    const program = `const started = performance.now();
      await (await import("${ENTRY}")).makeSudoku({ size: 4 });
      console.log(performance.now() - started);`;
    const printed = execFileSync(process.execPath, ["--input-type=module", "--eval", program]);
    return { time: Number(printed) };
  },
  "Pack the grid: first grid": (inputs) => solve(inputs, "white", { ...board(inputs), seconds }),
  "Use all my words: first grid": (inputs) =>
    solve(inputs, "cells", { words: inputs.lesson, pageShape: true, seconds }),
  "Add everyday words: first grid": (inputs) =>
    solve(inputs, "own", { words: inputs.lesson, size: inputs.side, filler: "en", seconds }),
  async "A run that ends by itself"(inputs) {
    const { time, result } = await timed(() => masume.makeCrossword(board(inputs)));
    return { time, figure: QUALITY.white(result.grid, inputs) };
  },
  async Stop(inputs) {
    const stop = new AbortController();
    const options = { ...board(inputs), seconds: 60, signal: stop.signal, keepBest: true };
    const run = masume.makeCrossword(options);
    await setTimeout(RUN_BEFORE_STOP_MILLISECONDS);
    stop.abort();
    return timed(() => run);
  },
  "Remove a word"(inputs) {
    const { report, placed: word } = inputs;
    return timed(() => masume.editCrossword(board(inputs), report, { action: "remove", word }));
  },
  "List replacements"(inputs) {
    const { report, placed } = inputs;
    return timed(() => masume.findReplacements(board(inputs), report, placed));
  },
  "Sudoku: make": ({ puzzleCount: count }) =>
    timed(() => masume.makeSudoku({ level: "expert", count })),
  "Sudoku: explain": ({ puzzlesFile }) =>
    timed(() => masume.solveSudoku(readFileSync(puzzlesFile, "utf8"))),
  "Sokoban: make": ({ levelCount: count }) =>
    timed(() => masume.makeSokoban({ difficulty: "medium", count })),
  "Sokoban: solve": ({ levelsFile }) =>
    timed(() => masume.solveSokoban(readFileSync(levelsFile, "utf8"))),
};

/** @param {Inputs} inputs */
function board({ words, side }) {
  return { words, size: side };
}

/**
 * @template Result
 * @param {() => Promise<Result>} action
 */
async function timed(action) {
  const started = performance.now();
  const result = await action();
  return { time: performance.now() - started, result };
}

/**
 * The time to the first grid, and the quality of the last.
 * @param {Inputs} inputs
 * @param {keyof typeof QUALITY} quality
 * @param {api.CrosswordOptions} options
 */
async function solve(inputs, quality, options) {
  const started = performance.now();
  /** @type {number | undefined} */
  let time;
  const { grid } = await masume.makeCrossword({
    ...options,
    onProgress({ best }) {
      if (best) time ??= performance.now() - started;
    },
  });
  return { time, figure: QUALITY[quality](grid, inputs) };
}
