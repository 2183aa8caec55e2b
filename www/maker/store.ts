// The open document and its history. Documents are never changed in place, so that a step of the
// history costs only what differs, and `===` says whether a part has changed.

import { batch, computed, signal } from "@preact/signals";
import { type AnyDocument, type Document, newDocument, type Options } from "#wasm/core";

const MAX_UNDO_STEPS = 200;

interface History {
  past: AnyDocument[];
  present: AnyDocument;
  future: AnyDocument[];
}

/** The fields that every kind of document has. */
type Shared = Pick<AnyDocument, "title" | "author" | "language" | "sheet">;

const history = signal<History>();
const opened = signal(0);
/** The gesture that made the present document. */
let lastGesture: unknown;

/** The open document, of whatever kind. It is there before any component renders. */
export const anyDoc = computed(() => current().present);
/** Counts the documents opened: when it changes, whatever belonged to the last one is stale. */
export const openings = computed(() => opened.value);
export const canUndo = computed(() => current().past.length > 0);
export const canRedo = computed(() => current().future.length > 0);

/** Starts on another document, with a history of its own. */
export function open(document: AnyDocument): void {
  lastGesture = undefined;
  batch(() => {
    history.value = { past: [], present: document, future: [] };
    opened.value++;
  });
}

/**
 * Replaces some fields of the document. Edits in a row with the same `gesture`, such as the keys
 * typed into one field or an edit and the grid that it leads to, are undone as one.
 */
export function editAny(fields: Partial<Shared>, gesture?: unknown): void {
  const { past, present } = current();
  const merged = gesture !== undefined && gesture === lastGesture;
  lastGesture = gesture;
  history.value = {
    past: merged ? past : [...past, present].slice(-MAX_UNDO_STEPS),
    present: { ...present, ...fields },
    future: [],
  };
}

/**
 * The store as the maker of one kind of puzzle sees it. While another kind is open, `doc` is
 * `blank()` and edits do nothing, so that a late result cannot reach the wrong document.
 */
export function storeOf<Own extends AnyDocument>(kind: Own["kind"], blank: () => Own) {
  const isOpen = () => anyDoc.peek().kind === kind;
  const absent = computed(blank);
  return {
    doc: computed(() => (anyDoc.value.kind === kind ? (anyDoc.value as Own) : absent.value)),
    /** As `editAny`. */
    edit(fields: Partial<Own>, gesture?: unknown): void {
      if (isOpen()) editAny(fields, gesture);
    },
    /** Completes the last edit with what follows from it. It is no step of the history. */
    amend(fields: Partial<Own>): void {
      const now = current();
      if (isOpen()) history.value = { ...now, present: { ...now.present, ...fields } };
    },
  };
}

/** The crossword's. */
export const { doc, edit, amend } = storeOf<Document>("crossword", () => newDocument("en"));

export function editOptions(fields: Partial<Options>, gesture?: unknown): void {
  edit({ options: { ...doc.value.options, ...fields } }, gesture);
}

export function undo(): void {
  const { past, present, future } = current();
  const previous = past.at(-1);
  if (!previous) return;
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
