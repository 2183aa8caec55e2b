// Documents for tests, and how a user gets them into the page.

import { clues, newDocument } from "#wasm/core";
import { expect, fixture, PAGE } from "../fixture.ts";
import { fromMenu, goTo, titleField, upload } from "../user.ts";

export const SAVED = String(fixture("crossword-v1.masume.json")).trim();
export const PHRASES = String(fixture("phrases.xd"));

const ALPHABETS = {
  en: "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
  ja: "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもらりるれろ",
};

/** Whole numbers below a bound, the same for the same seed. */
export function seeded(seed) {
  let state = seed + 1;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return (state >> 4) % bound;
  };
}

/** The saved fixture on one plain A4 page, with `fields` and `sheet` changed. */
export function sample(fields = {}, sheet = {}) {
  return { ...JSON.parse(SAVED), ...fields, sheet: { ...newDocument("ja").sheet, ...sheet } };
}

/** Random letters in a pattern drawn with `.` and `#`, and `clue(index)` for each entry. */
export function filled(language, pattern, clue, random = seeded(1)) {
  const letters = ALPHABETS[language];
  const cell = (mark) => (mark === "#" ? mark : letters[random(letters.length)]);
  const grid = pattern.map((row) => [...row].map(cell));
  const puzzle = { grid, keyword: [], starters: [], optimal: false };
  const blank = { ...newDocument(language), puzzle };
  const word = ({ answer }, index) => ({
    spelling: answer,
    reading: "",
    answer,
    clue: clue(index),
  });
  return { ...blank, words: clues(blank).map(word) };
}

export function openFile(page, content, name = "puzzle.json") {
  const text = content.kind ? JSON.stringify(content) : content;
  return upload(page, () => fromMenu(page, "Open a file"), name, text);
}

/** Starts the maker on `document`, at the step `step`. */
export async function start(page, document, step = "Make") {
  await page.goto(PAGE);
  const title = document.title || "Test";
  await openFile(page, { ...document, title });
  await expect(titleField(page)).toHaveValue(title);
  await goTo(page, step);
}
