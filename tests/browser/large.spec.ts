// What is too large for one frame is drawn over several, and patched. It must end as if drawn whole.

import { clues, exampleSudoku, gridSvg, makeSheet } from "#wasm/core";
import { expect, PAGE, test } from "./fixture.ts";
import { filled, openFile, seeded, start } from "./publish/documents.ts";
import { goTo, radio, titleField } from "./user.ts";

/** Words of five letters, so that no two are alike. */
const lattice = (side, seed) => {
  const cell = (row, column) => (row % 6 === 5 || column % 6 === 5 ? "#" : ".");
  const indices = [...Array(side).keys()];
  const pattern = indices.map((row) => indices.map((column) => cell(row, column)).join(""));
  return filled("en", pattern, (index) => `Clue ${index}`, seeded(seed));
};

/** `markup` as the browser writes it back. */
const normalised = (page, markup) =>
  page.evaluate(
    (innerHTML) => Object.assign(document.createElement("div"), { innerHTML }).innerHTML,
    markup,
  );

test("a large grid and its clues take the place of another's", async ({ page }) => {
  await start(page, lattice(23, 1));
  for (const document of [lattice(23, 2), lattice(17, 3)]) {
    await openFile(page, document);
    const rows = () =>
      page.locator(".clue").evaluateAll((all) => all.map((row) => row.dataset.answer));
    await expect.poll(rows).toEqual(clues(document).map(({ answer }) => answer));
    expect(await page.locator(".board .grid-picture").innerHTML()).toBe(
      await normalised(page, gridSvg(document, "shown")),
    );
  }
  const last = page.locator(".clue textarea").last();
  await last.fill("The last");
  await expect(last).toHaveValue("The last");
  await expect(last).toBeInViewport();
});

test("a long set of Sudoku is listed whole, and its preview follows each change", async ({
  page,
}) => {
  const givens = (index) =>
    "..343412214343.1".replace(/\d/g, (digit) => ((+digit + index) % 4) + 1);
  const puzzles = [...Array(60).keys()].map((at) => ({
    givens: givens(at),
    credit: "",
    moves: [],
  }));
  const set = { ...exampleSudoku("en"), title: "Set", puzzles, layout: "pages" };
  await page.goto(PAGE);
  await openFile(page, set);
  await goTo(page, "Print");
  const expectPreview = async (fields) => {
    const { pages } = makeSheet({ ...set, ...fields });
    const whole = await normalised(page, pages.join(""));
    await expect.poll(() => page.locator(".preview .sheet").innerHTML()).toBe(whole);
  };
  await expectPreview({});
  await titleField(page).press("End");
  await titleField(page).pressSequentially(" two");
  await expectPreview({ title: "Set two" });
  await radio(page, "Booklet").check();
  await expectPreview({ title: "Set two", layout: "booklet", perPage: 2 });

  await goTo(page, "Make");
  await expect(page.locator(".sudoku-list button")).toContainText(Array(60).fill("Easy"));
});
