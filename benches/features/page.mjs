// Each feature in the page, from file://. A time runs from a click or key to the frame with its result.

import { readFileSync } from "node:fs";
import { RUN_BEFORE_STOP_MILLISECONDS, SOLVING_SECONDS } from "./catalogue.mjs";
import { QUALITY } from "./inputs.mjs";
import { MAKER } from "./tab.mjs";

/** @import { Feature, Measure } from "./catalogue.mjs" */
/** @import { Inputs } from "./inputs.mjs" */
/** @import { Tab } from "./tab.mjs" */
/** @typedef {(tab: Tab, inputs: Inputs) => Promise<Measure>} Use */

export const MAKE_OR_STOP = ".basics > .button";
export const [RUNNING, STOPPED] = [".verdict .spinner", ".verdict:not(:has(.spinner))"];
export const FIRST_GRID = ".score-plot";
const PREVIEW = ".preview[style]";
const DIALOG_READY = "dialog .primary:enabled";
const KEYS = [..."typing"];

/** @type {Record<Feature, Use>} */
export const PAGE = {
  "Start-up, first visit": (tab) => load(tab, MAKER, ".board svg"),
  "Start-up": startUp(1),
  "Start-up, CPU throttled 4×": startUp(4),
  async "Read a pasted list"(tab, { pasted }) {
    await tab.open();
    return tab.record(() => tab.paste(pasted, DIALOG_READY));
  },
  async "Read a CSV file"(tab, { csvFile }) {
    await tab.open();
    return tab.record(() => tab.drop(csvFile, DIALOG_READY));
  },
  async "Suggest readings"(tab, { kanji }) {
    await tab.open();
    await tab.paste(kanji.join("\n"), DIALOG_READY);
    return tab.click(tab.page.locator(DIALOG_READY), `body:has(.reading-field) ${DIALOG_READY}`);
  },
  async "Text to list"(tab, { text }) {
    await tab.open();
    await tab.button("From a text").click();
    await fillDialog(tab, text);
    return tab.click(tab.page.locator(DIALOG_READY), "dialog table");
  },
  "Pack the grid: first grid": solve("Pack the grid", "white"),
  "Use all my words: first grid": solve("Use all my words", "cells"),
  "Add everyday words: first grid": solve("Add everyday words", "own"),
  async "First grid, solver not yet loaded"(tab, { crosswordFile }) {
    await tab.open(crosswordFile);
    await tab.page.reload();
    return tab.click(tab.page.locator(MAKE_OR_STOP), FIRST_GRID);
  },
  async "A run that ends by itself"(tab, inputs) {
    await tab.open(inputs.unsolvedFile());
    const measure = await tab.click(tab.page.locator(MAKE_OR_STOP), STOPPED);
    return { ...measure, figure: QUALITY.white(await gridOf(tab), inputs) };
  },
  async Stop(tab, { crosswordFile }) {
    await tab.open(crosswordFile);
    await tab.page.click(MAKE_OR_STOP);
    await tab.page.waitForTimeout(RUN_BEFORE_STOP_MILLISECONDS);
    return tab.click(tab.page.locator(MAKE_OR_STOP), STOPPED);
  },
  async "Remove a word"(tab, { crosswordFile, placed }) {
    await tab.open(crosswordFile);
    return tab.click(tab.page.getByLabel(`Remove ${placed} and repair`), STOPPED);
  },
  async "List replacements"(tab, { crosswordFile, placed }) {
    await tab.open(crosswordFile);
    const replace = tab.page.getByLabel(`Replace ${placed}`, { exact: true });
    return tab.click(replace, ".replacements .card");
  },
  "Type a clue, each key": typeInto(".clue textarea"),
  "Type in the word table, each key": typeInto(".word-clue input"),
  "Type on the sheet, each key": (tab, { crosswordFile }) => typeOnSheet(tab, crosswordFile),
  Preview: (tab, { crosswordFile }) => preview(tab, crosswordFile),
  async "Print to PDF"(tab, { crosswordFile }) {
    await tab.open(crosswordFile);
    return tab.record(async () => {
      const started = performance.now();
      await tab.page.pdf({ preferCSSPageSize: true });
      return performance.now() - started;
    });
  },
  "Export SVG": download("Print", "Grid SVG"),
  "Export PNG": download("Print", "Grid PNG"),
  "Export the clues": download("Print", "Clues as text"),
  async "Export CSV"(tab, { crosswordFile }) {
    await tab.open(crosswordFile);
    return tab.click(tab.page.getByText("Download as CSV"), "[data-downloaded]");
  },
  async "Export a link"(tab, { crosswordFile }) {
    await tab.open(crosswordFile);
    return tab.click(step(tab, "Share"), ".share");
  },
  "Export a web page": download("Share", "Download as a web page"),
  "Export ipuz": download("Share", ".ipuz"),
  "Export xd": download("Share", ".xd"),
  "Export puz": download("Share", ".puz"),
  "Save a file": download("Share", "Save as a file"),
  async "Open a file"(tab, { crosswordFile, placed }) {
    await tab.open();
    return tab.record(() => tab.drop(crosswordFile, `.clue[data-answer="${placed}"]`));
  },
  "Open a link": (tab, { link }) => load(tab, playing(link), "masume-puzzle"),
  async "Type in the player, each key"(tab, { link }) {
    await tab.page.goto(playing(link));
    await tab.page.locator(".cell:has(.number)").first().click();
    return tab.press(KEYS);
  },

  async "Sudoku: make"(tab, { puzzleCount }) {
    await openKind(tab, "sudoku");
    await tab.page.getByRole("radio", { name: "expert" }).check();
    await tab.page.getByLabel("How many").fill(`${puzzleCount}`);
    return tab.click(tab.button("Make puzzles"), `.sudoku-list li:nth-child(${puzzleCount})`);
  },
  async "Sudoku: explain"(tab, inputs) {
    await tab.open(inputs.sudokuSetFile("pages"));
    // The first is shown already, so it comes last.
    const buttons = (await tab.page.locator(".sudoku-list button").all()).reverse();
    const clicks = await Promise.all(buttons.map((button) => tab.clicker(button)));
    return tab.record(async () => {
      let time = 0;
      for (const click of clicks) time += (await click(".sudoku-told")) ?? 0;
      return time;
    });
  },
  async "Sudoku: next step, each key"(tab, inputs) {
    await tab.open(inputs.sudokuSetFile("pages"));
    await tab.page.locator(".sudoku-told").click();
    return tab.press(KEYS.map(() => "ArrowRight"));
  },
  "Sudoku: preview": (tab, inputs) => preview(tab, inputs.sudokuSetFile("pages")),
  "Sudoku: type on the sheet, each key": (tab, inputs) =>
    typeOnSheet(tab, inputs.sudokuSetFile("pages")),
  "Sudoku: preview a worked solution": (tab, inputs) =>
    preview(tab, inputs.sudokuSetFile("worked")),
  "Sudoku: type on a worked solution, each key": (tab, inputs) =>
    typeOnSheet(tab, inputs.sudokuSetFile("worked")),

  async "Sokoban: make"(tab, { levelCount }) {
    await openKind(tab, "sokoban");
    await tab.page.getByRole("radio", { name: "medium" }).check();
    await tab.page.getByLabel("How many").fill(`${levelCount}`);
    const make = tab.page.locator(".sokoban-make > .button");
    return tab.click(make, `.sokoban-levels li:nth-child(${levelCount})`);
  },
  async "Sokoban: solve"(tab, { levelsFile, levelCount }) {
    await openKind(tab, "sokoban");
    await tab.button("Import").click();
    await fillDialog(tab, readFileSync(levelsFile, "utf8"));
    return tab.click(tab.page.locator(DIALOG_READY), `.sokoban-levels li:nth-child(${levelCount})`);
  },
  "Sokoban: preview": (tab, { sokobanSetFile }) => preview(tab, sokobanSetFile),
};

