// The player's ways out of the maker, and the maker inside another site.

import { readdirSync, readFileSync } from "node:fs";
import { shareLink } from "#wasm/core";
import { expect, expectAccessible, PAGE, SITE } from "../fixture.ts";
import { english, japanese, MARKUP, SCRIPT } from "./puzzles.ts";
import { documented, pageOf, policy, Solver, test, under } from "./site.ts";

const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

async function share(page, document) {
  await page.goto(shareLink(document, PAGE));
  await press(page, "Edit a copy");
  await press(page, "Share");
}

async function downloaded(page, scope, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(scope, button)]);
  return readFileSync(await download.path(), "utf8");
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
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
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
  await page.getByText("Embed it in a page of yours").click();
  await expectAccessible(page);
});

test("the maker's snippet, script and single file all play", async ({ page, site, play }) => {
  await share(page, japanese());
  const file = await downloaded(page, page, "Download as a web page");
  await page.getByText("Embed it in a page of yours").click();
  const script = await downloaded(page, page, "masume-puzzle.js");
  expect(script).toBe(SCRIPT);
  const [address, pasted] = [page.getByLabel("script’s address"), page.getByLabel("Paste this")];
  await address.fill('"><b>.js');
  await expect(pasted).toHaveValue(/src="&quot;&gt;&lt;b&gt;.js"/);
  await address.fill(" /js/ ");
  await expect(pasted).toHaveValue(/src="\/js\/masume-puzzle.js"/);

  site("js/masume-puzzle.js", script);
  const solver = await play(await pasted.inputValue());
  await solver.answer("さっぽろ");
  await page.goto(site("file.html", file));
  await solver.expectTopRow("サツポロ");
});

test("the maker works in a frame, under its documented policy", async ({ page, site }) => {
  const files = readdirSync(new URL("pkg", SITE)).filter((name) => /\.(js|css)$/.test(name));
  for (const name of ["index.html", ...files.map((file) => `pkg/${file}`)]) {
    site(
      `masume/${name}`,
      readFileSync(new URL(name, SITE)),
      under(policy("The maker in a frame")),
    );
  }
  const [frame] = documented("The maker in a frame", "html");
  await page.goto(site("page.html", pageOf(frame), under(policy("A single file in a frame"))));
  const maker = page.frameLocator("iframe");
  await expect(maker.locator(".masume-grid .letter").first()).not.toBeEmpty();
  await press(maker, "Print");
  await expect(maker.locator(".masume-grid").first()).toBeVisible();
  await press(maker, "Share");
  await expect(new Solver(maker).clue).toBeVisible();
  expect(await downloaded(page, maker, "Download as a web page")).toContain("<masume-puzzle");
});
