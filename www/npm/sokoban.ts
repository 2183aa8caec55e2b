// `masume sokoban` for programs.

import type { PaintError } from "#wasm/solver";
import type { Pool, Spawn } from "../engine/pool.ts";
import { drawLevels } from "../engine/sokoban.ts";
import type * as api from "./api.d.ts";
import { MasumeError, refuse } from "./error.ts";
import { withPool } from "./worker.ts";

type Api = Pick<typeof api, "makeSokoban" | "solveSokoban">;

export function sokobanFunctions(spawn: Spawn): Api {
  return {
    makeSokoban: (options = {}) => withPool(spawn, (pool) => make(pool, options)),
    solveSokoban: (xsb, { signal } = {}) => withPool(spawn, (pool) => solve(pool, xsb, signal)),
  };
}

async function make(pool: Pool, options: api.SokobanOptions): Promise<api.MadeLevel[]> {
  const [anySeed = 0] = crypto.getRandomValues(new Uint32Array(1));
  const { count = 1, seed = anySeed, difficulty, paint, signal, ...unknown } = options;
  const most = (await pool.call("sokobanLimits", [])).levels;
  for (const name of Object.keys(unknown)) refuse(`${name} is not an option`);
  if (!Number.isInteger(count) || count < 1 || count > most) refuse(`count must be 1 to ${most}`);
  if (seed !== seed >>> 0) refuse("seed must be a whole number of 32 bits");
  if (difficulty !== undefined && !["easy", "medium", "hard"].includes(difficulty)) {
    refuse("difficulty must be easy, medium or hard");
  }
  if (paint !== undefined && typeof paint !== "string") refuse("paint must be a string");

  const levels: api.MadeLevel[] = [];
  try {
    const painted = await pool.call("readPainted", [paint]);
    const request = { difficulty, painted, seed, known: [] };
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

async function solve(pool: Pool, xsb: string, signal?: AbortSignal): Promise<api.JudgedLevel[]> {
  const { levels: most, xsbBytes } = await pool.call("sokobanLimits", []);
  if (typeof xsb !== "string" || xsb.length > xsbBytes) {
    refuse(`the levels must be a string of at most ${xsbBytes} characters`);
  }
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
