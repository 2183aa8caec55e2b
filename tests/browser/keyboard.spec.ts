import { finish, openMaker } from "./crossword/maker.ts";
import { expect, test } from "./fixture.ts";

/** Presses `key` until `target` has the focus, which must take no more than a person would bear. */
async function reach(target, key = "Tab") {
  for (let presses = 0; presses < 30; presses++) {
    if (await target.evaluate((element) => element.matches(":focus"))) return;
    await target.page().keyboard.press(key);
  }
  await expect(target).toBeFocused({ timeout: 1 });
}

test("the arrow keys walk the word list, and Tab gets past it to the grid and clues", async ({
  page,
}) => {
  await openMaker(page);
  const word = (row) => page.getByLabel(`Word ${row}`, { exact: true });
  await reach(word(1));
  for (let row = 2; row <= 25; row++) {
    await page.keyboard.press("ArrowDown");
    await expect(word(row)).toBeFocused();
  }
  await page.keyboard.press("ArrowUp");
  await expect(word(24)).toBeFocused();

  await reach(page.getByRole("button", { name: "Make another one" }));
  await page.keyboard.press("Enter");
  await finish(page);
  await reach(page.locator(".clue textarea").first());
});
