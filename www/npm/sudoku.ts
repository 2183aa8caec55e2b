// `masume sudoku` for programs.

import type { SudokuReport } from "#wasm/solver";
import type { Pool, Spawn } from "../engine/pool.ts";
import type * as api from "./api.d.ts";
import { MasumeError, refuse } from "./error.ts";
import { checkAmong, checkNoneLeft, checkString, checkWhole, seedOf } from "./options.ts";
import { withPool } from "./platform.ts";

type Api = Pick<typeof api, "makeSudoku" | "solveSudoku">;

export function sudokuFunctions(spawn: Spawn): Api {
  return {
    makeSudoku: (options = {}) => withPool(1, spawn, (pool) => make(pool, options)),
    solveSudoku: (text, options = {}) => withPool(1, spawn, (pool) => solve(pool, text, options)),
  };
}

async function make(pool: Pool, options: api.SudokuOptions): Promise<string[]> {
  const { level = "easy", count = 1, size = 9, symmetry = "none", seed, signal, ...rest } = options;
  checkNoneLeft(rest);
  checkAmong("size", size, [4, 6, 9]);
  checkAmong("symmetry", symmetry, ["none", "rotational", "mirror"]);
  const { levels, puzzles: most } = await pool.call("sudokuLimits", [`${size}`], signal);
  checkAmong("level", level, levels);
  checkWhole("count", count, 1, most);
  return pool.call(
    "makeSudoku",
    [{ size: `${size}`, level, symmetry }, count, seedOf(seed)],
    signal,
  );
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
    ...rest
  } = options;
  checkNoneLeft(rest);
  checkAmong("rules", rules, ["seven", "all"]);
  checkAmong("language", language, ["ja", "en"]);
  checkAmong("notation", notation, ["mgrw", "rc"]);
  checkString("the puzzles", text);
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
