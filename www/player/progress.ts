/** A solver's progress in `localStorage`. Where storage throws, the puzzle plays without it. */

/** Keys held by puzzles on this page, so that two copies of one puzzle keep apart. */
const taken = new Set<string>();

/** FNV-1a. Stored keys depend on it. */
function hash(text: string): string {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  }
  return (value >>> 0).toString(36);
}

export class Progress {
  readonly #key: string;
  readonly #signal: AbortSignal;

  /** `identity` tells one puzzle from another. The key is held until `signal` aborts. */
  constructor(identity: string, signal: AbortSignal) {
    const key = (copy: number): string => `masume-puzzle:1:${hash(identity)}:${copy}`;
    let copy = 0;
    while (taken.has(key(copy))) copy++;
    this.#key = key(copy);
    this.#signal = signal;
    taken.add(this.#key);
    signal.addEventListener("abort", () => taken.delete(this.#key));
  }

  load(): unknown {
    try {
      return JSON.parse(localStorage.getItem(this.#key) ?? "null");
    } catch {
      return null;
    }
  }

  save(progress: unknown): void {
    try {
      localStorage.setItem(this.#key, JSON.stringify(progress));
    } catch {
      // Blocked or full. The game goes on in memory.
    }
  }

  /** Reports saves by other tabs, which this one would otherwise overwrite. */
  watch(changed: () => void): void {
    addEventListener("storage", ({ key }) => key === this.#key && changed(), {
      signal: this.#signal,
    });
  }
}
