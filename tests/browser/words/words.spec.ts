import { button, entries, finish, make, openMaker, setSize } from "../crossword/maker.ts";
import { expect, fixture, test } from "../fixture.ts";
import { dialog, downloaded, drop, fromMenu, titleField, upload } from "../user.ts";
import { answers, confirm, mark, offer, paste, rows } from "./panel.ts";

const PETS = "cat: A small pet\ntoad: It hops\ndog: It barks";

const pick = (page, name, content) =>
  upload(page, () => button(page, "From a file").click(), name, content);

function field(page, label) {
  return page.locator(".words").getByLabel(label, { exact: true });
}

test.beforeEach(({ page }) => openMaker(page));

test("every line shows a status", async ({ page }) => {
  await paste(page, "おたる\nたいき\nつべつ\nはまとんべつ\nオタル\n函館");
  await button(page, "Later").click();
  await expect(page.locator(".words .notice")).toContainText(
    "Line 5 “オタル” is a duplicate of line 1",
  );
  await page.getByText("Pack the grid").click();
  await setSize(page, 4);
  await make(page);
  const statuses = async () => (await rows(page)).map((row) => row[2]);
  expect(await statuses()).toEqual(["used", "used", "cannot cross", "too long", "needs a reading"]);

  await field(page, "Word 3").fill("タイキ");
  await page.keyboard.press("Enter");
  expect((await statuses())[2]).toBe("duplicate");
  await button(page, "Merge 1 duplicate").click();
  await field(page, "Show").selectOption("too-long");
  expect(await answers(page)).toEqual(["はまとんべつ="]);
});

test("columns can be reassigned, and accents kept", async ({ page }) => {
  await offer(page, "summer\tété\ntea\tthé");
  await dialog(page).getByLabel("Column 1").selectOption("clue");
  await dialog(page).getByLabel("Language of the words").selectOption("fr");
  await expect(dialog(page).getByRole("cell", { name: "ETE", exact: true })).toBeVisible();
  await confirm(page);
  await mark(page, "thé", "preferred");
  await page.locator(".words summary", { hasText: "Language" }).click();
  await page.getByLabel("Keep accents").check();
  expect(await answers(page)).toEqual(["ÉTÉ=summer", "THÉ=tea"]);
  await expect(field(page, "Use of thé")).toHaveValue("preferred");
});

test("a picked file in the wrong encoding is put right by the option", async ({ page }) => {
  await pick(page, "list.txt", Buffer.from("ねこ\tペット\r\nこま\t回す", "utf16le"));
  await expect(dialog(page).getByRole("alert")).toContainText("Line 1 is not");
  await dialog(page).getByLabel("Encoding").selectOption("UTF-16LE");
  await confirm(page);
  expect(await answers(page)).toEqual(["ねこ=ペット", "こま=回す"]);
});

test("a dropped workbook lets the user choose the sheet", async ({ page }) => {
  await drop(page, "two-sheets.xlsx", fixture("two-sheets.xlsx"));
  await expect(dialog(page)).toContainText("運河の町");
  await dialog(page).getByLabel("Sheet").selectOption("English");
  await confirm(page);
  expect(await answers(page)).toEqual(["CAT=A small pet", "TOAD=It hops"]);
});

test("File opens a spreadsheet too, even from another kind of puzzle", async ({ page }) => {
  await page.getByRole("radio", { name: "Sokoban" }).check();
  await upload(page, () => fromMenu(page, "Open a file"), "a.XLSX", fixture("two-sheets.xlsx"));
  await expect(dialog(page)).toContainText("運河の町");
});

test("a list's title is taken, but not a greeting, nor over the author's own", async ({ page }) => {
  const words = PETS.replace(/^/gm, "- ");
  const offered = dialog(page).getByLabel("as the title");
  await offer(page, `Here is the list for our next lesson.\n\n${words}`);
  await expect(offered).not.toBeChecked();
  await page.keyboard.press("Escape");
  await paste(page, `Animal words:\n\n${words}`);
  await expect(titleField(page)).toHaveValue("Animal words");
  await offer(page, `More animal words\n\n${words}`);
  await expect(offered).not.toBeChecked();
  await offered.check();
  await button(page, "Add to the list").click();
  await expect(titleField(page)).toHaveValue("More animal words");
});

test("a list pasted onto the page is offered, and a refused file changes nothing", async ({
  page,
}) => {
  const before = await answers(page);
  await pick(page, "huge.csv", Buffer.alloc(21 * 2 ** 20, "a"));
  await expect(dialog(page).getByRole("alert")).toContainText("larger than 20 MB");
  await page.keyboard.press("Escape");
  expect(await answers(page)).toEqual(before);
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, PETS);
  await expect(dialog(page)).toContainText("3 words found");
});

