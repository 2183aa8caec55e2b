import { expect, test } from "../fixture.ts";
import {
  button,
  clueField,
  entries,
  expectUndoRestores,
  finish,
  grid,
  make,
  openMaker,
  paste,
  printedText,
  setSize,
  unfold,
} from "./maker.ts";

const PLACES =
  "さっぽろ おたる はこだて あさひかわ くしろ おびひろ きたみ ゆうばり あばしり るもい わっかない ねむろ ちとせ ふらの のぼりべつ".split(
    " ",
  );

const fillerRows = (page) => page.locator(".clue", { has: page.locator(".tag") });
const answersOf = (rows) => rows.evaluateAll((all) => all.map((row) => row.dataset.answer));

test.beforeEach(({ page }) => openMaker(page));

test("from 15 pasted place names to a printed 9×9 with every filler word clued", async ({
  page,
}) => {
  await paste(page, PLACES.join("\n"));
  await page.getByLabel("Add everyday words").check();
  await setSize(page, 9);
  await make(page);

  const rows = await grid(page);
  const columns = [...rows[0]].map((_, column) => rows.map((row) => row[column]).join(""));
  expect([rows.length, columns.length]).toEqual([9, 9]);
  expect([...rows, ...columns].join()).not.toContain("##");

  const filler = await answersOf(fillerRows(page));
  const own = (await entries(page)).filter((answer) => !filler.includes(answer));
  expect(filler.length).toBeGreaterThan(0);
  for (const answer of own)
    expect(PLACES.map((place) => place.replace("っ", "つ"))).toContain(answer);

  const printed = await printedText(page);
  for (const answer of filler) {
    const clue = await clueField(page, answer).inputValue();
    expect(clue).not.toBe("");
    expect(printed).toContain(clue.replace(/\s/g, ""));
  }
});

test("a filler word's clue can be edited, and one click bans or swaps the word", async ({
  page,
}) => {
  await paste(page, "planet\nrocket\ncomet");
  await page.getByLabel("Add everyday words").check();
  await make(page);
  const [edited, swapped, banned] = await answersOf(fillerRows(page));
  await clueField(page, edited).fill("A clue of my own");
  await page.reload();
  await expect(clueField(page, edited)).toHaveValue("A clue of my own");

  for (const [answer, name] of [
    [swapped, `Swap ${swapped} for`],
    [banned, `Ban ${banned} and`],
  ]) {
    await expectUndoRestores(page, async () => {
      await button(page, name).click();
      await expect(clueField(page, answer)).toHaveCount(0);
      await finish(page);
      await expect(page.locator(".board")).not.toHaveClass(/outdated/);
      for (const field of await fillerRows(page).locator("textarea").all())
        await expect(field).not.toHaveValue("");
    });
  }
  await button(page, "Redo").click();
  await unfold(page, "Banned everyday words");
  await button(page, `Allow ${banned} again`).click();
  await expect(page.getByText("Banned everyday words")).toHaveCount(0);
});

test("a theme alone gives a puzzle with every clue written", async ({ page }) => {
  await button(page, "Samples").click();
  await page.getByRole("dialog").getByLabel("日本語").check();
  await page.getByRole("dialog").getByLabel("Easy words only").check();
  await button(page, "Food").click();
  await expect(page.getByLabel("Title", { exact: true })).toHaveValue("食べもの");
  await finish(page);
  await expect(page.getByLabel("Easy words only")).toBeChecked();
  const clues = await page
    .locator(".clue textarea")
    .evaluateAll((all) => all.map((field) => field.value));
  expect(clues.length).toBeGreaterThan(15);
  expect(clues).not.toContain("");
});
