import { embedSnippet, newSokoban } from "#wasm/core";
import { expect, fixture } from "../fixture.ts";
import { english, snippet } from "../player/puzzles.ts";
import { listen, Solver, test, withProgress } from "../player/site.ts";
import { pieces, press, ROUND, TWO_BOXES } from "./levels.ts";

const SOLUTIONS = new Map([
  [ROUND, "urrdLL"],
  [TWO_BOXES, "ulDDuurrDD"],
]);

const embed = (levels) => embedSnippet({ ...newSokoban("en"), levels }, "masume-sokoban.js");
const solved = (...levels) =>
  embed(levels.map((rows) => ({ rows, solution: SOLUTIONS.get(rows) })));
const at = (solver, places) => expect.poll(() => pieces(solver.root)).toBe(places);
const board = (solver) => solver.root.getByRole("application");

test("keys walk and push; walls stop; undo takes back a move or a restart", async ({
  page,
  play,
}) => {
  const solver = await play(solved(ROUND));
  await board(solver).focus();
  await press(page, "drr");
  await at(solver, "24 23");
  await expect(solver.root.locator(".tally")).toHaveText("Pushes: 1 (fewest possible: 2)");
  await page.keyboard.press("r");
  await at(solver, "23 22");
  await solver.button("Undo").click();
  await at(solver, "24 23");
  await page.keyboard.press("z");
  await at(solver, "23 22");
});

test("progress is kept, and the page hears when every level is solved @main", async ({
  page,
  play,
}) => {
  const solver = await play(solved(ROUND, TWO_BOXES));
  await board(solver).focus();
  await press(page, "urrdLL");
  await expect(solver.notice).toHaveText("Solved. Well done!");
  await solver.button("Next level").click();
  await press(page, "ulDD");
  await page.reload();
  await at(solver, "42 24 32");
  await expect(solver.root.locator("option")).toHaveText(["1 / 2 ✓", "2 / 2"]);
  await listen(page);
  await board(solver).focus();
  await press(page, "uurrDDl");
  expect(await page.evaluate("heard")).toEqual([{ kind: "sokoban", assisted: false }]);
});

test("hints go on from the solver's own way, and back out of a dead end", async ({
  page,
  play,
}) => {
  const solver = await play(solved(TWO_BOXES));
  await board(solver).focus();
  await press(page, "urrdL");
  await at(solver, "22 23 24");
  await solver.button("Hint").click();
  await expect(solver.notice).toBeEmpty();
  await expect(solver.root.locator(".tally")).toContainText("Pushes: 2");
  for (let push = 2; push < 6; push++) await solver.button("Hint").click();
  await expect(solver.notice).toHaveText("Solved. Well done!");

  await solver.button("Restart").click();
  await press(page, "LurrDD");
  await solver.button("Hint").click();
  await expect(solver.notice).toContainText("3 pushes were taken back");
  await at(solver, "22 24 23");
});

test("the replay leaves the solver's game as it was", async ({ page, play }) => {
  const solver = await play(solved(ROUND));
  await board(solver).focus();
  await press(page, "u");
  await solver.button("Solution").click();
  await at(solver, "21 22");
  await press(page, "r");
  await at(solver, "23 12");
});

test("a level without a solution still plays, and hints search for one", async ({ play }) => {
  const solver = await play(embed([{ rows: ROUND, solution: undefined }]));
  await solver.button("Solution").click();
  await expect(solver.notice).toHaveText("No solution is known for this level.");
  await solver.button("Hint").click();
  await at(solver, "22 23");
});

test("it shares a page with a crossword", async ({ page, play }) => {
  const crossword = await play(snippet(english()) + solved(ROUND));
  const solver = new Solver(page, 1);
  await board(solver).focus();
  await press(page, "r");
  await at(solver, "24 23");
  await crossword.answer("planet");
  await crossword.expectTopRow("PLANET");
});

test("what the first release embedded and stored still plays", async ({ page, play }) => {
  await withProgress(page, "sokoban-v1-progress.json");
  const solver = await play(String(fixture("sokoban-v1-embed.html")));
  await at(solver, "22 23");
  await solver.button("Hint").click();
  await expect(solver.notice).toHaveText("Solved. Well done!");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("a swipe takes a step, and a tap walks or pushes", async ({ page, play }) => {
    const solver = await play(solved(ROUND));
    const { x, y, width, height } = await solver.root.locator(".wall").boundingBox();
    const centre = (row, column) => [
      x + (width * (column + 0.5)) / 6,
      y + (height * (row + 0.5)) / 4,
    ];
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...points) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map(([x, y]) => ({ x, y })),
      });
    await touch("touchStart", centre(3, 3));
    await touch("touchMove", centre(1, 3));
    await touch("touchEnd");
    await at(solver, "23 12");
    await page.touchscreen.tap(...centre(2, 4));
    await at(solver, "23 24");
    await page.touchscreen.tap(...centre(2, 3));
    await at(solver, "22 23");
  });
});
