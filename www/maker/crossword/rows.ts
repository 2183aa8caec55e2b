// The rows of the clue list. A large grid has too many to render within a frame.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Clue } from "#wasm/core";
import { entries, placed } from "./derived.ts";

/** Up to a board of about 15×15, all rows change at once. */
const AT_ONCE = 80;
const ROWS_A_FRAME = 20;

/**
 * The grid's entries, each the same object for as long as it is unchanged, so that its row is not
 * rendered again. Those of a large new grid take the old ones' places over a few frames.
 */
export function useRows(): Clue[] {
  const [clues, grid] = [entries.value, placed.value];
  const shown = useRef<Clue[]>([]);
  const [progress, setProgress] = useState<{ grid: unknown; count: number }>();
  const first = clues.length <= AT_ONCE ? AT_ONCE : ROWS_A_FRAME;
  const count = progress?.grid === grid ? progress.count : first;
  const whole = count >= clues.length;
  useEffect(() => {
    if (!whole) setProgress({ grid, count: count + ROWS_A_FRAME });
  }, [grid, count, whole]);

  const old = new Map(shown.current.map((clue) => [clue.answer, clue]));
  const fresh = clues.slice(0, count).map((clue) => {
    const before = old.get(clue.answer);
    old.delete(clue.answer);
    return before && JSON.stringify(before) === JSON.stringify(clue) ? before : clue;
  });
  const waiting = whole ? [] : shown.current.slice(count).filter(({ answer }) => old.has(answer));
  shown.current = [...fresh, ...waiting];
  return shown.current;
}
