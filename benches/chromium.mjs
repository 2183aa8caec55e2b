// Measures a release build in Chromium, and prints Markdown tables.
//
//   node benches/chromium.mjs [page] [speed] [cases] [sokoban] [sudoku] [--puzzles FILE] [--cases FILE] [--seconds S] [--workers N] [--seed K]
//
// page    start-up, the first grid after a click, Stop, the longest task, and growth over many runs
// speed   work per second of one search worker and of two
// cases   score, first grid and worker memory for each line of a cases file
// sudoku  a click to the first step of each puzzle in a file, or else of the example
// sokoban a click to a delivered level, for each difficulty
//
// With no part named, all run. `build` only builds, so that a later run starts at once.

import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import * as setup from "../tools/lib/setup.mjs";
import { fail, ROOT } from "../tools/lib/shell.mjs";
import { buildSite } from "../tools/lib/site.mjs";
import { median, table } from "./report.mjs";

/** @typedef {import("@playwright/test").Page} Page */

const SITE = "build/bench";
const REPEATS = 9;
const RUNS_IN_A_ROW = 200;
const LEVELS = 50;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    cases: { type: "string", default: join(ROOT, "benches/cases.jsonl") },
    puzzles: { type: "string" },
    seconds: { type: "string", default: "1" },
    workers: { type: "string" },
    seed: { type: "string", default: "1" },
  },
});
const [seconds, seed] = [Number(values.seconds), Number(values.seed)];

/** @type {Record<string, (page: Page) => Promise<void>>} */
const PARTS = {
  page: measurePage,
  speed: measureSpeed,
  cases: measureCases,
  sokoban: measureSokoban,
  sudoku: measureSudoku,
};

await build();
const { chromium } = await import("@playwright/test");
const browser = await chromium.launch({ executablePath: setup.findChromium() });
console.log(`Chromium ${browser.version()}`);
for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  if (name === "build") continue;
  const page = await browser.newPage({ locale: "ja-JP", viewport: { width: 1366, height: 820 } });
  await (PARTS[name] ?? fail(`${name} is not a part`))(page);
  await page.close();
}
await browser.close();

async function build() {
  await buildSite(SITE, true);
  setup.chromium();
  const [esbuild, { options }] = [await import("esbuild"), await import("../tools/lib/bundle.mjs")];
  const entry = { entryPoints: ["benches/chromium-engine.ts"], outfile: `${SITE}/engine.js` };
  await esbuild.build({ ...options(true), ...entry });
  const scripts =
    '<meta charset="utf-8"><script src="pkg/core.js"></script><script src="pkg/solver.js"></script><script src="engine.js"></script>';
  writeFileSync(join(ROOT, SITE, "engine.html"), scripts);
}