/** Comes back to the crossword that autosave kept. @type {(rate: number) => Use} */
function startUp(rate) {
  return async (tab, { crosswordFile }) => {
    await tab.open(crosswordFile);
    await tab.page.goto("about:blank");
    const devtools = await tab.page.context().newCDPSession(tab.page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate });
    return load(tab, MAKER, ".board svg");
  };
}

/** @type {(tab: Tab, url: string, selector: string) => Promise<Measure>} */
async function load(tab, url, selector) {
  await tab.page.addInitScript((selector) => {
    globalThis.loaded = stopwatch(selector);
  }, selector);
  await tab.rest();
  return tab.record(async () => {
    await tab.page.goto(url);
    return tab.page.evaluate(() => loaded);
  });
}

/** A share link, moved to the maker that is measured. @param {string} link */
function playing(link) {
  return MAKER + new URL(link).hash;
}

/** @type {(goal: string, quality: keyof typeof QUALITY) => Use} */
function solve(goal, quality) {
  return async (tab, inputs) => {
    await tab.open(inputs.unsolvedFile(quality === "white" ? inputs.words : inputs.lesson));
    await tab.page.getByRole("radio", { name: goal }).check();
    const click = await tab.clicker(tab.page.locator(MAKE_OR_STOP));
    const measure = await tab.record(async () => {
      const over = tab.page.waitForTimeout(1000 * SOLVING_SECONDS);
      const time = await click(FIRST_GRID);
      await over;
      if (await tab.shows(RUNNING)) await click(STOPPED);
      return time;
    });
    return { ...measure, figure: QUALITY[quality](await gridOf(tab), inputs) };
  };
}

