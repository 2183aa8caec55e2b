import { expect, test } from "../fixture.ts";
import {
  button,
  entries,
  expectUndoRestores,
  finish,
  grid,
  make,
  mark,
  openMaker,
  paste,
  placements,
  printedText,
  setSize,
  unfold,
  wordList,
} from "./maker.ts";

test.beforeEach(({ page }) => openMaker(page));

const failure = (page) => page.locator(".stage").getByRole("alert");
const blacks = (rows) => rows.map((row) => row.replace(/[^#_]/g, "."));

test("a short list starts with every word used, and a word that cannot cross is named", async ({
  page,
}) => {
  const words = ["ORANGE", "LEMON", "MELON", "APPLE", "PEAR", "GRAPE"];
  await paste(page, [...words, "JUICY"].join("\n"));
  await expect(page.getByLabel("Use all my words")).toBeChecked();
  await finish(page);
  expect((await entries(page)).sort()).toEqual(words.sort());
  await expect(page.getByText("The grid lacks 1 word: JUICY")).toBeVisible();

  await page.getByLabel("Keep it nearly square").uncheck();
  await make(page);
  expect((await entries(page)).sort()).toEqual(words);

  await paste(page, wordList("english-120"));
  await expect(page.getByLabel("Pack the grid")).toBeChecked();
});

test("everyday words link in the words that cannot cross", async ({ page }) => {
  await paste(page, "lemon\nmelon\njuicy");
  await button(page, "Link them in with everyday words").click();
  await expect(page.getByLabel("Use every word of mine")).toBeChecked();
  await expect(page.locator('.clue[data-answer="JUICY"]')).toBeVisible();
  await expect(button(page, "Make another one")).toBeVisible();
  expect(await entries(page)).toEqual(expect.arrayContaining(["LEMON", "MELON", "JUICY"]));
  await expect(page.getByText("The grid lacks")).toBeHidden();
});

test("every word takes a proof, pins and a shape that grows to hold them", async ({ page }) => {
  const words = ["APPLE", "LEMON", "MELON", "PEAR"];
  await paste(page, words.join("\n"));
  await expect(page.getByText("Proved best")).toBeVisible();

  const pinned = (await placements(page)).find(({ answer }) => answer === "PEAR");
  const across = pinned.line < (await grid(page)).length;
  await button(page, "Pin PEAR in place").click();
  await button(page, /^Make another one/).click();
  await expect(page.getByText("Proved best")).toBeVisible();
  const after = (await placements(page)).find(({ answer }) => answer === "PEAR");
  expect([after.index, after.line < (await grid(page)).length]).toEqual([pinned.index, across]);
  await button(page, "Pin PEAR in place").click();

  await unfold(page, "Shape");
  await button(page, "Paint the board").click();
  await button(page, "Diamond").click();
  await button(page, "Make a grid on this board").click();
  await expect(page.getByText("Proved best")).toBeVisible();
  expect((await entries(page)).sort()).toEqual(words);
  expect((await grid(page))[0]).toMatch(/^_+[^_]{1,2}_+$/);
});

test("rows and columns", async ({ page }) => {
  await page.getByLabel("Rows").fill("6");
  await page.getByLabel("Columns").fill("11");
  await expect(page.getByText("The words or settings have changed")).toBeVisible();
  await make(page);
  expect((await grid(page)).map((row) => row.length)).toEqual(Array(6).fill(11));
});

test("a keyword is spelled by double boxes, and a letter that no word has is named", async ({
  page,
}) => {
  await unfold(page, "Keyword");
  await page.getByLabel("Hidden word").fill("tasty");
  await make(page);
  const boxes = await page
    .locator(".board .keyword")
    .evaluateAll((cells) =>
      cells.map(
        (cell) =>
          cell.querySelector(".label").textContent + cell.querySelector(".letter").textContent,
      ),
    );
  expect(boxes.sort()).toEqual(["AT", "BA", "CS", "DT", "EY"]);

  await page.getByLabel("Hidden word").fill("quiz");
  await page.keyboard.press("Enter");
  await expect(page.locator(".settings")).toContainText("keyword’s Q");
  await button(page, "Make the grid").click();
  await expect(failure(page)).toContainText("keyword’s Q");
});

test("a grid that has the keyword's letters is kept", async ({ page }) => {
  const before = await grid(page);
  await unfold(page, "Keyword");
  for (const keyword of ["sea", ""]) {
    await page.getByLabel("Hidden word").fill(keyword);
    await page.keyboard.press("Enter");
    await expect(page.locator(".board .keyword")).toHaveCount(keyword.length);
    await expect(page.locator(".board")).not.toHaveClass(/outdated/);
    expect(await grid(page)).toEqual(before);
  }
});

test("no touching black squares, and white corners", async ({ page }) => {
  await setSize(page, 5);
  await page.getByLabel("Add everyday words").check();
  await unfold(page, "Rules");
  await page.getByLabel("No touching black squares").check();
  await make(page);
  const rows = await grid(page);
  const columns = [...rows[0]].map((_, column) => rows.map((row) => row[column]).join(""));
  expect([...rows, ...columns].join()).not.toContain("##");
  expect(rows[0] + rows[4]).toMatch(/^\w...\w\w...\w$/);
});

test("symmetry", async ({ page }) => {
  await unfold(page, "Rules");
  await page.getByLabel("Symmetric").check();
  await make(page);
  const pattern = [...blacks(await grid(page)).join("")];
  expect(pattern).toEqual(pattern.toReversed());
});

test("the shortest word", async ({ page }) => {
  await unfold(page, "Rules");
  await page.getByLabel("Shortest word").fill("5");
  await make(page);
  expect(Math.min(...(await entries(page)).map((answer) => answer.length))).toBe(5);
  await page.getByLabel("Shortest word").fill("7");
  await button(page, "Make the grid").click();
  await expect(failure(page)).toContainText("Every word is shorter than 7 letters");
});

test("the penalty weighs the score", async ({ page }) => {
  await unfold(page, "Rules");
  await page.getByLabel("Penalty").fill("3");
  await setSize(page, 16);
  await make(page);
  const [white, pairs] = (await page.locator(".figures b").allTextContents()).map(Number);
  expect(pairs).toBeGreaterThan(0);
  await expect(page.locator(".score-plot b")).toHaveText(String(white - 3 * pairs));
});

test("a preset shape, which follows the size", async ({ page }) => {
  await unfold(page, "Shape");
  await button(page, "Paint the board").click();
  await button(page, "Heart").click();
  const cut = await page
    .locator(".canvas > button")
    .evaluateAll((all) => all.map((cell) => cell.className === "outside"));
  expect(cut).toContain(true);
  await expectUndoRestores(page, async () => {
    await button(page, "Make a grid on this board").click();
    await finish(page);
    expect([...(await grid(page)).join("")].map((cell) => cell === "_")).toEqual(cut);
  });
  await button(page, "Redo").click();
  await setSize(page, 13);
  await make(page);
  expect((await grid(page))[12]).toMatch(/^_{6}[^_]_{6}$/);
});

test("squares painted by dragging and by keyboard", async ({ page }) => {
  await unfold(page, "Shape");
  await button(page, "Paint the board").click();
  const square = (row, column) => button(page, `Row ${row}, column ${column}:`);
  await square(1, 1).hover();
  await page.mouse.down();
  await square(1, 2).hover();
  await square(1, 3).hover();
  await page.mouse.up();
  await square(1, 3).click();

  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Black", { exact: true }).check();
  await square(5, 4).focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Space");
  await dialog.getByLabel("White", { exact: true }).check();
  await square(9, 9).click();
  await dialog.getByLabel("Letter", { exact: true }).check();
  await dialog.getByLabel("Letter to paint").fill("k");
  await square(3, 7).click();
  await button(page, "Make a grid on this board").click();
  await finish(page);

  const rows = await grid(page);
  expect(rows[0]).toMatch(/^__[^_]/);
  expect([rows[4][4], rows[2][6]]).toEqual(["#", "K"]);
  expect(rows[8][8]).toMatch(/[A-Z]/);
});

test("fixing every square fills a given pattern", async ({ page }) => {
  await setSize(page, 6);
  await make(page);
  const pattern = blacks(await grid(page));
  await unfold(page, "Shape");
  await button(page, "Paint the board").click();
  await button(page, "This grid’s black squares").click();
  await button(page, "Make a grid on this board").click();
  await finish(page);
  await expect(page.locator(".score-plot")).toBeVisible();
  expect(blacks(await grid(page))).toEqual(pattern);
});

test("pinned words stay in place while the rest is made again", async ({ page }) => {
  const before = await placements(page);
  const kept = [before[0], before.at(-1)];
  for (const { answer } of kept) await button(page, `Pin ${answer} in place`).click();
  await expectUndoRestores(page, async () => {
    await make(page);
    expect(await placements(page)).toEqual(expect.arrayContaining(kept));
  });
  await unfold(page, "Pinned words");
  await button(page, `Unpin ${kept[0].answer}`).click();
  await expect(button(page, `Pin ${kept[0].answer} in place`)).toHaveAttribute(
    "aria-pressed",
    "false",
  );
});

test("a removed word goes, and most of the grid stays", async ({ page }) => {
  const before = await placements(page);
  const { answer } = before[0];
  await expectUndoRestores(page, async () => {
    await button(page, `Remove ${answer} and repair`).click();
    await expect(page.locator(`.clue[data-answer="${answer}"]`)).toHaveCount(0);
    await finish(page);
    const after = (await placements(page)).map(JSON.stringify);
    expect(before.filter((entry) => after.includes(JSON.stringify(entry))).length).toBeGreaterThan(
      before.length / 2,
    );
    await expect(page.locator(".board")).not.toHaveClass(/outdated/);
  });
});

test("a replacement is picked from the words that fit", async ({ page }) => {
  await paste(page, "stone\nsick\nslim\nspur");
  await page.getByLabel("Pack the grid").check();
  await mark(page, "stone", "required");
  await page.getByLabel("Rows").fill("4");
  await page.getByLabel("Columns").fill("5");
  await make(page);
  const before = await placements(page);
  const old = before.find(({ answer }) => answer !== "STONE");
  await expectUndoRestores(page, async () => {
    await button(page, `Replace ${old.answer}`).click();
    const offer = page.getByRole("dialog").locator(".replacements button").first();
    const answer = await offer.locator("b").textContent();
    await offer.click();
    expect(await placements(page)).toEqual(
      before.map((entry) => (entry === old ? { ...old, answer } : entry)),
    );
  });
});

test("several clearly different grids to choose from", async ({ page }) => {
  await expectUndoRestores(page, async () => {
    await button(page, "Compare").click();
    const cards = page.getByRole("dialog").locator(".card");
    await expect(cards.nth(2)).toBeVisible();
    const letters = (holder) => holder.locator(".letter").allTextContents().then(String);
    const offered = await Promise.all([0, 1, 2].map((index) => letters(cards.nth(index))));
    expect(new Set(offered).size).toBe(3);
    await cards.nth(1).click();
    expect(await letters(page.locator(".board"))).toBe(offered[1]);
  });
});

test("must-use words that clash are proved impossible, named, and given a size that works", async ({
  page,
}) => {
  await paste(page, "fish\ncrab\ntea\nice\nham\nbar\nash\ncar\nrib");
  await page.getByLabel("Pack the grid").check();
  for (const word of ["fish", "crab"]) await mark(page, word, "required");
  await page.getByLabel("Rows").fill("2");
  await page.getByLabel("Columns").fill("4");
  await button(page, "Make the grid").click();
  await expect(failure(page)).toContainText("Proved impossible");
  await expect(failure(page)).toContainText("do not fit together: FISH, CRAB");
  await expect(button(page, "Do not insist on CRAB")).toBeVisible();
  await button(page, /^Make it \d+ × \d+/).click();
  await finish(page);
  expect(await entries(page)).toEqual(expect.arrayContaining(["FISH", "CRAB"]));
});

test("a grid that was only not found in time is not called impossible", async ({ page }) => {
  await setSize(page, 21);
  await unfold(page, "Rules");
  await page.getByLabel("No touching black squares").check();
  await button(page, "Make the grid").click();
  await expect(page.getByText("Looking for a grid")).toBeVisible();
  await button(page, "Stop").click();
  await expect(failure(page)).toContainText("No grid was found in the time given");
  await expect(button(page, "Try for longer")).toBeVisible();
  await button(page, "Let black squares touch").click();
  await finish(page);
  expect(await grid(page)).toHaveLength(21);
});

test("a skeleton gives away a letter where two words could change places", async ({ page }) => {
  await paste(page, "cat\ncow");
  await finish(page);
  await unfold(page, "Skeleton");
  await page.getByLabel("No clues").check();
  await expect(page.locator(".board .starter")).toHaveCount(1);
  await expect(page.locator(".clue textarea")).toHaveCount(0);
  await make(page);
  await expect(page.locator(".board .starter")).toHaveCount(1);
  await page.getByLabel("No clues").uncheck();
  await expect(page.locator(".board .starter")).toHaveCount(0);
});

test("a skeleton is not printed before its starter letters are known", async ({ page }) => {
  await unfold(page, "Skeleton");
  const early = await page.getByLabel("No clues").evaluate((checkbox) => {
    checkbox.click();
    dispatchEvent(new Event("beforeprint"));
    return document.querySelector(".printer").shadowRoot.textContent;
  });
  expect(early).toMatch(/^The starter letters are still being worked out/);
  await expect(page.getByText("The best found so far")).toBeVisible();
  expect(await printedText(page)).toContain("4letters");
});