test("a clue stays with its word when the list is replaced or edited", async ({ page }) => {
  await paste(page, PETS);
  await field(page, "Clue of cat").fill("It purrs");
  await offer(page, "CAT\ntoad: Warty\ngoat");
  await expect(dialog(page)).toContainText("removes or overwrites 2 clues (toad, dog)");
  await confirm(page);
  expect(await answers(page)).toEqual(["CAT=It purrs", "TOAD=Warty", "GOAT="]);

  await field(page, "Add a word").fill("dog");
  await page.keyboard.press("Enter");
  await mark(page, "CAT", "required");
  await field(page, "Word 1").fill("cats");
  await page.keyboard.press("Tab");
  await expect(field(page, "Use of cats")).toHaveValue("required");
  await offer(page, "toad: It hops");
  await button(page, "Add to the list").click();
  await expect(page.locator(".toasts")).toContainText("1 duplicate");
  expect(await answers(page)).toEqual([
    "CATS=It purrs",
    "TOAD=Warty / It hops",
    "GOAT=",
    "DOG=It barks",
  ]);

  await field(page, "Word 1").focus();
  await button(page, "Remove cats").click();
  await mark(page, "goat", "excluded");
  await make(page);
  expect((await entries(page)).sort()).toEqual(["DOG", "TOAD"]);
});

test("the list downloads as CSV that reads back unchanged", async ({ page }) => {
  await paste(page, 'sum\t=1+1\nbold\t<img src=x onerror="alert(1)">\nsmall\t"Two\nlines"');
  const before = await answers(page);
  await field(page, "Clue of small").focus();
  await page.locator(".words .menu summary").click();
  const { bytes: csv } = await downloaded(page, () => button(page, "Download as CSV").click());
  expect(csv.toString()).toContain(`"'=1+1"`);
  expect(csv.toString()).toContain('"Two\nlines"');
  await paste(page, PETS);
  await pick(page, "list.csv", csv);
  await confirm(page);
  expect(await answers(page)).toEqual(before);
});

test("10,000 words draw only the rows in view, and scrolling loses no composition", async ({
  page,
}) => {
  const words = Array.from({ length: 10_000 }, (_, index) => `w${index}\tClue ${index}`);
  await paste(page, words.join("\n"));
  await field(page, "Clue of w0").fill("");
  const session = await page.context().newCDPSession(page);
  await session.send("Input.imeSetComposition", {
    text: "うんが",
    selectionStart: 3,
    selectionEnd: 3,
  });
  await page.locator(".virtual").evaluate((view) => view.scrollTo(0, view.scrollHeight));
  await expect(field(page, "Clue of w9999")).toBeInViewport();
  expect((await rows(page)).length).toBeLessThan(40);
  await session.send("Input.insertText", { text: "運河" });
  await field(page, "Find a word").fill("運河");
  expect(await answers(page)).toEqual(["W0=運河"]);
});

test("a suggested reading is used only once it is confirmed", async ({ page }) => {
  await paste(page, "札幌\n市場\nろうそく");
  await expect(dialog(page).getByLabel("Reading of 札幌")).toHaveValue("さっぽろ");
  await button(page, "Later").click();
  expect(await answers(page)).toEqual(["=", "=", "ろうそく="]);
  await button(page, "Check the readings of 2 words").click();
  await button(page, "いちば").click();
  await confirm(page);
  expect(await answers(page)).toEqual(["さつぽろ=", "いちば=", "ろうそく="]);
  await paste(page, "市場\nばら");
  expect(await answers(page)).toEqual(["いちば=", "ばら="]);
});

test("unsure readings come first, and a typed one outlasts the dialog", async ({ page }) => {
  await paste(page, "札幌\n鞍馬\n錦市場");
  await expect(dialog(page).locator("td:first-child")).toHaveText([
    "錦市場 unsure",
    "鞍馬 unsure",
    "札幌",
  ]);
  await button(page, "くらま").click();
  await dialog(page).getByLabel("Reading of 錦市場").fill("にしきいちば");
  await page.keyboard.press("Escape");
  await button(page, "Check the readings of 3 words").click();
  await button(page, "Confirm 3 readings").click();
  expect(await answers(page)).toEqual(["さつぽろ=", "くらま=", "にしきいちば="]);
});

test("the lexicon's clues are offered, not imposed", async ({ page }) => {
  await paste(page, "cat\ndog\ngoat: Mine\nxyzzy");
  await button(page, "Ready-made clues for 2 words").click();
  await dialog(page).getByLabel("dog").uncheck();
  await confirm(page);
  const [cat, ...others] = await answers(page);
  expect(cat).toMatch(/^CAT=.{5}/);
  expect(others).toEqual(["DOG=", "GOAT=Mine", "XYZZY="]);
});

for (const [name, blank, term, answer] of [
  ["brochure-ja.txt", "○○○", "倉庫", "そうこ"],
  ["lesson-en.txt", "____", "ocean", "OCEAN"],
]) {
  test(`from the three paragraphs of ${name} to a puzzle`, async ({ page }) => {
    await button(page, "From a text").click();
    await dialog(page).locator("textarea").fill(fixture(name).toString());
    await confirm(page);
    await dialog(page).getByLabel(term, { exact: true }).check();
    await confirm(page);
    await finish(page);
    const clues = await page
      .locator(".clue textarea")
      .evaluateAll((all) => all.map(({ value }) => value));
    expect(clues.length).toBeGreaterThan(7);
    for (const clue of clues) expect(clue).toContain(blank);
    await field(page, "Find a word").fill(term);
    expect((await rows(page)).map((row) => row[1])).toContain(answer);
  });
}
