// What goes out must be final: a grid that has stopped changing, and a skeleton with its starters.

import type { ComponentChildren } from "preact";
import { cancel } from "../crossword/run.ts";
import { findingStarters } from "../crossword/starters.ts";
import { strings } from "../i18n.ts";
import { Notice } from "../ui/index.ts";

const t = strings({
  en: {
    waiting: "Working out the starter letters…",
    printAgain: "The starter letters are still being worked out. Print again in a moment.",
  },
  ja: {
    waiting: "ヒント文字を計算しています…",
    printAgain: "ヒント文字を計算しています。少し待ってから、もう一度印刷してください。",
  },
});

/** Shows its children once the open puzzle is final. */
export function Settled({ children }: { children: ComponentChildren }) {
  return findingStarters.value ? <Notice>{t().waiting}</Notice> : children;
}

/**
 * Ends the run, for the browser's Print, which does not wait. Returns what to print in the sheet's
 * place if the open puzzle is still not final.
 */
export function settle(): string | undefined {
  cancel();
  return findingStarters.peek() ? t().printAgain : undefined;
}
