// Sokoban levels from the model, drawn in a worker.

import type { DrawnLevel, LevelRequest } from "#wasm/model";
import type { Pool } from "./pool.ts";

/** Yields each level as it is made. Throws a `PaintError`, or the signal's reason. */
export async function* drawLevels(
  pool: Pool,
  first: LevelRequest,
  count: number,
  signal?: AbortSignal,
): AsyncGenerator<DrawnLevel> {
  const request = { ...first, known: [...first.known] };
  for (let made = 0; made < count; made++) {
    const drawn = await pool.callIn("model", "drawLevel", [request], signal);
    request.known.push(drawn.level.rows);
    yield drawn;
  }
}
