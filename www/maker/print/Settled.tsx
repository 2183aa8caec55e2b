// What goes out must be final: a grid that has stopped changing, and a skeleton with its starters.

import type { ComponentChildren } from "preact";
import { skeleton } from "#wasm/core";
import { cancel } from "../crossword/run.ts";
import { findingStarters } from "../crossword/starters.ts";
import { strings } from "../i18n.ts";
import { amend, doc } from "../store.ts";
import { Notice } from "../ui/index.ts";

const t = strings({
  en: { waiting: "Working out the starter letters…" },
  ja: { waiting: "ヒント文字を計算しています…" },
});

/** Shows its children once the open puzzle is final. */
export function Settled({ children }: { children: ComponentChildren }) {
  return findingStarters.value ? <Notice>{t().waiting}</Notice> : children;
}

/** Makes the open puzzle final at once, for the browser's Print, which does not wait. */
export function settle(): void {
  cancel();
  const { puzzle } = doc.peek();
  if (!puzzle || !findingStarters.peek()) return;
  amend({ puzzle: { ...puzzle, starters: skeleton(puzzle.grid) } });
}
