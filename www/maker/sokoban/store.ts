// The set of levels that is open, and the making of new ones.

import { effect, signal } from "@preact/signals";
import {
  newSokoban,
  type PaintError,
  rateSolution,
  type SokobanDocument,
  type SokobanLevel,
  sokobanLimits,
} from "#wasm/core";
import type { DrawnLevel } from "#wasm/model";
import { drawLevels } from "../../engine/sokoban.ts";
import { randomSeed } from "../../engine/solve.ts";
import { locale } from "../i18n.ts";
import { openings, storeOf } from "../store.ts";
import { pool } from "../workers.ts";

export const firstDocument = () => newSokoban(locale.peek());
export const { doc, edit } = storeOf<SokobanDocument>("sokoban", firstDocument);

/** What went wrong in the last making. */
type Trouble = PaintError["cause"] | "nearest" | "crashed";

/** The place of the level that is shown. It may be past the end, after an undo. */
export const selected = signal(0);
/** The level that is still appearing cell by cell. */
export const appearing = signal<DrawnLevel>();
export const making = signal<{ made: number; count: number; stop(): void }>();
export const trouble = signal<Trouble>();

effect(() => {
  openings.value;
  making.peek()?.stop();
  selected.value = 0;
  appearing.value = trouble.value = undefined;
});

export const shownIndex = () => Math.min(selected.value, doc.value.levels.length - 1);
export const roomLeft = () => sokobanLimits().levels - doc.value.levels.length;

export function addLevels(levels: SokobanLevel[], gesture?: unknown): void {
  edit({ levels: [...doc.value.levels, ...levels.slice(0, roomLeft())] }, gesture);
}

/** Adds levels as they come, all in one step of the history, and shows the first. */
export async function makeLevels(count: number): Promise<void> {
  const { difficulty, painted, levels } = doc.value;
  const seed = randomSeed();
  const request = { difficulty, painted, seed, known: levels.map(({ rows }) => rows) };
  const run = new AbortController();
  const progress = { made: 0, count: Math.min(count, roomLeft()), stop: () => run.abort() };
  making.value = { ...progress };
  trouble.value = undefined;
  try {
    for await (const drawn of drawLevels(pool(), request, progress.count, run.signal)) {
      if (progress.made++ === 0) {
        selected.value = doc.value.levels.length;
        appearing.value = drawn;
      }
      addLevels([drawn.level], run);
      making.value = { ...progress };
      const rating = rateSolution(drawn.level.solution ?? "");
      if (rating.difficulty !== difficulty) trouble.value = "nearest";
    }
  } catch (error) {
    if (run.signal.aborted) return;
    trouble.value = error instanceof Error ? "crashed" : (error as PaintError).cause;
  } finally {
    making.value = undefined;
  }
}
