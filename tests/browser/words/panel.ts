// What a user does in the word panel, and what they see there.

import { expect } from "../fixture.ts";
import { dialog } from "../user.ts";

/** Pastes a list into the dialog, and waits until it is understood. */
export async function offer(page, text) {
  await page.locator(".words-sources > button").first().click();
  // As a paste does: typing a long text is very slow.
  await dialog(page)
    .locator("textarea")
    .evaluate((field, text) => {
      field.value = text;
      field.dispatchEvent(new InputEvent("input"));
    }, text);
  await expect(dialog(page).locator(".primary")).toBeEnabled();
}

/** Presses the dialog's main button. */
export function confirm(page) {
  return dialog(page).locator(".primary").click();
}

/** Replaces the list, which starts the solver. */
export async function paste(page, text) {
  await offer(page, text);
  await confirm(page);
}

/** `choice` is `required`, `preferred`, `excluded` or `none`. */
export async function mark(page, spelling, choice) {
  const search = page.getByLabel("Find a word");
  await search.fill(spelling);
  await page.getByLabel(`Use of ${spelling}`, { exact: true }).selectOption(choice);
  await search.fill("");
}

/** The rows that are drawn, each as word, grid spelling, status and clue. */
export function rows(page) {
  return page
    .locator(".virtual-row")
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.cells]
          .slice(0, 4)
          .map((cell) => cell.querySelector("input")?.value ?? cell.textContent),
      ),
    );
}

/** Each drawn row as `ANSWER=clue`. */
export async function answers(page) {
  return (await rows(page)).map(([, answer, , clue]) => `${answer}=${clue}`);
}
