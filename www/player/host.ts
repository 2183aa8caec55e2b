import type { Progress } from "./progress.ts";
import type { Strings } from "./strings.ts";

/** The `detail` of the `masume-complete` event. */
export interface Completion {
  kind: string;
  /** Whether the solver used Check or Reveal. */
  assisted: boolean;
  /** Empty when the puzzle has none. */
  keyword: string;
}

/** What the element offers to each kind of puzzle. */
export interface Host {
  strings: Strings;
  /** Aborts when the puzzle leaves the page. */
  signal: AbortSignal;
  /** A heading at the level below the puzzle's title. */
  heading(text: string): HTMLElement;
  /** Nothing when the page has turned saving off. */
  progress(identity: string): Progress | undefined;
  complete(completion: Completion): void;
}
