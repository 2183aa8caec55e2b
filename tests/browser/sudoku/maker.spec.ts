import { expect, PAGE, test } from "../fixture.ts";
import { printed } from "../pdf.ts";
import { button, radio, upload } from "../user.ts";

const INKALA = "..53.....8......2..7..1.5..4....53...1..7...6..32...8..6.5....9..4....3......97..";

const drawn = async (page, selector) => (await page.locator(selector).allTextContents()).join("");
const marks = (page, mark, within = ".sudoku-sheet") =>
  expect.poll(async () => (await drawn(page, `${within} .mark`)).split(mark).length - 1);
const told = (page) => page.locator(".sudoku-told");
const thumbnails = (page) => page.locator(".sudoku-list button");

test.beforeEach(async ({ page }) => {
  await page.goto(PAGE);
  await radio(page, "Sudoku").check();
  await expect(told(page)).toContainText("Rule 2");
});

test("the example steps both ways, with its nine views in step", async ({ page }) => {
  await expect(page.getByText("Arto Inkala, 2010").first()).toBeVisible();
  await marks(page, "◇").toBe(23);
  await expect(page.locator(".sudoku-views svg")).toHaveCount(9);
  await expect(page.locator(".sudoku-sheet .placed")).toHaveText("3");
  await expect(page.locator(".sudoku-sheet .removed")).toHaveText("483");

  await button(page, "Next").click();
  await marks(page, "◆").toBe(1);
  await marks(page, "◆", ".sudoku-views").toBe(8);
  await page.getByLabel("Cell names").selectOption("mgrw");
  await expect(told(page)).toContainText("M25=5");
  await button(page, "Show only 7").click();
  const shown = await drawn(page, ".sudoku-sheet :is(.candidate, .digit)");
  expect(new Set(shown)).toEqual(new Set("7"));
  await page.keyboard.press("ArrowLeft");
  await marks(page, "◆").toBe(0);
});

test("each node of the chart returns to its state", async ({ page }) => {
  await page
    .getByRole("button", { name: /: contradiction$/ })
    .first()
    .click();
  await expect(told(page)).toContainText("Contradiction");
  await page.getByRole("button", { name: /: solution$/ }).click();
  await marks(page, "◆").toBe(58);
  await expect(told(page)).toContainText("the solution is unique");
  await button(page, "Givens: fork").click();
  await marks(page, "◆").toBe(2);
  await button(page, "Next").click();
  await expect(told(page)).toContainText("Assume");
});

test("work by hand takes hints, finds a mistake, and is kept @main", async ({ page }) => {
  await radio(page, "By hand").check();
  await button(page, "Next hint").click();
  await expect(told(page)).toContainText("r5c6=3");
  await button(page, "Take this step").click();
  await marks(page, "◆").toBe(1);

  await button(page, "r1c1, candidates 1 2 6 9").click({ position: { x: 6, y: 6 } });
  await page.keyboard.press("6");
  await expect(button(page, "r1c1, candidates 2 9")).toBeFocused();
  await button(page, "Next hint").click();
  await expect(page.getByText("Move 2 ruled out a digit of the solution.")).toBeVisible();
  await button(page, "Go back to before it").click();
  await button(page, "r1c1, candidates 1 2 6 9").press("Shift+Digit1");

  await page.reload();
  await radio(page, "By hand").check();
  await expect(button(page, "r1c1 is 1")).toBeVisible();
});

test("each bad input has its own message and cells, and a file adds its puzzles", async ({
  page,
}) => {
  await button(page, "Enter or import").click();
  const dialog = page.getByRole("dialog");
  const short = INKALA.match(/.{9}/g).with(3, "4....53.").join("\n");
  for (const [text, message] of [
    [short, "Row 4 has 8"],
    [`5${INKALA.slice(1)}`, "The givens clash"],
    [`2${INKALA.slice(1)}`, "There is no solution"],
    ["0".repeat(81), "There are several solutions"],
  ]) {
    await dialog.getByRole("textbox").fill(text);
    await expect(dialog).toContainText(message);
    await expect(dialog.locator("mark").first()).toBeVisible();
    await expect(button(page, "Add")).toBeDisabled();
  }
  const buffer = Buffer.from(`\ufeff${INKALA}\r\n..343412214343.1\r\n`, "utf16le");
  await upload(page, () => button(page, "Choose a file").click(), "two.sdm", buffer);
  await button(page, "Add 2 puzzles").click();
  await expect(thumbnails(page)).toContainText(["Extreme", "Easy"]);
  await thumbnails(page).last().click();
  await expect(page.locator(".sudoku-views svg")).toHaveCount(4);
});

test("puzzles are made, undone, and printed with answers at the back", async ({ page }) => {
  await radio(page, "Hard").check();
  await page.getByLabel("How many").fill("7");
  await button(page, "Make puzzles").click();
  await expect(thumbnails(page)).toContainText(Array(7).fill("Hard"));
  await page.keyboard.press("Control+z");
  await expect(thumbnails(page)).toContainText(["Extreme"]);
  await page.keyboard.press("Control+y");
  expect((await printed(page)).pages.map((text) => text.includes("Answers"))).toEqual([
    false,
    false,
    true,
  ]);

  await button(page, "Print the solution").click();
  expect((await printed(page)).pages.join("")).toMatch(/Rule[4-7]/);
});