/** The maker as it first opens: the Hokkaido sample at 9×9. @param {Page} page */
async function measurePage(page) {
  const devtools = await page.context().newCDPSession(page);
  await page.addInitScript(() => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(".board svg")) return;
      observer.disconnect();
      // A task queued from a frame's callback runs once that frame is drawn.
      requestAnimationFrame(() => setTimeout(() => performance.mark("usable")));
    });
    observer.observe(document, { childList: true, subtree: true });
  });
  /** @param {number} rate */
  const startUps = async (rate) => {
    await devtools.send("Emulation.setCPUThrottlingRate", { rate });
    return repeat(REPEATS, async () => {
      await page.goto(urlOf("index.html"));
      const mark = page.waitForFunction(
        () => performance.getEntriesByName("usable")[0]?.startTime,
        0,
        { polling: 200 },
      );
      return Number(await (await mark).jsonValue());
    });
  };
  const [throttled, startUp] = [await startUps(4), await startUps(1)];
  // The pointer on its way to the button starts the workers.
  await page.mouse.move(600, 400);
  await page.waitForTimeout(500);
  const runs = await repeat(REPEATS, () => page.evaluate(clickAndStop, { wait: 500, rest: 2200 }));

  const wholeRuns = await repeat(3, async () => {
    await page.click(".basics > .button");
    const started = performance.now();
    await page.waitForSelector(".verdict .button", { timeout: 60_000 });
    return performance.now() - started;
  });

  const footprint = async () => {
    await page.waitForTimeout(3000);
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    return `${(usedSize / 2 ** 20).toFixed(1)} MB of heap, ${page.workers().length} workers`;
  };
  const inARow = () =>
    repeat(RUNS_IN_A_ROW, () => page.evaluate(clickAndStop, { wait: 0, rest: 0 }));
  // The first batch fills the undo history, which is meant to grow.
  const footprints = await repeat(2, () => inARow().then(footprint));
  table(
    ["Page", "Median (worst)"],
    [
      ["Opening to a usable page", spread(startUp)],
      ["The same, CPU throttled 4×", spread(throttled)],
      ["Click to the first grid in the page", spread(runs.map((run) => run.firstGrid))],
      ["A run that ends by itself", spread(wholeRuns)],
      ["Stop", spread(runs.map((run) => run.stop))],
      [
        "Longest wait for the main thread while solving",
        spread(runs.map((run) => run.longestWait)),
      ],
      ...footprints.map((text, batch) => [
        `After ${(batch + 1) * RUNS_IN_A_ROW} runs in a row`,
        text,
      ]),
    ],
  );
}

/**
 * In the page: makes a grid, lets the run go on for `wait` ms, stops it, and rests.
 * @param {{ wait: number, rest: number }} times
 */
async function clickAndStop({ wait, rest }) {
  const button = /** @type {HTMLElement} */ (document.querySelector(".basics > .button"));
  /** @param {Element | null} element */
  const clickToChange = (element) =>
    new Promise((done) => {
      const started = performance.now();
      const observer = new MutationObserver(() => {
        observer.disconnect();
        done(performance.now() - started);
      });
      if (element)
        observer.observe(element, { childList: true, characterData: true, subtree: true });
      button.click();
    });
  const firstGrid = await clickToChange(document.querySelector(".board"));
  let longestWait = 0;
  for (const end = performance.now() + wait; performance.now() < end; ) {
    const asked = performance.now();
    await new Promise((done) => setTimeout(done, 4));
    longestWait = Math.max(longestWait, performance.now() - asked - 4);
  }
  const stop = document.querySelector(".spinner") ? await clickToChange(button) : 0;
  await new Promise((done) => setTimeout(done, rest));
  return { firstGrid, stop, longestWait };
}

/** @param {Page} page */
async function measureSokoban(page) {
  await page.goto(urlOf("index.html"));
  await page.getByRole("radio", { name: "Sokoban" }).check();
  const rows = [["The first, with loading the model", spread([await page.evaluate(clickToLevel)])]];
  for (const name of ["Easy", "Medium", "Hard"]) {
    await page.getByRole("radio", { name }).check();
    rows.push([name, spread(await repeat(LEVELS, () => page.evaluate(clickToLevel)))]);
  }
  table(["Click to a Sokoban level in the list", "Median (worst)"], rows);
}

/** In the page. */
async function clickToLevel() {
  const count = () => document.querySelectorAll(".sokoban-levels li").length;
  const [before, started] = [count(), performance.now()];
  /** @type {HTMLElement} */ (document.querySelector(".sokoban-make > .button")).click();
  while (count() === before) await new Promise((done) => setTimeout(done, 4));
  return performance.now() - started;
}

/** @param {Page} page */
async function measureSudoku(page) {
  await page.goto(urlOf("index.html"));
  await page.getByRole("radio", { name: "Sudoku" }).check();
  if (values.puzzles) {
    await page.getByRole("button", { name: "入力・読み込み" }).click();
    await page.getByRole("textbox").fill(readFileSync(values.puzzles, "utf8"));
    await page.getByRole("button", { name: /問を追加/ }).click();
  }
  await page.locator(".sudoku-told").waitFor();
  const count = await page.locator(".sudoku-list li").count();
  const rows = [];
  for (const rules of ["all", "seven"]) {
    const runs = [];
    for (let index = 0; index < count; index++) {
      runs.push(await page.evaluate(clickToStep, { index, rules }));
    }
    rows.push([rules, spread(runs.map(({ wait }) => wait)), spread(runs.map(({ gap }) => gap))]);
  }
  table([`Rules, ${count} puzzles`, "Click to the first step", "Longest pause of the page"], rows);
}

