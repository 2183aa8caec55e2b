import { expect, test } from "../fixture.ts";
import {
  button,
  clueField,
  entries,
  finish,
  grid,
  make,
  openMaker,
  paste,
  printedText,
  setSize,
  wordList,
} from "./maker.ts";

test("from a pasted list to a printed clue @main", async ({ page }) => {
  await openMaker(page);
  await paste(page, wordList("hokkaido-120"));
  await setSize(page, 9);
  await make(page);
  const listed = wordList("hokkaido-120").split("\n");
  const placed = await entries(page);
  expect(placed.length).toBeGreaterThan(9);
  for (const answer of placed) expect(listed).toContain(answer);
  expect(await grid(page)).toHaveLength(9);

  await clueField(page, placed[0]).fill("運河の見える港町");
  expect(await printedText(page)).toContain("運河の見える港町");
});

test.describe("in a Japanese browser", () => {
  test.use({ locale: "ja-JP" });

  test("opens on a Japanese sample, and remembers the switch to English", async ({ page }) => {
    await openMaker(page);
    await expect(page.getByLabel("タイトル")).toHaveValue(/北海道/);
    await expect(page.getByRole("heading", { name: "タテのカギ" })).toBeVisible();
    await button(page, "English").click();
    await page.reload();
    await expect(page.getByRole("heading", { name: "Down" })).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});

test("every sample opens with a valid grid and a clue for each word", async ({ page }) => {
  await openMaker(page);
  const titles = new Set();
  for (let index = 0; index < 4; index++) {
    await button(page, "Samples").click();
    await page.locator(".card").nth(index).click();
    titles.add(await page.getByLabel("Title", { exact: true }).inputValue());
    await expect(page.locator(".board")).not.toHaveClass(/outdated/);
    const clues = await page
      .locator(".clue textarea")
      .evaluateAll((all) => all.map((field) => field.value));
    expect(clues.length).toBeGreaterThan(9);
    expect(clues).not.toContain("");
  }
  expect(titles.size).toBe(4);
});

test("a clue field highlights its cells, and a cell leads to its clue", async ({ page }) => {
  await openMaker(page);
  const [first, second] = await entries(page);
  const highlighted = page.locator(".board .selected .letter");
  await clueField(page, first).focus();
  await expect(highlighted).toHaveText([...first]);
  await page.keyboard.press("Enter");
  await expect(highlighted).toHaveText([...second]);

  await page.locator(".board .cell:not(.black)").last().click();
  const answer = await page.locator(".clue.selected").getAttribute("data-answer");
  await expect(clueField(page, answer)).toBeFocused();
  await expect(highlighted).toHaveText([...answer]);
});

test("composing a clue with an IME loses nothing and moves nothing", async ({ page, context }) => {
  await openMaker(page);
  const field = clueField(page, (await entries(page))[0]);
  await field.fill("");
  const ime = await context.newCDPSession(page);
  for (const text of ["う", "うん", "うんが"]) {
    await ime.send("Input.imeSetComposition", {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
    // Renders the whole page again in the middle of the composition.
    await page.locator(".header [lang]").last().dispatchEvent("click");
  }
  await field.dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await ime.send("Input.insertText", { text: "運河" });
  await expect(field).toBeFocused();
  await expect(field).toHaveValue("運河");
  await page.reload();
  await expect(field).toHaveValue("運河");
});

test("a clue stays with its word through new grids, undo and a reload @main", async ({ page }) => {
  await openMaker(page);
  await paste(page, "orange\nlemon\nmelon\napple\npear");
  await finish(page);
  await clueField(page, "LEMON").fill("Sour <b>fruit</b>");
  const before = await grid(page);
  await make(page);
  await expect(clueField(page, "LEMON")).toHaveValue("Sour <b>fruit</b>");
  await button(page, "Undo").click();
  expect(await grid(page)).toEqual(before);
  await page.keyboard.press("Control+z");
  await expect(clueField(page, "LEMON")).toHaveValue("");
  await page.keyboard.press("Control+Shift+z");
  await page.reload();
  await expect(clueField(page, "LEMON")).toHaveValue("Sour <b>fruit</b>");
  expect(await grid(page)).toEqual(before);
});

test("a run ends by itself, keeps going on request, and stops with its best", async ({ page }) => {
  await openMaker(page);
  await button(page, "Make another one").click();
  const plot = page.getByRole("img", { name: /Score against time/ });
  await expect(plot).toBeVisible();
  await expect(page.getByText("The best found so far")).toBeVisible();
  const score = async () => Number(await plot.locator("b").textContent());
  const before = await score();

  await button(page, "Keep going").click();
  await expect(page.getByText("Looking for a better grid")).toBeVisible();
  await button(page, "Stop").click();
  await expect(button(page, "Keep going")).toBeVisible();
  expect(await score()).toBeGreaterThanOrEqual(before);

  const rows = await grid(page);
  const black = (row, column) => rows[row]?.[column] === "#";
  const cells = rows.flatMap((cells, row) => [...cells].map((_, column) => [row, column]));
  const white = cells.filter((cell) => !black(...cell)).length;
  const pairs = cells
    .filter((cell) => black(...cell))
    .reduce((sum, [r, c]) => sum + black(r + 1, c) + black(r, c + 1), 0);
  await expect(page.locator(".figures b")).toHaveText(
    [white, pairs, (await entries(page)).length].map(String),
  );
  expect(await score()).toBe(white - pairs);
});

test("a proof is claimed only for the problem that it is about @main", async ({ page }) => {
  await openMaker(page);
  await setSize(page, 3);
  await button(page, "Make the grid").click();
  const proved = page.getByText("Proved best");
  await expect(proved).toBeVisible();
  await setSize(page, 4);
  await setSize(page, 3);
  await expect(page.getByText("The best found so far")).toBeVisible();
  while (!(await proved.isVisible())) await button(page, "Undo").click();
  expect(await grid(page)).toHaveLength(3);
});

const BAD_INPUT = [
  ["an empty list", "a\tfirst clue", 9, /no word to use\. Add some words/],
  [
    "no word fits",
    "elephant\tfirst clue\nantelope\tsecond",
    4,
    /the shortest has 8 letters\. Choose a larger size/,
  ],
  ["nothing crosses", "cat\tfirst clue\ndog\tsecond", 9, /nothing can cross\. Add more words/],
  [
    "a size too large",
    "cat\tfirst clue\ntiger\tsecond",
    31,
    /31 × 31 is out of range\. Choose 2 to 30/,
  ],
  ["a size too small", "cat\tfirst clue\ntiger\tsecond", 1, /1 × 1 is out of range/],
];

for (const [name, list, size, message] of BAD_INPUT) {
  test(`${name}: the cause and the way out, and the list is untouched`, async ({ page }) => {
    await openMaker(page);
    await paste(page, list);
    await page.getByLabel("Pack the grid").check();
    await setSize(page, size);
    await button(page, /^Make (the grid|another one)/).click();
    await expect(page.locator(".stage").getByRole("alert")).toContainText(message);
    await page.reload();
    const stored = await page.evaluate(() => Object.values(localStorage).join());
    for (const text of list.split(/[\t\n]/)) expect(stored).toContain(`"${text}"`);
  });
}

test("many runs leave no more workers than one", async ({ page }) => {
  await openMaker(page);
  // At this size one worker runs SAT, and is terminated by each Stop.
  await setSize(page, 7);
  for (let run = 0; run < 4; run++) await make(page);
  const cores = await page.evaluate(() => navigator.hardwareConcurrency);
  await expect.poll(() => page.workers().length).toBe(cores);
});

test("words, grid and clues are side by side on a laptop and stacked on a phone", async ({
  page,
}) => {
  await openMaker(page);
  const panels = page.locator(".workbench > .panel");
  await expect(panels).toHaveCount(3);
  for (const part of [...(await panels.all()), page.locator(".board")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await page.setViewportSize({ width: 320, height: 640 });
  const boxes = await Promise.all((await panels.all()).map((panel) => panel.boundingBox()));
  expect(new Set(boxes.map(({ x }) => x)).size).toBe(1);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});
