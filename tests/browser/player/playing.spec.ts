import { expect } from "../fixture.ts";
import { crossword, english, japanese, skeleton, snippet } from "./puzzles.ts";
import { listen, Solver, test } from "./site.ts";

test("keys move round the grid and the clues, and Tab is no trap @main", async ({ page, play }) => {
  const solver = await play(english());
  await solver.cell(0, 0).click();
  for (const [key, clue, row, column] of [
    ["End", "1 Across Mars, for one (6)", 0, 5],
    ["ArrowRight", "1 Across", 0, 5],
    ["ArrowDown", "3 Down", 0, 5],
    ["ArrowDown", "3 Down", 1, 5],
    ["ArrowLeft", "2 Down", 1, 2],
    ["Home", "2 Down", 0, 2],
    ["Space", "1 Across", 0, 2],
    ["Tab", "4 Across", 2, 0],
    ["Enter", "1 Down", 0, 0],
    ["Shift+Tab", "4 Across", 2, 0],
    ["Shift+Enter", "1 Across", 0, 0],
    ["Shift+Enter", "3 Down", 0, 5],
  ]) {
    await page.keyboard.press(key);
    await expect(solver.clue).toContainText(clue);
    await solver.expectCursor(row, column);
  }
  await page.keyboard.press("Tab");
  await expect(solver.root.getByRole("list", { name: "Across" })).toBeFocused();
  await solver.field.press("Escape");
  await expect(solver.button("Undo")).toBeFocused();
});

test("a second click turns, and a clue leads to its word", async ({ play }) => {
  const solver = await play(english());
  await solver.cell(0, 2).click();
  await expect(solver.clue).toContainText("1 Across");
  await solver.cell(0, 2).click();
  await expect(solver.clue).toContainText("2 Down");
  await solver.root.getByRole("button", { name: "Afternoon drink" }).click();
  await solver.keyboard.type("tea");
  await solver.expectLetters(".....T/.#.##E/...##A");
});

test("Backspace, Delete, Clear and Undo", async ({ page, play }) => {
  const solver = await play(english());
  await solver.cell(0, 0).click();
  await page.keyboard.type("plan");
  for (const key of ["Backspace", "Home", "Delete"]) await page.keyboard.press(key);
  await solver.expectTopRow(".LA...");
  await solver.button("Clear").click();
  await solver.expectTopRow("......");
  for (const row of [".LA...", "PLA...", "PLAN.."]) {
    await solver.button("Undo").click();
    await solver.expectTopRow(row);
  }
});

test("Check marks wrong letters, and Reveal fixes a letter for good", async ({ page, play }) => {
  const solver = await play(english());
  await listen(page);
  await solver.choose("Check", "Word");
  await expect(solver.notice).toHaveText("There is nothing to check yet.");
  await solver.answer("plxnex", "apx");
  await solver.cell(0, 1).click();
  await solver.choose("Check", "Word");
  await expect(solver.notice).toHaveText("2 letters are wrong.");
  await expect(solver.root.locator("[data-state=wrong]")).toHaveCount(2);
  await solver.choose("Check", "Whole grid");
  await expect(solver.notice).toHaveText("3 letters are wrong.");

  await solver.cell(0, 2).click();
  await solver.choose("Reveal", "Letter");
  await page.keyboard.type("z");
  await solver.expectTopRow("PLANEX");
  await solver.choose("Reveal", "Whole grid");
  await solver.expectLetters("PLANET/E#N##E/APT##A");
  expect(await page.evaluate(() => heard)).toEqual([
    { kind: "crossword", assisted: true, keyword: "" },
  ]);
});

test("the menus work from the keyboard, and a page can hide them", async ({ page, play }) => {
  const solver = await play(snippet(english()).replace(" lang", " no-check lang"));
  await expect(solver.root.locator("summary:visible")).toHaveText(["Reveal"]);
  for (const key of ["Tab", "Enter", "Tab", "Enter"]) await page.keyboard.press(key);
  await solver.expectTopRow("P.....");
  await expect(solver.field).toBeFocused();
});

test("finishing fills the keyword's strip, says so and fires one event @main", async ({
  page,
  play,
}) => {
  const solver = await play(japanese());
  await listen(page);
  await expect(solver.root.locator(".keyword .label")).toHaveText(["A", "B"]);
  await solver.answer("さっぽろ", "らいち", "さくら", "ぽーち", "いき");
  await expect(solver.root.locator(".strip button")).toHaveText(["Aサ", "Bキ"]);
  await expect(solver.cell(1, 2).locator(".letter")).toHaveAttribute("transform", "rotate(90)");
  await expect(solver.notice).toHaveText("すべて埋まりましたが、どこかがちがいます。");
  await solver.button("B キ").click();
  await page.keyboard.type("kaki");
  await expect(solver.clue).toHaveText("完成です。おめでとうございます！ キーワード: サカ");
  expect(await page.evaluate(() => heard)).toEqual([
    { kind: "crossword", assisted: false, keyword: "サカ" },
  ]);
});

test("a skeleton has starter letters and a bank in place of clues", async ({ page, play }) => {
  const solver = await play(skeleton());
  await expect(solver.root.locator(".bank button")).toHaveText([
    "ANT",
    "APT",
    "PEA",
    "TEA",
    "PLANET",
  ]);
  await expect(solver.root.locator(".number, .clues")).toHaveCount(0);
  await solver.cell(1, 2).click();
  await page.keyboard.press("Delete");
  await solver.button("PLANET").click();
  await expect(solver.notice).toHaveText("Choose a slot of 6 letters first.");
  await solver.button("ANT").click();
  await solver.expectLetters("..A.../.#N##./..T##.");
  await expect(solver.button("ANT, placed")).toHaveCSS("text-decoration-line", "line-through");
});

