// What goes out is what the author sees and meant, or they are told.

import { finish, make, openMaker, paste, unfold } from "../crossword/maker.ts";
import { expect, PAGE } from "../fixture.ts";
import { Solver, test } from "../player/site.ts";
import { button, fromMenu, goTo, savedDocument } from "../user.ts";
import { sample, start } from "./documents.ts";

const FRUIT = "orange\nlemon\nmelon\napple\npear\ngrape";

test("a keyword that came after the grid is flagged wherever the puzzle goes out", async ({
  page,
}) => {
  await openMaker(page);
  await unfold(page, "Keyword");
  await page.getByLabel("Hidden word").fill("tea");
  await page.getByLabel("Hidden word").blur();
  await page.pdf();
  await expect(page.getByText("This sheet has something to check")).toBeVisible();

  const notice = page.getByText("This grid is older than your last change");
  for (const step of ["Share", "Print"]) {
    await goTo(page, step);
    await expect(notice).toBeVisible();
  }
  await button(page, "Make the grid again").click();
  await finish(page);
  await expect(page.locator(".board .keyword")).toHaveCount(3);
  await goTo(page, "Print");
  await expect(notice).toHaveCount(0);
});

test("a word added to a grid of every word is named in each step", async ({ page }) => {
  await openMaker(page);
  await paste(page, FRUIT);
  await finish(page);
  await page.getByPlaceholder("New word").fill("plum");
  await page.keyboard.press("Enter");
  for (const step of ["Make", "Print", "Share"]) {
    await goTo(page, step);
    await expect(page.getByText("The grid lacks 1 word: plum")).toBeVisible();
  }
});

test("asking for easy words outdates a grid that has others", async ({ page }) => {
  await openMaker(page);
  await paste(page, FRUIT);
  await page.getByLabel("Add everyday words").check();
  await make(page);
  await expect(page.locator(".board")).not.toHaveClass(/outdated/);
  await page.getByLabel("Easy words only").check();
  await expect(page.locator(".board")).toHaveClass(/outdated/);
  await make(page);
  await expect(page.locator(".board")).not.toHaveClass(/outdated/);
});

test("the pages are counted", async ({ page }) => {
  await start(page, sample(), "Print");
  await expect(page.getByText("2 pages.")).toBeVisible();
  await page.getByLabel("Answer key").uncheck();
  await expect(page.getByText("1 page.")).toBeVisible();
});

for (const [locale, timezoneId, paper] of [
  ["en-CA", "America/Toronto", "letter"],
  ["en-US", "Asia/Tokyo", "a4"],
  ["pt-BR", "America/Sao_Paulo", "a4"],
]) {
  test.describe(`${locale} in ${timezoneId}`, () => {
    test.use({ locale, timezoneId });

    test(`new puzzles are on ${paper}, and saved ones on their own paper`, async ({ page }) => {
      const expectPaper = async (size) =>
        expect((await savedDocument(page)).sheet.paper).toBe(size);
      await start(page, sample({}, { paper: "a4" }));
      await expectPaper("a4");
      await fromMenu(page, "New puzzle");
      await expectPaper(paper);
      await button(page, "Samples").click();
      await page.locator(".card").first().click();
      await expectPaper(paper);
    });
  });
}

test("grey squares are grey in the maker too", async ({ page }) => {
  await start(page, sample({}, { shade: "grey" }));
  const square = page.locator(".board .black .square").first();
  await expect(square).toHaveCSS("fill", "rgb(196, 196, 196)");
});

test("a prize puzzle's link and snippet do not offer its answers", async ({ page, play }) => {
  await start(page, sample(), "Share");
  await page.getByLabel("Prize or test").check();
  const fragment = await page.getByRole("link", { name: "Try it" }).getAttribute("href");
  const snippet = await page.getByLabel("Paste this into").inputValue();
  const expectNoHelp = async (solver) => {
    await expect(solver.root.locator("svg").first()).toBeVisible();
    await expect(solver.root.locator("summary:visible")).toHaveCount(0);
  };

  await page.goto(PAGE + fragment);
  await expectNoHelp(new Solver(page));
  await expect(button(page, "Edit a copy")).toHaveCount(0);
  await expectNoHelp(await play(snippet));
});
