// What the word panel shows beside the document.

import { computed, signal } from "@preact/signals";
import { type Notice, wordStatuses } from "#wasm/core";
import { filler, list, options, puzzle } from "../crossword/derived.ts";
import { running } from "../crossword/run.ts";
import { doc, openings } from "../store.ts";

/** The statuses of a longer list wait for the solver to end, as each grid would hold up the page. */
const LIVE_WORDS = 2000;

/** What the user brings. */
export type Source = { text: string } | { file: File };

type Task =
  | { name: "import"; source: Source }
  | { name: "terms" }
  | { name: "table" }
  | { name: "readings"; regenerate: boolean };

/** The dialog that is open. */
export const task = signal<Task>();

export function bring(source: Source): void {
  task.value = { name: "import", source };
}

export function closeTask(): void {
  task.value = undefined;
}

const lastRead = signal<{ opening: number; notices: Notice[] }>();

/** What the reader said about the list that was last brought into this document. */
export const notices = computed(() =>
  lastRead.value?.opening === openings.value ? lastRead.value.notices : [],
);

export function showNotices(notices: Notice[]): void {
  lastRead.value = { opening: openings.peek(), notices };
}

const settled = computed(() =>
  running.value && list.value.length > LIVE_WORDS ? undefined : puzzle.value,
);

/** One for each word of the list. */
export const statuses = computed(() =>
  wordStatuses({
    ...doc.peek(),
    words: list.value,
    options: options.value,
    filler: filler.value,
    puzzle: settled.value,
  }),
);
