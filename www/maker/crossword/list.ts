// The goal that a newcomer chooses, and the one that a new list starts in.

import type { Document, Options } from "#wasm/core";
import { doc, edit } from "../store.ts";
import { hasLexicon } from "./lexicon.ts";
import { generate } from "./run.ts";
import { isSample } from "./samples.ts";

export { isSample };

/** A list up to this long is a lesson's vocabulary, in which every word matters. */
const SHORT_LIST = 30;

/** `filler` is the densest grid with everyday words in the gaps. */
export type Aim = "densest" | "fit-all" | "filler";

export function aimOf({ options, filler }: Document): Aim {
  if (options.goal !== "densest") return "fit-all";
  return filler ? "filler" : "densest";
}

/** With filler, Japanese grids can keep the rules that readers expect, so they do by default. */
export function withAim(document: Document, aim: Aim): Pick<Document, "options" | "filler"> {
  const { language, options, filler } = document;
  const goal = aim === "fit-all" ? "fit-all-on-page" : "densest";
  if (aim !== "filler" || !hasLexicon(language)) {
    const rules = filler ? "relaxed" : options.rules;
    return { options: { ...options, goal, rules }, filler: undefined };
  }
  return {
    options: { ...options, goal, rules: language === "ja" ? "japanese" : "relaxed" },
    filler: { language, easyOnly: filler?.easyOnly ?? false },
  };
}

/** Puts another list in place of the present one and makes its grid, as one step to undo. */
export function replaceList(fields: Partial<Document> & Pick<Document, "words">): void {
  const before = doc.value;
  const title = isSample(before) ? "" : before.title;
  const next = { ...before, title, ...fields, puzzle: undefined };
  next.options = onlyAbout(next.options, new Set(next.words.map(({ answer }) => answer)));
  const aim = before.filler ? "filler" : next.words.length <= SHORT_LIST ? "fit-all" : "densest";
  const gesture = Symbol();
  edit({ ...next, ...withAim(next, aim) }, gesture);
  if (next.words.length > 0) generate(gesture);
}

function onlyAbout(options: Options, answers: Set<string>): Options {
  const listed = (answer: string) => answers.has(answer);
  const { required, preferred } = options;
  return {
    ...options,
    required: required.filter(listed),
    preferred: preferred.filter(listed),
    pinned: [],
  };
}
