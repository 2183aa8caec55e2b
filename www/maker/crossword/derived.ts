// What the page works out from the document. Each value is computed again only when its own
// inputs change, and no call passes a long list to wasm for the sake of one grid.

import { computed, effect, signal } from "@preact/signals";
import {
  check,
  clues,
  crosswordProblem,
  documentScript,
  gridSvg,
  inScript,
  type Word,
} from "#wasm/core";
import { doc } from "../store.ts";
import { lexicon } from "./lexicon.ts";
import { answersOf, asAsked, only } from "./problem.ts";

export const puzzle = computed(() => doc.value.puzzle);
export const options = computed(() => doc.value.options);
export const filler = computed(() => doc.value.filler);

let lastList: Word[] = [];

/** The author's words. Typing a clue leaves this as it was, so its clues may be out of date. */
export const list = computed(() => {
  const { words } = doc.value;
  const alike = (word: Word, index: number) =>
    word.answer === lastList[index]?.answer && word.spelling === lastList[index].spelling;
  if (words.length !== lastList.length || !words.every(alike)) lastList = words;
  return lastList;
});

const chosenScript = computed(() => doc.value.sheet.script);
const script = computed(
  () => chosenScript.value ?? documentScript({ ...doc.peek(), words: list.value }),
);

/** A folded answer in the script of the grid. */
export function display(answer: string): string {
  return inScript(answer, script.value);
}

/** The answers in the grid. */
export const placed = computed(() => answersOf({ ...doc.peek(), puzzle: puzzle.value }));

/** The document without the words that are not in its grid. */
export const trimmed = computed(() => {
  const { words, fillerWords, sheet } = doc.value;
  return {
    ...doc.value,
    words: only(words, placed.value),
    fillerWords: only(fillerWords, placed.value),
    sheet: { ...sheet, script: script.value },
  };
});

export const entries = computed(() => clues(trimmed.value));
export const drawing = computed(() => gridSvg(trimmed.value, "shown"));

/** The everyday words for children, once a document has asked for them. */
const easyWords = signal<{ language: string; answers: Set<string> }>();

/** The document does not say which of its filler words are easy. Call once, with a document open. */
export function watchEasyWords(): void {
  effect(() => {
    const asked = filler.value;
    if (!asked?.easyOnly) return;
    const note = (words: Word[]) => {
      const answers = new Set(words.map(({ answer }) => answer));
      easyWords.value = { language: asked.language, answers };
    };
    // A lexicon that cannot be loaded is reported by the next run.
    lexicon(asked).then(note, () => {});
  });
}

/** Whether the words or settings have changed so that the grid no longer meets them. */
export const outdated = computed(() => {
  if (!puzzle.value) return false;
  const words = options.value.goal === "densest" ? only(list.value, placed.value) : list.value;
  const document = asAsked({ ...doc.peek(), words, filler: filler.value });
  const easy = filler.value?.easyOnly ? easyWords.value : undefined;
  const { fillerWords, language } = document;
  const allowed = easy?.language === language ? only(fillerWords, easy.answers) : fillerWords;
  return !check(crosswordProblem(document, allowed), puzzle.value);
});

/** Where every word was asked for, those that are not in the grid, as the author wrote them. */
export const leftOut = computed(() => {
  const { goal, excluded } = options.value;
  if (goal === "densest" || !puzzle.value || outdated.value) return [];
  return list.value
    .filter(({ answer }) => !placed.value.has(answer) && !excluded.includes(answer))
    .map(({ answer, spelling }) => spelling || display(answer));
});

/** The answer of the entry that is highlighted. */
export const selected = signal<string>();
