// Keeps the open document in storage. No save overwrites anything but this tab's own last save:
// a document that is opened starts a new entry, and so does one that another tab has changed.

import { effect, signal, untracked } from "@preact/signals";
import { type AnyDocument, documentJson, openDocument } from "#wasm/core";
import { attempt } from "../attempt.ts";
import { strings } from "../i18n.ts";
import { anyDoc, open, openings } from "../store.ts";
import { notify } from "../ui/index.ts";
import { describeOpenError } from "./errors.ts";
import * as storage from "./storage.ts";

const t = strings({
  en: {
    forked:
      "This puzzle was also changed in another tab. Both versions are kept, under File → My puzzles.",
    cannotSave: "Your last change could not be saved. Undo it, and try again.",
    cannotOpen: "A puzzle kept in this browser could not be opened. It is left as it was.",
  },
  ja: {
    forked:
      "このパズルは別のタブでも変更されました。両方とも「ファイル」→「マイパズル」に残しています。",
    cannotSave: "直前の変更を保存できませんでした。元に戻してから、やり直してください。",
    cannotOpen:
      "このブラウザーに保存されたパズルを開けませんでした。データはそのまま残しています。",
  },
});

const LEAST_DELAY_MILLISECONDS = 250;

/** The entry of the open document. It is not in storage until there is something to save. */
export const currentId = signal("");
/** What storage had under that entry when this tab last read or wrote it. */
let base: string | undefined;
let unsaved: AnyDocument | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
/** Grows with the time that a save takes, so that a huge list does not slow typing. */
let delay = LEAST_DELAY_MILLISECONDS;
/** The entry that the document now being opened belongs to, if it is not a new one. */
let resuming: string | undefined;

/** Opens this tab's last puzzle, or the newest, or else `fallback`; then saves every change. */
export function startLibrary(fallback: () => AnyDocument): void {
  let opening = openings.value;
  effect(() => {
    if (openings.value === 0) return;
    const [document, isOpening] = [anyDoc.value, openings.value !== opening];
    opening = openings.value;
    untracked(() => (isOpening ? opened(document) : changed(document)));
  });
  const all = storage.entries();
  openOr(all.find((entry) => entry.id === storage.rememberedId()) ?? all[0], fallback);

  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
  addEventListener("beforeunload", (event) => {
    save();
    if ([...storage.held.value.values()].some((held) => !held.rescued)) event.preventDefault();
  });
}

/** Opens the newest puzzle of a kind, or else `fallback`. */
export function openNewest(kind: AnyDocument["kind"], fallback: () => AnyDocument): void {
  save();
  openOr(
    storage.entries().find((entry) => entry.kind === kind),
    fallback,
  );
}

/** The fallback is a sample, which is not worth an entry until it is changed. */
function openOr(entry: storage.Entry | undefined, fallback: () => AnyDocument): void {
  if (!entry || !openEntry(entry.id)) resume(storage.newId(), fallback());
}

/** Whether it opened. If not, the user is told why, and the open document stays. */
export function openEntry(id: string): boolean {
  save();
  try {
    resume(id, openDocument(new TextEncoder().encode(storage.read(id))));
    return true;
  } catch (error) {
    notify(`${t().cannotOpen} ${describeOpenError(error)}`, "error");
    return false;
  }
}

/** Deletes a puzzle other than the open one, and uses the room for what storage had refused. */
export function deleteEntry(id: string): void {
  storage.remove(id);
  if (storage.held.value.has(currentId.value)) unsaved = anyDoc.value;
  save();
  storage.storeHeld(currentId.value);
}

/** Saves at once whatever is waiting. */
export function save(): void {
  clearTimeout(timer);
  timer = undefined;
  if (!unsaved) return;
  const [document, started] = [unsaved, performance.now()];
  unsaved = undefined;
  const json = attempt(() => documentJson(document));
  if (json === undefined) {
    notify(t().cannotSave, "error");
    return;
  }
  const shared = storage.readShared(currentId.value);
  if (shared !== undefined && shared !== base && shared !== json) {
    adopt(storage.newId());
    notify(t().forked, "warning");
  }
  storage.write(
    currentId.value,
    { kind: document.kind, name: nameOf(document), savedAt: Date.now() },
    json,
  );
  if (!storage.held.value.has(currentId.value)) base = json;
  delay = Math.max(LEAST_DELAY_MILLISECONDS, 10 * (performance.now() - started));
}

/** The title or, failing that, the first few words. */
export function nameOf(document: AnyDocument): string {
  const words = "words" in document ? document.words.slice(0, 3) : [];
  const name = document.title.trim() || words.map((word) => word.spelling).join(", ");
  return [...name.slice(0, 160)].slice(0, 80).join("");
}

function resume(id: string, document: AnyDocument): void {
  resuming = id;
  open(document);
}

function opened(document: AnyDocument): void {
  save();
  const id = resuming;
  resuming = undefined;
  if (id) {
    adopt(id);
    return;
  }
  // Opening the same file or sample twice makes one entry.
  const json = documentJson(document);
  const same = storage.entries().find((entry) => storage.read(entry.id) === json);
  adopt(same?.id ?? storage.newId());
  changed(document);
}

function adopt(id: string): void {
  currentId.value = id;
  base = storage.readShared(id);
  storage.remember(id);
}

function changed(document: AnyDocument): void {
  unsaved = document;
  timer ??= setTimeout(save, delay);
}
