// What a user does in the crossword maker, and what they see there.

import { readFileSync } from "node:fs";
import { expect, PAGE } from "../fixture.ts";
import { printed } from "../pdf.ts";

export { mark, paste } from "../words/panel.ts";

export function wordList(name) {
  return readFileSync(new URL(`../../../benches/words/${name}.txt`, import.meta.url), "utf8");
}

export async function openMaker(page) {
  await page.goto(PAGE);
  await expect(page.locator(".board")).toBeVisible();
}

/** Letter case counts, or the grid's REDO would be taken for the Redo button. */
export function button(page, name) {
  const pattern = typeof name === "string" ? RegExp(name.replace(/[^\p{L}\d ]/gu, "\\$&")) : name;
  return page.getByRole("button", { name: pattern });
}

export function clueField(page, answer) {
  return page.locator(`.clue[data-answer="${answer}"] textarea`);
}

export async function unfold(page, section) {
  await page.locator(".settings summary", { hasText: section }).click();
}

export async function setSize(page, side) {
  for (const label of ["Rows", "Columns"]) {
    // In Firefox, Playwright's `fill` adds to a number.
    await page.getByLabel(label, { exact: true }).clear();
    await page.keyboard.type(String(side));
  }
}

/** Makes a grid. */
export async function make(page) {
  await stop(page);
  await button(page, /^Make (the grid|another one)/).click();
  await finish(page);
}

/** Waits for the first grid of the run under way, and stops there. */
export async function finish(page) {
  await expect(page.locator(".score-plot, .stage [role=alert]")).toBeVisible();
  expect(await page.locator(".stage [role=alert]").allTextContents()).toEqual([]);
  await stop(page);
}

/** Looks and clicks in one go, since a run may end by itself at any moment. */
function stop(page) {
  return page
    .locator(".basics > .button")
    .evaluate((main) => main.textContent === "Stop" && main.click());
}

/** The rows that are drawn, with `#` for a black square and `_` for none. */
export function grid(page) {
  return page.locator(".board").evaluate((board) => {
    const side = (name) => Number(board.style.getPropertyValue(name));
    const rows = Array.from({ length: side("--rows") }, () => Array(side("--columns")).fill("_"));
    for (const cell of board.querySelectorAll(".cell")) {
      rows[cell.dataset.row][cell.dataset.column] =
        cell.querySelector(".letter")?.textContent ?? "#";
    }
    return rows.map((row) => row.join(""));
  });
}

/** The answers that have a row among the clues. */
export function entries(page) {
  return page.locator(".clue").evaluateAll((rows) => rows.map((row) => row.dataset.answer));
}

/** The runs of letters in the drawn grid. */
export async function placements(page) {
  const rows = await grid(page);
  const columns = [...rows[0]].map((_, column) => rows.map((row) => row[column]).join(""));
  return [...rows, ...columns].flatMap((text, line) =>
    [...text.matchAll(/[^#_]{2,}/g)].map(({ 0: answer, index }) => ({ answer, line, index })),
  );
}

/** `action` changes the grid, and a single undo brings it back, in step with the settings. */
export async function expectUndoRestores(page, action) {
  const before = await grid(page);
  await action();
  expect(await grid(page)).not.toEqual(before);
  await button(page, "Undo").click();
  expect(await grid(page)).toEqual(before);
  await expect(page.locator(".board")).not.toHaveClass(/outdated/);
}

/** The text of the page printed to PDF, in the order in which it was set and without spaces. */
export async function printedText(page) {
  return (await printed(page)).pages.join("");
}
