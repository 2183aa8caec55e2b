// How the package reaches its workers and its wasm modules.

import { setScriptRunner } from "../engine/assets.ts";
import { Pool, type Spawn } from "../engine/pool.ts";

/** What differs between Node and a browser. */
export interface Platform {
  cores: number;
  spawn: Spawn;
}

/** Written out, so that the caller's bundler finds each file and splits it off. */
const SCRIPTS: Record<string, () => Promise<unknown>> = {
  solver: () => import("#pkg/solver.js"),
  model: () => import("#pkg/model.js"),
  "lexicon-en": () => import("#pkg/lexicon-en.js"),
  "lexicon-ja": () => import("#pkg/lexicon-ja.js"),
};

setScriptRunner(async (name) => SCRIPTS[name]?.());

/** Lends workers for as long as `work` lasts. One that was left would keep Node running. */
export function withPool<Result>(
  workers: number,
  spawn: Spawn,
  work: (pool: Pool) => Promise<Result>,
): Promise<Result> {
  const pool = new Pool(workers, spawn);
  // They start while the solver loads and the options are read.
  pool.warm();
  return work(pool).finally(() => pool.close());
}
