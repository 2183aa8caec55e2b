// `masume sudoku` for programs.

import type { SudokuReport } from "#wasm/solver";
import type { Pool, Spawn } from "../engine/pool.ts";
import type * as api from "./api.d.ts";
import { MasumeError, refuse } from "./error.ts";
import { withPool } from "./worker.ts";

type Api = Pick<typeof api, "makeSudoku" | "solveSudoku">;

export function sudokuFunctions(spawn: Spawn): Api {
  return {
    makeSudoku: (options = {}) => withPool(spawn, (pool) => make(pool, options)),
    solveSudoku: (text, options = {}) => withPool(spawn, (pool) => solve(pool, text, options)),
  };
}

async function make(pool: Pool, options: api.SudokuOptions): Promise<string[]> {
  const [anySeed = 0] = crypto.getRandomValues(new Uint32Array(1));
  const {
    level = "easy",
    count = 1,
    size = 9,
    symmetry = "none",
    seed = anySeed,
    signal,
    ...unknown
  } = options;
  for (const name of Object.keys(unknown)) refuse(`${name} is not an option`);
  among("size", size, [4, 6, 9]);
  among("symmetry", symmetry, ["none", "rotational", "mirror"]);
  const { levels, puzzles: most } = await pool.call("sudokuLimits", [`${size}`], signal);
  among("level", level, levels);
  if (!Number.isInteger(count) || count < 1 || count > most) refuse(`count must be 1 to ${most}`);
  if (seed !== seed >>> 0) refuse("seed must be a whole number of 32 bits");
  return pool.call("makeSudoku", [{ size: `${size}`, level, symmetry }, count, seed], signal);
}

async function solve(
  pool: Pool,
  text: string,
  options: api.ExplainOptions,
): Promise<SudokuReport[]> {
  const {
    rules = "seven",
    language = "en",
    notation = language === "ja" ? "mgrw" : "rc",
    signal,
    ...unknown
  } = options;
  for (const name of Object.keys(unknown)) refuse(`${name} is not an option`);
  among("rules", rules, ["seven", "all"]);
  among("language", language, ["ja", "en"]);
  among("notation", notation, ["mgrw", "rc"]);
  if (typeof text !== "string") refuse("the puzzles must be a string");
  const most = (await pool.call("sudokuLimits", ["9"], signal)).puzzles;
  const entries = await pool.call("readSudoku", [text, most + 1, language, notation], signal);
  if (entries.length > most) refuse(`the text must hold at most ${most} puzzles`);
  const reports: SudokuReport[] = [];
  for (const { givens, cause, message } of entries) {
    if (!givens) throw new MasumeError({ code: cause, message });
    reports.push(await pool.call("reportSudoku", [givens, rules, language, notation], signal));
  }
  return reports;
}

function among<Value>(name: string, value: Value, allowed: Value[]): void {
  if (!allowed.includes(value)) refuse(`${name} must be one of ${allowed.join(", ")}`);
}
