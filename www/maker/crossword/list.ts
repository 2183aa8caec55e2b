import type { Document, Options } from "#wasm/core";
import { doc, edit } from "../store.ts";
import { withAim } from "./aim.ts";
import { generate } from "./run.ts";
import { isSample } from "./samples.ts";

export { isSample };

/** A list up to this long is a lesson's vocabulary, in which every word matters. */
const SHORT_LIST = 30;

/** Puts another list in place of the present one and makes its grid, as one step to undo. */
export function replaceList(fields: Partial<Document> & Pick<Document, "words">): void {
  const before = doc.value;
  const title = isSample(before) ? "" : before.title;
  const next = { ...before, title, ...fields, puzzle: undefined };
  next.options = onlyAbout(next.options, new Set(next.words.map(({ answer }) => answer)));
  const aim = before.filler ? "filler" : next.words.length <= SHORT_LIST ? "fit-all" : "densest";
  const gesture = Symbol();
  edit({ ...next, ...withAim(next, aim) }, gesture);
  if (next.words.some(({ answer }) => answer)) generate(gesture);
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
