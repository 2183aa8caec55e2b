// The goal, as a newcomer chooses it.

import type { Document } from "#wasm/core";
import { hasLexicon } from "./lexicon.ts";

/** `filler` is the densest grid with everyday words in the gaps. */
export type Aim = "densest" | "fit-all" | "filler";

export function aimOf({ options, filler }: Document): Aim {
  if (options.goal !== "densest") return "fit-all";
  return filler ? "filler" : "densest";
}

/**
 * Each aim brings the look that suits it: a Japanese grid with filler can keep the rules that
 * readers expect, and a sparse grid of every word is clearer without its black squares.
 */
export function withAim(document: Document, aim: Aim): Partial<Document> {
  const { language, options, filler, sheet } = document;
  const filled = aim === "filler" && hasLexicon(language);
  const sparse = aim === "fit-all";
  const next = { options: { ...options }, sheet: { ...sheet } };
  if (sparse !== (aimOf(document) === "fit-all")) {
    next.options.goal = sparse ? "fit-all-on-page" : "densest";
    if (sheet.shade !== "grey") next.sheet.shade = sparse ? "blank" : "black";
  }
  if ((filled ? language : undefined) !== filler?.language) {
    next.options.rules = filled && language === "ja" ? "japanese" : "relaxed";
  }
  return {
    ...next,
    filler: filled ? { language, easyOnly: filler?.easyOnly ?? false } : undefined,
  };
}
