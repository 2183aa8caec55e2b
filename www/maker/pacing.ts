// Keeping long work out of the user's way.

/** Leaves the rest of a frame to the browser. */
const SLICE_MILLISECONDS = 6;

/**
 * Makes a queue that runs one piece of work at a time, and skips any whose signal is aborted before
 * its turn. It suits calls that end sooner than a terminated worker could start again.
 */
export function queue() {
  let last: Promise<unknown> = Promise.resolve();
  return <Value>(signal: AbortSignal, work: () => Promise<Value>): Promise<Value> => {
    const result = last.then(() => {
      signal.throwIfAborted();
      return work();
    });
    last = result.catch(() => {});
    return result;
  };
}

/**
 * Acts on each item in turn, a few milliseconds' worth to a frame and the first of them at once,
 * and calls `onSlice` after each slice. Returns how to stop.
 */
export function inSlices<Item>(
  items: readonly Item[],
  act: (item: Item, index: number) => void,
  onSlice: () => void,
): () => void {
  let [next, frame] = [0, 0];
  const slice = () => {
    const end = performance.now() + SLICE_MILLISECONDS;
    while (next < items.length) {
      act(items[next] as Item, next++);
      if (performance.now() >= end) break;
    }
    onSlice();
    if (next < items.length) frame = requestAnimationFrame(slice);
  };
  slice();
  return () => cancelAnimationFrame(frame);
}
