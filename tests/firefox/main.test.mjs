// The main job in a stock Firefox, from file://. Playwright drives only its own build of Firefox,
// so this uses Puppeteer, over WebDriver BiDi. Each test carries on from the one before.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, afterEach, before, test } from "node:test";
import { launch } from "puppeteer-core";
import { findFirefox } from "../../tools/lib/setup.mjs";
import { PAGE } from "../site.mjs";

/** Generous, for loaded machines. */
const TIMEOUT = 180_000;
const WORDS = readFileSync(
  new URL("../../benches/words/hokkaido-120.txt", import.meta.url),
  "utf8",
);
const CLUE = "Written in Firefox";

let browser;
let page;
const errors = [];

before(async () => {
  browser = await launch({ browser: "firefox", executablePath: findFirefox(), timeout: TIMEOUT });
  page = await browser.newPage();
  page.setDefaultTimeout(TIMEOUT);
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.setViewport({ width: 1366, height: 820 });
});
afterEach(() => assert.deepEqual(errors.splice(0), []));
after(() => browser?.close());

const click = (selector) => page.locator(selector).setTimeout(TIMEOUT).click();

/** The letters of the grid inside `selector`, with `#` for a black square. */
function letters(selector) {
  return page.$$eval(`${selector} .cell`, (cells) =>
    cells.map((cell) => cell.querySelector(".letter")?.textContent ?? "#").join(""),
  );
}

test("a pasted list becomes a grid, in workers", async () => {
  await page.goto(PAGE);
  await click(".words-sources > button");
  await page.waitForSelector("dialog textarea");
  await page.$eval(
    "dialog textarea",
    (field, text) => {
      field.value = text;
      field.dispatchEvent(new InputEvent("input"));
    },
    WORDS,
  );
  await click("dialog .primary");
  await page.waitForSelector(".score-plot");
  await page.waitForSelector(".basics > .primary");
  assert.match(await letters(".board"), /^[あ-ん#]{81}$/);
});

test("a clue and its grid survive a reload", async () => {
  await page.type(".clue textarea", CLUE);
  const grid = await letters(".board");
  await page.reload();
  await page.waitForSelector(".board");
  assert.equal(await letters(".board"), grid);
  assert.equal(await page.$eval(".clue textarea", (field) => field.value), CLUE);
});

test("the sheet prints on one page, and its answers on another", async () => {
  await click(".steps button:nth-child(2)");
  await page.waitForSelector(".preview");
  const input = await page.pdf({ format: "a4" });
  const pages = execFileSync("pdftotext", ["-raw", "-", "-"], { input, encoding: "utf8" })
    .replace(/[ \n]/g, "")
    .split("\f");
  assert.equal(pages.filter(Boolean).length, 2);
  assert.ok(pages[0].includes(CLUE.replaceAll(" ", "")), pages[0]);
});

test("its link opens in the player, which takes letters", async () => {
  await click(".steps button:nth-child(3)");
  const link = await page.waitForSelector(".share a.button");
  const fragment = await link.evaluate(({ hash }) => hash);
  await page.goto("about:blank");
  await page.goto(PAGE + fragment);
  // Waiting for a selector does not notice changes inside a shadow root.
  await page.waitForFunction(() =>
    document.querySelector("masume-puzzle")?.shadowRoot?.querySelector(".cursor"),
  );
  await click("masume-puzzle >>> .cell.cursor");
  await page.keyboard.type("saka");
  assert.match(await letters("masume-puzzle >>>"), /さ.*か/);
});
