import { Pool, type Spawn } from "../engine/pool.ts";

/** Lends one worker. One that was left would keep Node running. */
export function withPool<Result>(
  spawn: Spawn,
  work: (pool: Pool) => Promise<Result>,
): Promise<Result> {
  const pool = new Pool(1, spawn);
  return work(pool).finally(() => pool.close());
}
