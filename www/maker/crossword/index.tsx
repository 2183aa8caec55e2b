// The crossword's maker.

import { Clues } from "./Clues.tsx";
import { watchEasyWords } from "./derived.ts";
import { GridPanel } from "./GridPanel.tsx";
import { watchProblem } from "./run.ts";
import { watchSkeleton } from "./starters.ts";

export { firstDocument } from "./samples.ts";

/** What stands beside the word list. */
export function Panels() {
  return (
    <>
      <GridPanel />
      <Clues />
    </>
  );
}

/** Keeps what follows from the document in step with it, in every view. Call once, at start. */
export function watchCrossword(): void {
  watchProblem();
  watchEasyWords();
  watchSkeleton();
}
