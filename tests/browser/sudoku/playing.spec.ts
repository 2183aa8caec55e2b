import { embedSnippet, exampleSudoku } from "#wasm/core";
import { expect, fixture } from "../fixture.ts";
import { japanese, snippet } from "../player/puzzles.ts";
import { listen, Solver, test, withProgress } from "../player/site.ts";

const SMALL = "..343412214343.1";

function sudoku(...grids) {
  const puzzles = grids.map((givens) => ({ givens, credit: "", moves: [] }));
  return embedSnippet({ ...exampleSudoku("en"), puzzles }, "masume-sudoku.js");
}

const cell = (solver, index) => solver.root.locator(".cells button").nth(index);

test("pencil marks are written, rubbed out by a digit, undone and kept @main", async ({
  page,
  play,
}) => {
  const solver = await play(sudoku(SMALL));
  await cell(solver, 1).click();
  await solver.button("Pencil marks").click();
  await solver.button("1").click();
  await page.keyboard.press("2");
  await expect(cell(solver, 1)).toHaveAccessibleName("Row 1, column 2, marks 1 2");
  for (const key of ["Space", "ArrowLeft", "Shift+Digit4", "1"]) await page.keyboard.press(key);
  await expect(cell(solver, 1)).toHaveAccessibleName("Row 1, column 2, marks 2");
  await solver.button("Undo").click();
  await page.reload();
  await expect(cell(solver, 0)).toHaveAccessibleName("Row 1, column 1, marks 4");
  await expect(cell(solver, 1).locator("small")).toHaveText(["1", "2"]);
});

test("a given stays, Check finds a wrong digit, and solving fires the event", async ({
  page,
  play,
}) => {
  const solver = await play(sudoku(exampleSudoku("en").puzzles[0].givens, SMALL));
  await listen(page);
  await solver.root.getByLabel("Puzzle").selectOption("2 / 2");
  for (const [index, key] of [
    [2, "1"],
    [0, "1"],
    [1, "2"],
    [14, "4"],
  ]) {
    await cell(solver, index).click();
    await page.keyboard.press(key);
  }
  await expect(solver.notice).toContainText("something is wrong");
  await solver.button("Check").click();
  await expect(solver.root.locator(".wrong")).toHaveText(["4"]);
  await solver.choose("Reveal", "This cell");
  await expect(solver.notice).toContainText("Solved");
  expect(await page.evaluate("heard")).toEqual([{ kind: "sudoku", assisted: true, puzzle: 2 }]);
});

test("help that was taken outlasts Clear", async ({ page, play }) => {
  const solver = await play(sudoku(SMALL));
  await solver.choose("Reveal", "Whole grid");
  await solver.button("Clear").click();
  await listen(page);
  for (const [index, digit] of Object.entries({ 0: "1", 1: "2", 14: "2" })) {
    await cell(solver, Number(index)).click();
    await page.keyboard.press(digit);
  }
  expect(await page.evaluate("heard")).toMatchObject([{ assisted: true }]);
});

test("the first release's embed and progress play beside a crossword", async ({ page, play }) => {
  await withProgress(page, "sudoku-v1-progress.json");
  const solver = await play(fixture("sudoku-v1-embed.html") + snippet(japanese()));
  await expect(solver.root).toContainText("Arto Inkala, 2010");
  await expect(cell(solver, 0)).toHaveText("1");
  await expect(cell(solver, 1).locator("small")).toHaveText(["2", "4"]);
  await expect(new Solver(page, 1).cell(0, 0)).toBeVisible();
});
