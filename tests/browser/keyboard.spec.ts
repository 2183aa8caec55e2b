// The keyboard, off the paths that jobs.spec.ts takes.

import { shareLink } from "#wasm/core";
import { openMaker } from "./crossword/maker.ts";
import { expect, PAGE, test } from "./fixture.ts";
import { press, reach } from "./keys.ts";
import { english } from "./player/puzzles.ts";
import { button } from "./user.ts";

test.beforeEach(async ({ page }) => {
  await openMaker(page);
  await page.keyboard.press("Tab");
});

test("the arrows walk the word list, and Tab gets past it to the clues", async ({ page }) => {
  const word = (row) => page.getByLabel(`Word ${row}`, { exact: true });
  await reach(word(1));
  for (let row = 2; row <= 25; row++) {
    await page.keyboard.press("ArrowDown");
    await expect(word(row)).toBeFocused();
  }
  await page.keyboard.press("ArrowUp");
  await expect(word(24)).toBeFocused();
  await reach(page.locator(".clue textarea").first());
});

test("the focus outlasts a button that goes or is disabled @main", async ({ page }) => {
  await press(page.getByLabel("Find a word"), "ControlOrMeta+a");
  await page.keyboard.type("apron");
  await press(button(page, "Remove apron"));
  await expect(button(page, "Add")).toBeFocused();
  await press(button(page, "Undo"));
  await expect(button(page, "Undo")).toBeDisabled();
  await expect(button(page, "Undo")).toBeFocused();
});

test("on a phone, the player's word bank is not hidden under the clue", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 200 });
  await page.goto(shareLink(english({ sheet: { wordBank: true } }), PAGE));
  await button(page, "PLANET").waitFor();
  await button(page, "Print").focus();
  await reach(button(page, "ANT"));
});

test("a menu closes when the focus leaves it", async ({ page }) => {
  await press(page.locator(".header summary"));
  await reach(button(page, "Save as a file"));
  await page.keyboard.press("Tab");
  await expect(button(page, "Save as a file")).toBeHidden();
});