test("progress outlives a reload and a corrected clue, and follows another tab", async ({
  page,
  context,
  play,
}) => {
  await (await play(english())).answer("planet");
  const corrected = english();
  corrected.words[0].clue = "Venus, for one";
  const solver = await play(corrected);
  await solver.expectTopRow("PLANET");

  const tab = await context.newPage();
  await tab.goto(page.url());
  await new Solver(tab).answer("planet", "apt");
  await solver.expectLetters("PLANET/.#.##./APT##.");
});

test("a letter that is in no word is given, so that the grid can be finished", async ({ play }) => {
  const solver = await play(crossword("en", ["SEA#X"]));
  await solver.answer("sea");
  await expect(solver.clue).toHaveText("Solved. Well done!");
});

test("damaged progress is ignored", async ({ page, play }) => {
  const solver = await play(english());
  await solver.answer("planet");
  for (const stored of ["{", "7", '{"squares":[null]}']) {
    await page.evaluate((text) => localStorage.setItem(localStorage.key(0), text), stored);
    await page.reload();
    await solver.expectTopRow("......");
  }
});

for (const blocked of [true, false]) {
  test(`the same snippet twice keeps two games, with storage ${blocked ? "blocked" : "on"}`, async ({
    page,
    play,
  }) => {
    if (blocked) {
      await page.addInitScript(() => {
        Object.defineProperty(window, "localStorage", {
          get() {
            throw new DOMException("denied", "SecurityError");
          },
        });
      });
    }
    const first = await play(snippet(english()).repeat(2));
    const second = new Solver(page, 1);
    await first.answer("pla");
    await second.answer("xy");
    if (!blocked) await page.reload();
    await first.expectTopRow("PLA...");
    await second.expectTopRow("XY....");
  });
}

test("a screen reader hears the clue, the cell and the finish", async ({ page, play }) => {
  const solver = await play(english());
  const voice = solver.root.locator("[aria-live]");
  await expect(solver.field).toHaveAccessibleName(
    /^1 Across Mars, for one \(6\), 6 letters, blank/,
  );
  await expect(solver.field).toHaveAccessibleDescription(/Arrow keys/);
  await solver.field.pressSequentially("p");
  await expect(voice).toHaveText("P, letter 2, blank");
  await page.keyboard.press("Home");
  await page.keyboard.press("Space");
  await expect(voice).toHaveText("1 Down One in a pod (3), 3 letters, P blank blank, letter 1, P");
  await solver.choose("Reveal", "Whole grid");
  await expect(voice).toHaveText("Solved. Well done!");
});

test("the language follows the lang attribute", async ({ play }) => {
  const solver = await play(japanese());
  await expect(solver.root.getByRole("heading")).toHaveText([
    "北海道クロスワード",
    "キーワード",
    "ヨコのカギ",
    "タテのカギ",
  ]);
  await solver.root.evaluate((element) => element.removeAttribute("lang"));
  await expect(solver.clue).toContainText("1 Across");
});

test("custom properties colour it, and the page's other styles do not reach it", async ({
  page,
  play,
}) => {
  const solver = await play(english());
  await page.evaluate(() => {
    document.body.style.cssText =
      "--masume-word: #010203; --masume-block: #040506; letter-spacing: 9px; color: red";
  });
  await expect(solver.cell(0, 1).locator(".square")).toHaveCSS("fill", "rgb(1, 2, 3)");
  await expect(solver.cell(1, 1).locator(".square")).toHaveCSS("fill", "rgb(4, 5, 6)");
  await expect(solver.clue).toHaveCSS("letter-spacing", "normal");
  await expect(solver.clue).toHaveCSS("color", "rgb(27, 29, 33)");
});

test("grey squares are not drawn black", async ({ play }) => {
  const square = async (shade) =>
    (await play(english({ sheet: { shade } }))).cell(1, 1).locator(".square");
  await expect(await square("black")).toHaveCSS("fill", "rgb(27, 29, 33)");
  await expect(await square("grey")).toHaveCSS("fill", /^color\(srgb 0\.78/);
});

test("printing in dark mode with a word selected shows no highlight", async ({ page, play }) => {
  const solver = await play(english());
  await solver.cell(0, 0).click();
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  for (const column of [0, 1]) {
    await expect(solver.cell(0, column).locator(".square")).toHaveCSS("fill", "rgb(255, 255, 255)");
  }
  await expect(solver.button("Undo")).toBeHidden();
});

test.describe("on a phone 320 px wide", () => {
  test.use({ viewport: { width: 320, height: 300 }, hasTouch: true, isMobile: true });

  for (const side of [13, 30]) {
    test(`a grid of ${side} cells a side keeps the cursor and its clue in view`, async ({
      page,
      play,
    }) => {
      const solver = await play(crossword("ja", Array(side).fill("あ".repeat(side))));
      await solver.cell(0, 0).tap();
      await expect(solver.field).toBeFocused();
      await solver.button("前の言葉").tap();
      await page.keyboard.insertText("あ".repeat(side));
      await solver.expectCursor(side - 1, side - 1);
      await expect(solver.cell(side - 1, side - 1)).toBeInViewport({ ratio: 0.9 });
      await expect(solver.clue).toBeInViewport({ ratio: 1 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    });
  }
});