/** In the page. The first puzzle changes the rules too. @param {{index: number, rules: string}} _ */
async function clickToStep({ index, rules }) {
  const started = performance.now();
  /** @type {HTMLElement} */ (document.querySelectorAll(".sudoku-list button")[index]).click();
  if (index === 0) {
    const select = /** @type {HTMLSelectElement} */ (document.querySelector(".sudoku-side select"));
    select.value = rules;
    select.dispatchEvent(new Event("change"));
  }
  let [last, gap] = [started, 0];
  do {
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    [last, gap] = [performance.now(), Math.max(gap, performance.now() - last)];
  } while (!document.querySelector(".sudoku-told"));
  return { wait: last - started, gap };
}

/** @param {Page} page */
async function measureSpeed(page) {
  await page.goto(urlOf("engine.html"));
  const list = readFileSync(join(ROOT, "benches/words/hokkaido-120.txt"), "utf8");
  /** @param {number} workers */
  const rate = async (workers) => {
    const rates = await repeat(3, async () => {
      const run = await measure(
        page,
        { list, size: 12, penalty: 1 },
        { engine: "search", workers },
      );
      return run.work / run.seconds;
    });
    return median(rates);
  };
  const [one, two] = [await rate(1), await rate(2)];
  table(
    ["Search workers, hokkaido-120 at 12×12", "Work per second", "Against one"],
    [one, two].map((rate, index) => [index + 1, Math.round(rate), (rate / one).toFixed(2)]),
  );
}

/** @param {Page} page */
async function measureCases(page) {
  await page.goto(urlOf("engine.html"));
  const lines = readFileSync(values.cases, "utf8").split("\n").filter(Boolean);
  const workers = values.workers ? Number(values.workers) : undefined;
  const rows = [];
  const shares = [];
  for (const { name, words, size, penalty, best_known } of lines.map((line) => JSON.parse(line))) {
    const list = readFileSync(resolve(dirname(values.cases), words), "utf8");
    const { score, optimal, firstGrid, memory } = await measure(
      page,
      { list, size, penalty },
      { workers },
    );
    const share = score / best_known;
    shares.push(share);
    const figures = [
      share.toFixed(2),
      `${firstGrid?.toFixed(0)} ms`,
      `${Math.ceil(memory / 2 ** 20)} MB`,
    ];
    rows.push([name, `${score}${optimal ? " (proved)" : ""}`, best_known, ...figures]);
  }
  const mean = shares.reduce((sum, share) => sum + share) / shares.length;
  rows.push(["Mean", "", "", mean.toFixed(3), "", ""]);
  table(
    [`Case, ${seconds} s`, "Score", "Best known", "Share", "First grid", "Largest worker"],
    rows,
  );
}

/**
 * @param {Page} page
 * @param {import("./chromium-engine.ts").Case} problem
 * @param {{ engine?: "search", workers: number | undefined }} settings
 */
function measure(page, problem, settings) {
  const all = { ...settings, seconds, seed, keepGoing: true };
  return page.evaluate(({ problem, all }) => measureCase(problem, all), { problem, all });
}

/**
 * @template Result
 * @param {number} times
 * @param {() => Promise<Result>} action
 */
async function repeat(times, action) {
  const results = [];
  while (results.length < times) results.push(await action());
  return results;
}

/** @param {number[]} milliseconds */
function spread(milliseconds) {
  return `${median(milliseconds).toFixed(0)} ms (${Math.max(...milliseconds).toFixed(0)})`;
}

/** @param {string} file */
function urlOf(file) {
  return pathToFileURL(join(ROOT, SITE, file)).href;
}
