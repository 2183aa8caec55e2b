import { expect, PAGE, test } from "../fixture.ts";
import { printed } from "../pdf.ts";
import { button, goTo, radio, savedBy } from "../user.ts";
import { importLevels, pieces, press, ROUND, TWO_BOXES } from "./levels.ts";

const make = (page) => button(page, "Make levels");
const thumbnails = (page) => page.locator(".sokoban-levels button");

test.beforeEach(async ({ page }) => {
  await page.goto(PAGE);
  await radio(page, "Sokoban").check();
});

test("the model loads on demand, and its level appears cell by cell and can be solved", async ({
  page,
}) => {
  await expect(page.locator("script[src$='model.js']")).toHaveCount(0);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await radio(page, "Easy").check();
  await make(page).click();
  const picture = page.getByRole("img", { name: "appearing" });
  const frames = new Set();
  for (let frame = 0; frame < 3; frame++) {
    frames.add(await picture.getAttribute("src"));
    await page.clock.runFor(300);
  }
  expect(frames.size).toBe(3);
  await page.clock.resume();
  await expect(page.locator("script[src$='model.js']")).toHaveCount(1);
  await expect(thumbnails(page)).toContainText(["Easy"]);

  const moves = (await savedBy(page, "Solutions (LURD)")).trim();
  await page.getByRole("application").focus();
  await press(page, moves);
  await expect(page.getByText("Solved. Well done!")).toBeVisible();
});

test("painted cells are kept, and a batch is saved and undone as one", async ({ page }) => {
  const cell = (row, column) => page.getByRole("button", { name: `Row ${row}, column ${column}:` });
  await cell(2, 2).hover();
  await page.mouse.down();
  for (const column of [3, 4]) await cell(2, column).hover();
  await page.mouse.up();
  await button(page, "Box").click();
  await cell(3, 2).click();
  await expect(page.getByText("A box in a corner")).toBeVisible();
  await expect(make(page)).toBeDisabled();
  await button(page, "Player").click();
  await cell(3, 3).click();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Space");

  await page.getByLabel("How many").fill("3");
  await make(page).click();
  await expect(thumbnails(page)).toHaveCount(3);
  const xsb = await savedBy(page, "Levels (XSB)");
  expect(new Set(xsb.match(/^#{10}\n####.{6}\n#@.*(\n#.*){7}/gm)).size).toBe(3);
  await page.getByRole("banner").getByRole("button", { name: "Undo" }).click();
  await expect(thumbnails(page)).toHaveCount(0);
  await page.getByRole("banner").getByRole("button", { name: "Redo" }).click();
  await page.reload();
  expect(await savedBy(page, "Levels (XSB)")).toBe(xsb);
  await expect(cell(3, 2)).toHaveAccessibleName(/Player/);
});

test("Stop keeps the levels made so far", async ({ page }) => {
  await page.getByLabel("How many").fill("100");
  await make(page).click();
  await expect(thumbnails(page).first()).toBeVisible();
  await page.getByRole("button", { name: /^Stop/ }).click();
  await expect(make(page)).toBeEnabled();
  expect(await thumbnails(page).count()).toBeLessThan(100);
});

test("an import adds the sound levels, and names the line and cause of the rest", async ({
  page,
}) => {
  await importLevels(page, ROUND, ["#####", "#@$x#", "#####"], ["#####", "#$@.#", "#####"], ROUND);
  await expect(page.getByRole("dialog").getByRole("status").locator("p")).toHaveText([
    "1 level added.",
    'Line 7: "x" is no tile.',
    "Line 10: this level cannot be solved, and was left out.",
    "Line 14: this level is in the set already.",
  ]);
  await expect(thumbnails(page)).toHaveCount(1);
});

test("levels can be reordered and removed", async ({ page }) => {
  await importLevels(page, ROUND, TWO_BOXES);
  await expect(page.getByRole("dialog")).toBeHidden();
  await button(page, "Move later").click();
  await expect(thumbnails(page)).toContainText(["4 pushes", "2 pushes"]);
  await button(page, "Remove this level").click();
  await expect(thumbnails(page)).toHaveText([/4 pushes/]);
});

test("a set prints with its solutions apart, and plays from its link", async ({ page }) => {
  await importLevels(page, ROUND, TWO_BOXES);
  await expect(page.getByRole("dialog")).toBeHidden();
  await goTo(page, "Print");
  await expect(page.getByText("Levels on a page")).toBeVisible();
  const { pages } = await printed(page);
  expect(pages.map((text) => text.includes("A←2"))).toEqual([false, true]);

  await goTo(page, "Share");
  const link = page.getByRole("link", { name: "Try it" });
  const [player] = await Promise.all([page.context().waitForEvent("page"), link.click()]);
  await player.getByRole("application").focus();
  await press(player, "r");
  expect(await pieces(player)).toBe("24 23");
});
