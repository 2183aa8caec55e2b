import { computed, effect, signal } from "@preact/signals";
import { strings } from "../i18n.ts";
import { amend, doc } from "../store.ts";
import { notify } from "../ui/index.ts";
import { pool } from "../workers.ts";
import { puzzle } from "./derived.ts";
import { running } from "./run.ts";

const t = strings({
  en: { failed: "The starter letters could not be worked out. Turn Skeleton off and on to retry." },
  ja: {
    failed: "ヒント文字を計算できませんでした。スケルトンを一度オフにして、やり直してください。",
  },
});

/** Until this is false again, a skeleton may have more than one solution. */
export const findingStarters = signal(false);

/** Keeps a skeleton's starter letters in step with its grid. Call once, with a document open. */
export function watchSkeleton(): void {
  const wanted = computed(() => {
    const lacking = doc.value.skeleton && puzzle.value?.starters.length === 0;
    return lacking && !running.value ? puzzle.value?.grid : undefined;
  });
  effect(() => {
    const grid = wanted.value;
    findingStarters.value = Boolean(grid);
    if (!grid) return;
    const stale = new AbortController();
    pool()
      .call("skeleton", [grid], stale.signal)
      .then(
        (starters) => {
          const present = puzzle.peek();
          if (present?.grid !== grid) return;
          findingStarters.value = false;
          amend({ puzzle: { ...present, starters } });
        },
        () => {
          if (stale.signal.aborted) return;
          findingStarters.value = false;
          notify(t().failed, "error");
        },
      );
    return () => stale.abort();
  });
}
