// What the author does to one word of the grid.

import type { Clue, Placement } from "#wasm/core";
import { editOptions } from "../store.ts";
import { options } from "./derived.ts";

function placementOf({ answer, cells: [start = [0, 0]], direction }: Clue): Placement {
  return { answer, start, direction };
}

export function isPinned({ answer }: Clue): boolean {
  return options.value.pinned.some((pin) => pin.answer === answer);
}

export function togglePin(clue: Clue): void {
  const others = options.value.pinned.filter(({ answer }) => answer !== clue.answer);
  editOptions({ pinned: isPinned(clue) ? others : [...others, placementOf(clue)] });
}
