import { clueField, setSize } from "../crossword/maker.ts";
import { expect, PAGE, test } from "../fixture.ts";
import { button, downloaded, drop, fromMenu, savedDocument, titleField } from "../user.ts";
import { openFile, PHRASES, SAVED, sample, start } from "./documents.ts";

async function listed(page) {
  await fromMenu(page, "My puzzles");
  const names = await page.locator(".library-entry span:first-child").allTextContents();
  await page.keyboard.press("Escape");
  return names;
}

/** Whether the page would ask before it is closed. */
const guarded = (page) =>
  page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

test("a version 1 file opens whole, survives a reload, and saves as it was @main", async ({
  page,
}) => {
  await start(page, JSON.parse(SAVED));
  await page.reload();
  await expect(clueField(page, "るす")).toHaveValue("家にだれもいないこと");
  const file = await downloaded(page, () => fromMenu(page, "Save as a file"));
  expect(file.name).toBe("北の町クロスワード.masume.json");
  expect(JSON.parse(file.bytes)).toEqual(JSON.parse(SAVED));
  expect(await guarded(page)).toBe(false);
});

test("clues, keyword and options outlive a new grid and a reload, with the clues of unused words @main", async ({
  page,
}) => {
  await page.goto(PAGE);
  const answer = await page.locator(".clue").first().getAttribute("data-answer");
  await clueField(page, answer).fill("My own clue");
  await setSize(page, 7);
  await page.locator(".settings summary", { hasText: "Keyword" }).click();
  await page.getByLabel("Hidden word").pressSequentially("tea");
  const asked = await savedDocument(page);
  await page.getByRole("button", { name: /^Make (the grid|another)/ }).click();
  await expect(page.locator(".board .keyword")).toHaveCount(3);
  await page.locator(".clue textarea").first().focus();
  const made = await savedDocument(page);
  await titleField(page).fill("Typed just before");

  await page.reload();
  const kept = await savedDocument(page);
  expect(kept).toEqual({ ...made, title: "Typed just before" });
  expect([kept.words, kept.options]).toEqual([asked.words, asked.options]);
  expect(kept.words.find((word) => word.answer === answer).clue).toBe("My own clue");
  expect(kept.words.length).toBeGreaterThan(await page.locator(".clue").count());
  expect([kept.puzzle.grid.length, kept.options.keyword]).toEqual([7, "TEA"]);
});

test("each puzzle has its own entry, to reopen or delete", async ({ page }) => {
  await page.goto(PAGE);
  expect(await listed(page)).toEqual([]);
  await start(page, sample({ title: "First" }));
  await clueField(page, "さんま").fill("秋の味");
  await drop(page, "phrases.xd", Buffer.from(PHRASES));
  await expect(titleField(page)).toHaveValue("Café & <Co>");
  await openFile(page, PHRASES, "phrases.xd");
  await expect(titleField(page)).toHaveValue("Café & <Co>");
  await fromMenu(page, "New puzzle");
  await expect(titleField(page)).toHaveValue("");
  expect(await listed(page)).toEqual(["Untitled", "Café & <Co>", "First"]);

  await fromMenu(page, "My puzzles");
  await button(page, "Delete Café & <Co>").click();
  await button(page, "Delete for good").click();
  await page.locator(".library-entry", { hasText: "First" }).click();
  await page.reload();
  await expect(clueField(page, "さんま")).toHaveValue("秋の味");
  expect(await listed(page)).toEqual(["Untitled", "First"]);
});

test("a damaged or newer file is refused, and the work is left alone", async ({ page }) => {
  await start(page, sample({ title: "Mine" }));
  const before = await savedDocument(page);
  for (const [name, content, reason] of [
    ["cut.json", SAVED.slice(0, 400), "damaged or cut short"],
    ["newer.json", SAVED.replace('"version":1', '"version":2'), "newer Masume"],
    ["logo.json", sample({}, { logo: "logo.png" }), "damaged"],
    ["words.txt", "cat\ndog", "not a puzzle"],
    ["rebus.xd", `Rebus: 1=ONE\n${PHRASES}`, "several letters in one cell"],
  ]) {
    await openFile(page, content, name);
    await expect(page.getByRole("alert").filter({ hasText: name })).toContainText(reason);
  }
  expect(await savedDocument(page)).toEqual(before);
});

test("an autosave of version 1 opens, and a newer one is never overwritten", async ({ page }) => {
  const summary = '{"kind":"crossword","name":"Kept","savedAt":1800000000000}';
  const store = async (json) => {
    await page.evaluate(
      (value) => localStorage.setItem("masume.puzzle.1", value),
      `${summary}\n${json}`,
    );
    await page.reload();
  };
  await page.goto(PAGE);
  await store(SAVED);
  expect(await savedDocument(page)).toEqual(JSON.parse(SAVED));

  const newer = SAVED.replace('"version":1', '"version":2');
  await store(newer);
  await expect(page.getByRole("alert")).toContainText("newer Masume");
  await titleField(page).fill("Other work");
  await fromMenu(page, "My puzzles");
  const rescued = await downloaded(page, () => button(page, "Save Kept as a file").click());
  expect(String(rescued.bytes)).toBe(newer);
});

test("two tabs on one puzzle keep both versions, and say so", async ({ page, context }) => {
  await start(page, sample({ title: "Shared" }));
  expect(await listed(page)).toEqual(["Shared"]);
  const other = await context.newPage();
  await other.goto(PAGE);
  await expect(titleField(other)).toHaveValue("Shared");
  await titleField(page).fill("From the first tab");
  await expect.poll(() => listed(other)).toEqual(["From the first tab"]);
  await titleField(other).fill("From the second tab");
  await expect(other.getByText("also changed in another tab")).toBeVisible();
  await expect.poll(() => listed(page)).toEqual(["From the second tab", "From the first tab"]);
  for (const tab of [page, other]) await tab.reload();
  await expect(titleField(page)).toHaveValue("From the first tab");
  await expect(titleField(other)).toHaveValue("From the second tab");
});

test("full storage is announced, and deleting a puzzle makes room", async ({ page }) => {
  await start(page, sample({ title: "Old" }, { instructions: "x".repeat(5000) }));
  await start(page, sample({ title: "New" }));
  await listed(page);
  await page.evaluate(() => {
    for (let size = 1 << 22; size > 0; size >>= 1) {
      try {
        localStorage.setItem("other", (localStorage.getItem("other") ?? "") + "x".repeat(size));
      } catch {}
    }
  });
  await titleField(page).fill("New, and longer than there is room for");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  expect(await guarded(page)).toBe(true);

  await page.getByRole("alert").getByRole("button", { name: "My puzzles" }).click();
  await button(page, "Delete Old").click();
  await button(page, "Delete for good").click();
  await expect(page.locator(".storage-warning")).toHaveCount(0);
  await page.reload();
  await expect(titleField(page)).toHaveValue("New, and longer than there is room for");
});

test("with storage blocked, work stays in reach until it is in a file", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get });
  });
  await page.goto(PAGE);
  await titleField(page).fill("At risk");
  await expect(page.getByRole("alert")).toContainText("blocks storage");
  await fromMenu(page, "New puzzle");
  await savedDocument(page);
  expect(await guarded(page)).toBe(true);

  await fromMenu(page, "My puzzles");
  await page.locator(".library-entry", { hasText: "At risk" }).click();
  expect((await savedDocument(page)).title).toBe("At risk");
  await expect(page.locator(".storage-warning")).toHaveCount(0);
  expect(await guarded(page)).toBe(false);
});
