import { openDocument, openLink } from "#wasm/core";
import { expect, fixture, PAGE } from "../fixture.ts";
import { printed } from "../pdf.ts";
import { Solver, test } from "../player/site.ts";
import { button, downloaded, goTo, savedDocument, titleField } from "../user.ts";
import { openFile, PHRASES, sample, start } from "./documents.ts";

const FRAGMENT = new URL(fixture("crossword-v1.link.txt")).hash;

test("a version 1 link plays, prints without its answers, and leaves one's own work alone @main", async ({
  page,
}) => {
  await start(page, sample({ title: "Mine" }));
  await page.goto(PAGE + FRAGMENT);
  const solver = new Solver(page);
  await solver.answer("さっぽろ");
  await solver.expectTopRow("サツポロ");
  await expect(titleField(page)).toHaveCount(0);
  expect((await printed(page)).pages).toEqual([expect.stringContaining("雪まつりで知られる街")]);

  await page.goto(PAGE);
  await expect(titleField(page)).toHaveValue("Mine");
  await page.goto(PAGE + FRAGMENT);
  await button(page, "Edit a copy").click();
  await page.reload();
  await expect(titleField(page)).toHaveValue("北の町クロスワード");
});

test("a link that is cut short says so", async ({ page }) => {
  await page.goto(PAGE + FRAGMENT.slice(0, -40));
  await expect(page.getByRole("alert")).toContainText("cut short");
  await button(page, "Make a puzzle").click();
  await expect(titleField(page)).toBeVisible();
});

test("from a file, a link asks where the page is hosted, once", async ({ page }) => {
  await start(page, sample(), "Share");
  const address = page.getByLabel("Address where");
  for (const wrong of [
    "",
    "file:///C:/masume/index.html",
    "javascript:alert(1)",
    "https://me:secret@example.org/",
  ]) {
    await address.fill(wrong);
    await expect(button(page, "Copy the link")).toBeDisabled();
  }
  await address.fill("ｈｔｔｐｓ：//example.org/masume/#top ");
  await page.reload();
  await goTo(page, "Share");
  await button(page, "Copy the link").click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(/^https:\/\/example\.org\/masume\/#play=crossword\.1\.[A-Z2-7]+$/);
  expect(openLink(link).puzzle.grid).toEqual(sample().puzzle.grid);
});

test("a puzzle that is saved and opened elsewhere has the same grid, in the maker and the embed", async ({
  page,
  browser,
}) => {
  const rows = (scope) =>
    scope
      .locator(".cell")
      .evaluateAll((cells) =>
        cells.map((cell) => cell.querySelector(".letter")?.textContent ?? "#").join(""),
      );
  await page.goto(PAGE);
  await page.getByRole("button", { name: "Make another one" }).click();
  await expect(page.locator(".score-plot")).toBeVisible();
  await page.locator(".clue textarea").first().focus();
  await titleField(page).fill("Made here");
  const made = await rows(page.locator(".board"));
  const file = await savedDocument(page);

  const elsewhere = await browser.newPage();
  await start(elsewhere, file);
  expect(await rows(elsewhere.locator(".board"))).toBe(made);
  await goTo(elsewhere, "Share");
  const embed = new Solver(elsewhere);
  await embed.choose("Reveal", "Whole grid");
  await expect.poll(() => rows(embed.root)).toBe(made);
  await elsewhere.close();
});

test("ipuz and xd go out and come back, and puz takes Latin grids only", async ({ page }) => {
  await start(page, sample(), "Share");
  const get = (format) => downloaded(page, () => button(page, format).click());
  await button(page, ".puz").click();
  await expect(page.getByText("Choose ipuz")).toBeVisible();
  for (const file of [await get(".ipuz"), await get(".xd")]) {
    await openFile(page, PHRASES);
    await expect.poll(async () => (await savedDocument(page)).language).toBe("en");
    expect(String((await get(".puz")).bytes)).toContain("ACROSS&DOWN");
    await openFile(page, file.bytes, file.name);
    await expect
      .poll(async () => (await savedDocument(page)).puzzle.grid)
      .toEqual(sample().puzzle.grid);
  }
});

test("users' text stays text in the page, the sheet, the SVG and the link", async ({
  page,
  context,
}) => {
  const attack = (name) =>
    `${name}</script></style></title><img src=x onerror="console.error('ran')">"'&amp;`;
  const document = openDocument(Buffer.from(PHRASES));
  Object.assign(document, { title: attack("title"), author: attack("author") });
  Object.assign(document.sheet, {
    subtitle: attack("subtitle"),
    instructions: attack("instructions"),
    wordBank: true,
  });
  Object.assign(document.words[0], { spelling: attack("word"), clue: attack("clue") });
  const shown = ["title", "author", "subtitle", "instructions", "clue"];
  const expectText = async (scope, names) => {
    for (const name of names) await expect(scope.getByText(attack(name)).first()).toBeAttached();
    await expect(scope.locator("img")).toHaveCount(0);
  };

  await start(page, document);
  await expect(page.locator(".clue textarea").first()).toHaveValue(attack("clue"));
  await expectText(page, ["word"]);
  await goTo(page, "Print");
  await expectText(page.locator(".preview"), [...shown, "word"]);
  const { pages } = await printed(page);
  for (const name of [...shown, "word"])
    expect(pages[0]).toContain(attack(name).replace(/\s/g, ""));

  const svg = String((await downloaded(page, () => button(page, "Answers SVG").click())).bytes);
  const elements = await page.evaluate((text) => {
    const all = new DOMParser().parseFromString(text, "image/svg+xml").querySelectorAll("*");
    return [...new Set([...all].map((element) => element.localName))].sort();
  }, svg);
  expect(elements).toEqual(["g", "path", "rect", "svg", "text"]);

  await goTo(page, "Share");
  const [played] = await Promise.all([
    context.waitForEvent("page"),
    page.getByRole("link", { name: "Try it" }).click(),
  ]);
  await expectText(played, shown);
});
