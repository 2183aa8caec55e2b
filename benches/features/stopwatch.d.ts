// What tab.mjs adds to the page.

/** The time from the user's last action to the first frame that shows `selector`. */
declare var stopwatch: (selector: string) => Promise<number>;
/** The time from the last key to its frame. */
declare var keyFrame: Promise<number>;
/** The time from the start of loading to the frame that shows the puzzle. */
declare var loaded: Promise<number>;
