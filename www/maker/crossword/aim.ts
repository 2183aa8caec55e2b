// The goal, as a newcomer chooses it.

import type { Document } from "#wasm/core";
import { hasLexicon } from "./lexicon.ts";

/** `filler` puts everyday words in the gaps, under either goal. */
export type Aim = "densest" | "fit-all" | "filler";

export function aimOf({ options, filler }: Document): Aim {
  if (filler) return "filler";
  return options.goal === "densest" ? "densest" : "fit-all";
}

/**
 * Each aim brings the look that suits it: a Japanese grid with filler can keep the rules that
 * readers expect, and a sparse grid of every word is clearer without its black squares, unless
 * they show a shape.
 */
export function withAim(document: Document, aim: Aim): Partial<Document> {
  const { language, options, filler, sheet } = document;
  const filled = aim === "filler" && hasLexicon(language);
  const sparse = aim === "fit-all";
  const next = { options: { ...options }, sheet: { ...sheet } };
  if (aim !== aimOf(document)) next.options.goal = sparse ? "fit-all-on-page" : "densest";
  if (sparse !== (aimOf(document) === "fit-all") && sheet.shade !== "grey") {
    const shaped = options.shape || options.fixed.length > 0;
    next.sheet.shade = sparse && !shaped ? "blank" : "black";
  }
  if ((filled ? language : undefined) !== filler?.language) {
    next.options.rules = filled && language === "ja" ? "japanese" : "relaxed";
  }
  return {
    ...next,
    filler: filled ? { language, easyOnly: filler?.easyOnly ?? false } : undefined,
  };
}
