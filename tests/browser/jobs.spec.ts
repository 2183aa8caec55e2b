// What Masume is for, from start to finish, by keyboard alone.

import { readFileSync } from "node:fs";
import { entries, grid } from "./crossword/maker.ts";
import { expect, fixture, PAGE, SITE } from "./fixture.ts";
import { choose, press, reach, tick, write } from "./keys.ts";
import { printed } from "./pdf.ts";
import { hostMaker, pageOf, policy, Solver, test, under } from "./player/site.ts";
import { button, dialog, downloaded, radio, step, titleField, upload } from "./user.ts";

const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"><rect width="40" height="20" fill="teal"/></svg>`;

const unspaced = (text) => text.replace(/\s/g, "");
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Opens a page, and takes the first step into it. */
async function arrive(page, address) {
  await page.goto(address);
  await page
    .getByRole("button", { name: /Undo|元に戻す/ })
    .first()
    .waitFor();
  await page.keyboard.press("Tab");
}

/** Presses the Print button, and gives what comes out. */
async function print(page, name) {
  await page.evaluate(() => {
    window.print = () => document.body.toggleAttribute("data-asked", true);
  });
  await press(button(page.getByRole("main"), name));
  await expect(page.locator("body")).toHaveAttribute("data-asked");
  return printed(page);
}

test.describe("a tourism office in Japan @main", () => {
  test.use({ locale: "ja-JP", timezoneId: "Asia/Tokyo" });

  test("turns an Excel file of 40 sights into an A4 prize handout", async ({ page }) => {
    await arrive(page, PAGE);
    const fromFile = button(page, "ファイルから");
    await upload(page, () => press(fromFile), "名所.xlsx", fixture("sights-ja.xlsx"));
    await press(button(page, "この40語を使う"));
    await expect(page.getByLabel("金閣寺のよみ")).toHaveValue("きんかくじ");
    await write(page.getByLabel("渡月橋のよみ"), "とげつきょう");
    await press(button(page, "40語のよみを確定"));
    await expect(fromFile).toBeFocused();

    await press(page.locator("summary", { hasText: "二重ワク" }));
    await write(page.getByLabel("キーワード", { exact: true }), "かんじ");
    await page.keyboard.press("Enter");
    await press(page.getByRole("button", { name: "盤面をつくる" }));
    await expect(page.locator(".board .keyword")).toHaveCount(3);

    await press(step(page, "印刷する"));
    await write(page.getByLabel("説明文"), "キーワードを応募箱へ。");
    await tick(page.getByLabel("名前の欄"));
    const addLogo = () => press(button(page, "ロゴや写真を入れる"));
    await upload(page, addLogo, "logo.svg", LOGO, "image/svg+xml");
    await expect(button(page, "画像を外す")).toBeFocused();
    const { pages, size, pictures } = await print(page, "印刷");
    expect([pages.length, size, pictures]).toEqual([2, [210, 297], 2]);
    for (const text of ["京都の名所クロスワード", "応募箱へ", "名前", "二重ワク"]) {
      expect(pages[0]).toContain(text);
    }
    expect(pages[1]).toContain("かAんBじC");

    await press(step(page, "つくる"));
    for (const clue of await page.locator(".clue textarea").all()) {
      expect(pages[0]).toContain(await clue.inputValue());
    }
  });
});

