// axe-core on every view, dialog and player, light and dark.

import { readFileSync } from "node:fs";
import { shareLink } from "#wasm/core";
import { make, openMaker, paste } from "./crossword/maker.ts";
import { expect, fixture, PAGE } from "./fixture.ts";
import { japanese, skeleton, standalone } from "./player/puzzles.ts";
import { Solver, test } from "./player/site.ts";
import { importLevels, ROUND } from "./sokoban/levels.ts";
import { button, dialog, fromMenu, goTo, radio } from "./user.ts";
import { confirm, offer } from "./words/panel.ts";

const AXE = readFileSync(new URL(import.meta.resolve("axe-core")), "utf8");
const OPTIONS = {
  preload: false,
  resultTypes: ["violations"],
  rules: { "label-content-name-mismatch": { enabled: true } },
};

/** Fails on whatever axe-core finds, however minor, once `ready` is on the screen. */
async function audit(ready) {
  const page = ready.page();
  await expect(ready.first()).toBeVisible();
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  const dark = { ...OPTIONS, runOnly: ["color-contrast", "link-in-text-block"] };
  for (const [colorScheme, options] of Object.entries({ dark, light: OPTIONS })) {
    await page.emulateMedia({ colorScheme });
    const found = await page.evaluate(async (options) => {
      const { violations } = await axe.run(options);
      return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
    }, options);
    expect.soft(found, `${ready}, ${colorScheme}`).toEqual([]);
  }
}

/** Also checks that closing it returns the focus. `fill` brings it to a state worth auditing. */
async function auditDialog(page, name, ready = "h2", fill = () => {}) {
  const opener = page.getByRole("button", { name }).first();
  await opener.press("Enter");
  await fill();
  await audit(dialog(page).locator(ready));
  await page.keyboard.press("Escape");
  await expect(opener).toBeFocused();
}

async function auditPrintAndShare(page) {
  await goTo(page, "Print");
  await page.getByLabel("QR code").check();
  await audit(page.locator(".preview"));
  await goTo(page, "Share");
  await page.getByText("Embed it in a page of yours").click();
  await audit(page.locator("masume-puzzle .puzzle"));
}

const typeIn = (page, text) => () => dialog(page).getByRole("textbox").fill(text);

test.beforeEach(({ page }) => openMaker(page));

test("the crossword's grid and clues", async ({ page }) => {
  await make(page);
  for (const summary of await page.locator(".settings summary").all()) await summary.click();
  await page.locator(".clue textarea").first().focus();
  await audit(page.locator(".clue.selected"));
  await auditDialog(page, "Samples");
  await auditDialog(page, "Paint the board");
  await auditDialog(page, "Compare", ".card");
  await auditDialog(page, /^Replace /);
  await auditPrintAndShare(page);
  await page.locator(".header summary").click();
  await audit(button(page, "My puzzles"));
  await page.keyboard.press("Escape");
  await fromMenu(page, "My puzzles");
  await audit(page.locator(".library-entry"));
});

test("the crossword's words", async ({ page }) => {
  await auditDialog(page, "From a text", "td", async () => {
    await typeIn(page, String(fixture("brochure-ja.txt")))();
    await audit(dialog(page));
    await confirm(page);
  });
  await offer(page, "Title\n\nねこ\tペット\nネコ\t猫\n哲学の道\t小道\nそら\nん\t字");
  await audit(dialog(page).locator("td"));
  await confirm(page);
  await audit(dialog(page).getByText("unsure"));
  await button(page, "Later").click();
  await audit(page.locator(".stage [role=alert]"));
  await paste(page, "cat\ndog\ngoat");
  await auditDialog(page, "Ready-made clues");
  await page.locator(".words .menu summary").click();
  await button(page, "Edit in a wide table").click();
  await audit(dialog(page).locator("td"));
});

test("Sudoku", async ({ page }) => {
  await radio(page, "Sudoku").check();
  await audit(page.locator(".sudoku-told"));
  await radio(page, "By hand").check();
  await button(page, "Next hint").click();
  await audit(button(page, "Take this step"));
  await auditDialog(page, "Enter or import", "mark", typeIn(page, "5".repeat(81)));
  await auditPrintAndShare(page);
  for (const name of ["Pencil marks", "1", "2", "Check"]) await button(page, name).click();
  await audit(page.getByText("No mistakes so far"));
});

test("Sokoban", async ({ page }) => {
  await radio(page, "Sokoban").check();
  await audit(page.getByText("No level yet"));
  await importLevels(page, ROUND, ROUND);
  await audit(dialog(page).getByRole("status"));
  await page.keyboard.press("Escape");
  await audit(page.getByRole("application"));
  await auditPrintAndShare(page);
});

test("links, and players on a site", async ({ page, play, site }) => {
  const solver = new Solver(page);
  await page.goto(shareLink(japanese(), PAGE));
  await solver.answer("さっぽん");
  await solver.choose("Check", "Whole grid");
  await audit(solver.notice);
  await page.goto(shareLink(japanese(), PAGE).slice(0, -40));
  await audit(page.getByRole("alert"));

  await page.goto(site("puzzle.html", standalone(skeleton())));
  await solver.choose("Reveal", "Whole grid");
  await audit(solver.clue);
  const kinds = ["embed-v1.html", "sudoku-v1-embed.html", "sokoban-v1-embed.html"];
  await play(kinds.map(fixture).join(""));
  await solver.root.locator("summary").first().click();
  await audit(page.getByRole("application"));
});
