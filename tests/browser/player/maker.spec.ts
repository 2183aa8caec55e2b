// The player's ways out of the maker, and the maker inside another site.

import { shareLink } from "#wasm/core";
import { expect, PAGE } from "../fixture.ts";
import { button, savedBy } from "../user.ts";
import { english, japanese, MARKUP } from "./puzzles.ts";
import { documented, hostMaker, pageOf, policy, Solver, test, under } from "./site.ts";

const press = (scope, name) => button(scope, name).click();

async function share(page, document) {
  await page.goto(shareLink(document, PAGE));
  await press(page, "Edit a copy");
  await press(page, "Share");
}

test("a link opens in play mode, keeps progress and keeps text as text", async ({ page }) => {
  const document = english({ title: MARKUP });
  document.words[0].clue = MARKUP;
  await page.goto(shareLink(document, PAGE));
  const solver = new Solver(page);
  await expect(solver.clue).toContainText(MARKUP);
  await expect(page).toHaveTitle(MARKUP);
  await expect(page.locator("img")).toHaveCount(0);
  await solver.answer("planet");
  await page.reload();
  await solver.expectTopRow("PLANET");
});

test("an author's trial is not saved, and its undo leaves the document alone", async ({ page }) => {
  await share(page, english());
  const solver = new Solver(page);
  await solver.answer("planet", "apt");
  await page.keyboard.press("Control+z");
  await solver.expectLetters("PLANET/.#.##./...##.");
  await expect(page.getByRole("button", { name: "Redo" })).toBeDisabled();
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain(
    "masume-puzzle",
  );
});

test("the maker's single file plays, and its snippet escapes the address", async ({
  page,
  site,
}) => {
  await share(page, japanese());
  const file = await savedBy(page, "Download as a web page");
  await page.getByText("Embed it in a page of yours").click();
  await page.getByLabel("script’s address").fill(' "><b>.js ');
  await expect(page.getByLabel("Paste this")).toHaveValue(/src="&quot;&gt;&lt;b&gt;.js"/);

  await page.goto(site("file.html", file));
  const solver = new Solver(page);
  await solver.answer("さっぽろ");
  await solver.expectTopRow("サツポロ");
});

test("the maker works in a frame, under its documented policy @main", async ({ page, site }) => {
  hostMaker(site);
  const [frame] = documented("The maker in a frame", "html");
  await page.goto(site("page.html", pageOf(frame), under(policy("The maker in a frame", 1))));
  const maker = page.frameLocator("iframe");
  await expect(maker.locator(".masume-grid .letter").first()).not.toBeEmpty();
  await press(maker, "Print");
  await expect(maker.locator(".masume-grid").first()).toBeVisible();
  await press(maker, "Share");
  await expect(new Solver(maker).clue).toBeVisible();
  expect(await savedBy(page, "Download as a web page", maker)).toContain("<masume-puzzle");
});
