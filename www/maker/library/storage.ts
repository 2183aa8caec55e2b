// The user's puzzles in localStorage, one key each, so that every write is whole or not at all.
//
// A value is a line of JSON for the list, a newline, and the saved document. What storage refuses is
// held in memory instead: it stays in the list, and the page says that it is at risk.

import { signal } from "@preact/signals";
import { attempt } from "../attempt.ts";

const PREFIX = "masume.puzzle.";
/** In sessionStorage, so that each tab comes back to its own puzzle. */
const CURRENT = "masume.current";

interface Summary {
  kind: string;
  /** The title or, failing that, the first words. */
  name: string;
  /** Milliseconds since 1970. */
  savedAt: number;
}

export interface Entry extends Summary {
  id: string;
}

type Trouble = "full" | "blocked";

interface Held {
  value: string;
  trouble: Trouble;
  /** Whether the user has since saved it as a file. */
  rescued: boolean;
}

export const held = signal<ReadonlyMap<string, Held>>(new Map());
/** Changes whenever the list may have. */
export const revision = signal(0);

addEventListener("storage", () => revision.value++);

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** Newest first. */
export function entries(): Entry[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const stored = keys
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  const ids = [...new Set([...stored, ...held.value.keys()])];
  return ids.map(entry).sort((a, b) => b.savedAt - a.savedAt);
}

/** The saved document, as this tab last had it. */
export function read(id: string): string | undefined {
  return documentIn(latest(id));
}

/** The saved document as every tab sees it. */
export function readShared(id: string): string | undefined {
  return documentIn(stored(id));
}

export function write(id: string, summary: Summary, json: string): void {
  put(id, `${JSON.stringify(summary)}\n${json}`);
}

export function remove(id: string): void {
  attempt(() => localStorage.removeItem(PREFIX + id));
  hold(id, undefined);
}

/** Notes that a puzzle which storage refused is safe in a file. */
export function markRescued(id: string): void {
  const found = held.value.get(id);
  if (found) hold(id, { ...found, rescued: true });
}

/** Stores what is held, now that there may be room. Another tab may own the old key by now. */
export function storeHeld(except: string): void {
  for (const [id, { value }] of held.value) {
    if (id === except) continue;
    hold(id, undefined);
    put(stored(id) === undefined ? id : newId(), value);
  }
}

export function rememberedId(): string | undefined {
  return attempt(() => sessionStorage.getItem(CURRENT)) ?? undefined;
}

export function remember(id: string): void {
  attempt(() => sessionStorage.setItem(CURRENT, id));
}

function put(id: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + id, value);
    hold(id, undefined);
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    hold(id, { value, trouble: full ? "full" : "blocked", rescued: false });
  }
}

function hold(id: string, what: Held | undefined): void {
  const next = new Map(held.peek());
  if (what) next.set(id, what);
  else next.delete(id);
  held.value = next;
  revision.value = revision.peek() + 1;
}

function stored(id: string): string | undefined {
  return attempt(() => localStorage.getItem(PREFIX + id)) ?? undefined;
}

function latest(id: string): string | undefined {
  return held.peek().get(id)?.value ?? stored(id);
}

function documentIn(value: string | undefined): string | undefined {
  return value?.slice(value.indexOf("\n") + 1);
}

/** A damaged value is listed too, so that the user can save or delete it. */
function entry(id: string): Entry {
  const summary = attempt(() => JSON.parse(latest(id)?.split("\n", 1)[0] ?? ""));
  return {
    id,
    kind: String(summary?.kind),
    name: typeof summary?.name === "string" ? summary.name : "",
    savedAt: new Date(Number(summary?.savedAt)).getTime() || 0,
  };
}
