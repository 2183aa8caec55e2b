// Sokoban levels from the model, drawn in a worker.

import type { DrawnLevel, LevelRequest } from "#wasm/model";
import { loadModule } from "./assets.ts";
import type { Pool } from "./pool.ts";

/** Yields each level as it is made. Throws a `PaintError`, or the signal's reason. */
export async function* drawLevels(
  pool: Pool,
  first: LevelRequest,
  count: number,
  signal?: AbortSignal,
): AsyncGenerator<DrawnLevel> {
  const module = await loadModule("model");
  const request = { ...first, known: [...first.known] };
  for (let made = 0; made < count; made++) {
    const job = { type: "draw-level", module, request } as const;
    const drawn = (await pool.run(job, signal)) as DrawnLevel;
    request.known.push(drawn.level.rows);
    yield drawn;
  }
}
