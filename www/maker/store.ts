// The open document and its history. Documents are never changed in place, so that a step of the
// history costs only what differs, and `===` says whether a part has changed.

import { batch, computed, signal } from "@preact/signals";
import type { Document, Options } from "#wasm/core";

const MAX_UNDO_STEPS = 200;

interface History {
  past: Document[];
  present: Document;
  future: Document[];
}

const history = signal<History>();
const opened = signal(0);
/** The gesture that made the present document. */
let lastGesture: unknown;

/** The open document. It is there before any component renders. */
export const doc = computed(() => current().present);
/** Counts the documents opened: when it changes, whatever belonged to the last one is stale. */
export const openings = computed(() => opened.value);
export const canUndo = computed(() => current().past.length > 0);
export const canRedo = computed(() => current().future.length > 0);

/** Starts on another document, with a history of its own. */
export function open(document: Document): void {
  lastGesture = undefined;
  batch(() => {
    history.value = { past: [], present: document, future: [] };
    opened.value++;
  });
}

/**
 * Replaces some fields of the document. Edits in a row with the same `gesture`, such as the keys
 * typed into one field or the grids of one run, are undone as one.
 */
export function edit(fields: Partial<Document>, gesture?: unknown): void {
  const { past, present } = current();
  const merged = gesture !== undefined && gesture === lastGesture;
  lastGesture = gesture;
  history.value = {
    past: merged ? past : [...past, present].slice(-MAX_UNDO_STEPS),
    present: { ...present, ...fields },
    future: [],
  };
}

export function editOptions(fields: Partial<Options>, gesture?: unknown): void {
  edit({ options: { ...doc.value.options, ...fields } }, gesture);
}

export function undo(): void {
  const { past, present, future } = current();
  const previous = past.at(-1);
  if (previous)
    travel({ past: past.slice(0, -1), present: previous, future: [present, ...future] });
}

export function redo(): void {
  const { past, present, future } = current();
  const [next, ...rest] = future;
  if (next) travel({ past: [...past, present], present: next, future: rest });
}

function travel(to: History): void {
  lastGesture = undefined;
  history.value = to;
}

function current(): History {
  if (!history.value) throw new Error("no document is open");
  return history.value;
}
