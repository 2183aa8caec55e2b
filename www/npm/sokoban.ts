// `masume sokoban` for programs.

import type { PaintError } from "#wasm/solver";
import type { Pool, Spawn } from "../engine/pool.ts";
import { drawLevels } from "../engine/sokoban.ts";
import type * as api from "./api.d.ts";
import { MasumeError, refuse } from "./error.ts";
import { checkAmong, checkNoneLeft, checkString, checkWhole, seedOf } from "./options.ts";
import { withPool } from "./platform.ts";

type Api = Pick<typeof api, "makeSokoban" | "solveSokoban">;

export function sokobanFunctions(spawn: Spawn): Api {
  return {
    makeSokoban: (options = {}) => withPool(1, spawn, (pool) => make(pool, options)),
    solveSokoban: (xsb, options = {}) => withPool(1, spawn, (pool) => solve(pool, xsb, options)),
  };
}

async function make(pool: Pool, options: api.SokobanOptions): Promise<api.MadeLevel[]> {
  const { count = 1, seed, difficulty, paint, signal, ...rest } = options;
  checkNoneLeft(rest);
  checkWhole("count", count, 1, (await pool.call("sokobanLimits", [], signal)).levels);
  if (difficulty !== undefined) checkAmong("difficulty", difficulty, ["easy", "medium", "hard"]);
  if (paint !== undefined) checkString("paint", paint);

  const levels: api.MadeLevel[] = [];
  try {
    const painted = await pool.call("readPainted", [paint]);
    const request = { difficulty, painted, seed: seedOf(seed), known: [] };
    for await (const { level } of drawLevels(pool, request, count, signal)) {
      const { rows, solution = "" } = level;
      levels.push({ rows, solution, ...(await pool.call("rateSolution", [solution])) });
    }
  } catch (thrown) {
    if (thrown instanceof Error || signal?.aborted) throw thrown;
    const error = thrown as PaintError;
    throw new MasumeError({ code: error.cause, message: await pool.call("paintMessage", [error]) });
  }
  return levels;
}

async function solve(
  pool: Pool,
  xsb: string,
  { signal, ...rest }: { signal?: AbortSignal },
): Promise<api.JudgedLevel[]> {
  checkNoneLeft(rest);
  checkString("the levels", xsb);
  const { levels: most, xsbBytes } = await pool.call("sokobanLimits", []);
  if (xsb.length > xsbBytes) refuse(`the levels must be at most ${xsbBytes} characters`);
  const levels = (await pool.call("readXsb", [xsb])).map((level) => {
    if ("flaw" in level) throw new MasumeError({ code: level.flaw.cause, message: level.message });
    return level;
  });
  if (levels.length < 1 || levels.length > most) refuse(`the text must hold 1 to ${most} levels`);
  const judged: api.JudgedLevel[] = [];
  for (const { rows } of levels) {
    judged.push({ rows, ...(await pool.call("solveLevel", [rows], signal)) });
  }
  return judged;
}
