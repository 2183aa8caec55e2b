// Documents for tests, and how a user gets them into and out of the page.

import { readFileSync } from "node:fs";
import { clues, initSync, newDocument } from "#wasm/core";
import { expect, PAGE } from "../fixture.ts";

initSync({ module: readFileSync("build/wasm/core_bg.wasm") });

export const SAVED = readFileSync("tests/fixtures/crossword-v1.masume.json", "utf8").trim();
export const PHRASES = readFileSync("tests/fixtures/phrases.xd", "utf8");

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

export const button = (page, name) => page.getByRole("button", { name, exact: true });

export async function fromMenu(page, item) {
  await page.locator(".header summary", { hasText: "File" }).click();
  await page.locator(".header .menu-items").getByRole("button", { name: item }).click();
}

/** Answers the file picker that `ask` opens. */
export async function upload(page, ask, name, content, mimeType = "text/plain") {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), ask()]);
  await chooser.setFiles({ name, mimeType, buffer: Buffer.from(content) });
}

export function openFile(page, content, name = "puzzle.json") {
  const text = content.kind ? JSON.stringify(content) : content;
  return upload(page, () => fromMenu(page, "Open a file"), name, text);
}

export const titleField = (page) => page.getByLabel("Title", { exact: true });

/** Starts the maker on `document`, at the step `step`. */
export async function start(page, document, step = "Make") {
  await page.goto(PAGE);
  const title = document.title || "Test";
  await openFile(page, { ...document, title });
  await expect(titleField(page)).toHaveValue(title);
  await goTo(page, step);
}

export function goTo(page, step) {
  return page.getByRole("navigation").getByRole("button", { name: step }).click();
}

/** The file that `ask` downloads. */
export async function downloaded(page, ask) {
  const [download] = await Promise.all([page.waitForEvent("download"), ask()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

export async function savedDocument(page) {
  return JSON.parse((await downloaded(page, () => fromMenu(page, "Save as a file"))).bytes);
}