/**
 * Playwright's `fill` inserts line by line, which takes minutes for a long text.
 * @param {Tab} tab
 * @param {string} text
 */
function fillDialog(tab, text) {
  return tab.page.locator("dialog textarea").evaluate((field, value) => {
    Object.assign(field, { value }).dispatchEvent(new Event("input"));
  }, text);
}

/** @param {Tab} tab */
function gridOf(tab) {
  return tab.page.locator(".board").evaluate((board) => {
    const side = (/** @type {string} */ name) => Number(board.style.getPropertyValue(name));
    const letter = (/** @type {number} */ row, /** @type {number} */ column) =>
      board.querySelector(`[data-row="${row}"][data-column="${column}"] .letter`)?.textContent;
    return Array.from({ length: side("--rows") }, (_, row) =>
      Array.from({ length: side("--columns") }, (_, column) => letter(row, column) ?? "#").join(""),
    );
  });
}

/** @type {(selector: string) => Use} */
function typeInto(selector) {
  return async (tab, { crosswordFile }) => {
    await tab.open(crosswordFile);
    await tab.page.locator(selector).first().focus();
    return tab.press(KEYS);
  };
}

/** @param {Tab} tab @param {string} name */
function step(tab, name) {
  return tab.page.locator("nav.steps").getByText(name);
}

/** @type {(tab: Tab, file: string) => Promise<Measure>} */
async function preview(tab, file) {
  await tab.open(file);
  return tab.click(step(tab, "Print"), PREVIEW);
}

/** @type {(tab: Tab, file: string) => Promise<Measure>} */
async function typeOnSheet(tab, file) {
  await tab.open(file);
  await step(tab, "Print").click();
  await tab.page.getByLabel("Title", { exact: true }).focus();
  await tab.until(PREVIEW);
  return tab.press(KEYS);
}

/** @type {(view: string, button: string) => Use} */
function download(view, button) {
  return async (tab, { crosswordFile }) => {
    await tab.open(crosswordFile);
    await step(tab, view).click();
    await tab.until(view === "Print" ? PREVIEW : ".share");
    return tab.click(tab.page.locator("main button", { hasText: button }), "[data-downloaded]");
  };
}

/** @param {Tab} tab @param {string} kind */
async function openKind(tab, kind) {
  await tab.open();
  await tab.page.getByRole("radio", { name: kind }).check();
}