test.describe("a teacher in America, on a phone @main", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test("turns 20 words into a worksheet and a link for the class", async ({ page, site }) => {
    const [address, list] = [hostMaker(site), String(fixture("vocabulary-en.txt"))];
    await arrive(page, address);
    await press(button(page, "Paste"));
    await expect(dialog(page).getByRole("textbox")).toBeFocused();
    await page.keyboard.insertText(list);
    await press(button(page, "Use 20 words"));
    await expect(button(page, "Paste")).toBeFocused();
    await expect(page.locator(".board")).toBeInViewport({ ratio: 0.5 });
    await expect(titleField(page)).toHaveValue("Unit 4: Weather and water");

    await press(step(page, "Print"));
    await press(page.locator("summary", { hasText: "Words and logo" }));
    await tick(page.getByLabel("Line for a name"));
    await press(page.locator("summary", { hasText: "Grid and clues" }));
    await tick(page.getByLabel("Word bank"));
    const { pages, size } = await print(page, "Print");
    expect([pages.length, size]).toEqual([2, [216, 279]]);
    for (const [, word, clue] of list.matchAll(/(\w+) - (.*)/g)) {
      expect(pages[0]).toContain(unspaced(clue));
      expect(pages[1]).toContain(word);
    }

    await press(step(page, "Make"));
    const answers = await entries(page);
    await press(step(page, "Share"));
    await tick(page.getByLabel("Prize or test"));
    await press(button(page, "Copy the link"));
    await expect(page.getByText("Copied.")).toBeVisible();
    const link = await clipboard(page);
    expect(link.split("#")[0]).toBe(address);

    await page.goto("about:blank");
    await arrive(page, link);
    const pupil = new Solver(page);
    await reach(pupil.field);
    for (const answer of answers) await page.keyboard.type(`${answer}\n`);
    await expect(pupil.clue).toHaveText("Solved. Well done!");
    await expect(pupil.root.locator(".bar")).toHaveCSS("top", "0px");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      360,
    );
  });
});

test("a university embeds two puzzles under a strict policy @main", async ({ page, site }) => {
  const embed = async (script) => {
    await press(step(page, "Share"));
    await press(page.locator("summary", { hasText: "Embed it in a page of yours" }));
    const { bytes } = await downloaded(page, () => press(button(page, script)));
    expect(bytes.equals(readFileSync(new URL(`pkg/${script}`, SITE)))).toBe(true);
    site(`js/${script}`, bytes);
    await write(page.getByLabel("script’s address"), "/js/");
    await press(button(page, "Copy the snippet"));
    await expect.poll(() => clipboard(page)).toContain(script);
    return clipboard(page);
  };
  await arrive(page, PAGE);
  const [[answer], [topRow]] = [await entries(page), await grid(page)];
  const crossword = await embed("masume-puzzle.js");
  await choose(radio(page, "Sudoku"));
  const sudoku = await embed("masume-sudoku.js");

  const strictest = under(policy("A snippet in your page", 1));
  await arrive(page, site("page.html", pageOf(crossword + sudoku), strictest));
  const [first, second] = [new Solver(page), new Solver(page, 1)];
  await reach(first.field);
  await page.keyboard.type(answer);
  await first.expectTopRow(topRow.replace(/(?<=#.*)\w/g, "."));
  const cell = second.root.getByRole("button", { name: "Row 1, column 1," });
  await press(cell, "1");
  await expect(cell).toHaveText("1");
});

test("a library prints a twelve-page Sudoku booklet and a Sokoban sheet @main", async ({
  page,
}) => {
  await arrive(page, PAGE);
  await choose(radio(page, "Sudoku"));
  await write(page.getByLabel("How many"), "18");
  await press(button(page, "Make puzzles"));
  await expect(page.getByRole("heading", { name: "18 puzzles" })).toBeVisible();
  await press(step(page, "Print"));
  await write(titleField(page), "Rainy days");
  await choose(radio(page, "Booklet"));
  await expect(page.getByText("A booklet of 12 pages, on 3 sheets.")).toBeVisible();
  const booklet = await print(page, "Print");
  expect(booklet.size).toEqual([279, 216]);
  const numbers = booklet.pages.map((side) => side.match(/(?<=–)\d+(?=–)/g)?.join());
  expect(numbers).toEqual(["12,1", "2,11", "10,3", "4,9", "8,5", "6,7"]);

  await choose(radio(page, "Sokoban"));
  await choose(radio(page, "Easy"));
  await write(page.getByLabel("How many"), "2");
  await press(button(page, "Make levels"));
  await expect(page.getByRole("button", { name: "Level 2" })).toBeVisible();
  await press(step(page, "Print"));
  const { pages } = await print(page, "Print");
  expect(pages.map((text) => text.includes("Answers"))).toEqual([false, true]);
  expect(pages[0].match(/Fewestpushes/g)).toHaveLength(2);
});
