// Measures the crossword engine in Chromium, without the maker around it, and prints Markdown tables.
//
//   node benches/chromium.mjs [speed] [cases] [--cases FILE] [--seconds S] [--workers N] [--seed K]
//
// speed   work per second of one search worker and of two
// cases   score, first grid and worker memory for each line of a cases file
//
// With no part named, both run. It makes a release build; `build` only does that.

import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { fail, ROOT } from "../tools/lib/shell.mjs";
import { buildSite } from "../tools/lib/site.mjs";
import { launch } from "./release.mjs";
import { median, table } from "./report.mjs";

/** @typedef {import("@playwright/test").Page} Page */

const SITE = "build/bench";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    cases: { type: "string", default: join(ROOT, "benches/cases.jsonl") },
    seconds: { type: "string", default: "1" },
    workers: { type: "string" },
    seed: { type: "string", default: "1" },
  },
});
const [seconds, seed] = [Number(values.seconds), Number(values.seed)];

/** @type {Record<string, (page: Page) => Promise<void>>} */
const PARTS = {
  speed: measureSpeed,
  cases: measureCases,
};

await build();
const browser = await launch();
console.log(`Chromium ${browser.version()}`);
for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  if (name === "build") continue;
  const page = await browser.newPage();
  await page.goto(pathToFileURL(join(ROOT, SITE, "engine.html")).href);
  await (PARTS[name] ?? fail(`${name} is not a part`))(page);
  await page.close();
}
await browser.close();

async function build() {
  await buildSite(SITE, true);
  const [esbuild, { options }] = [await import("esbuild"), await import("../tools/lib/bundle.mjs")];
  const entry = { entryPoints: ["benches/chromium-engine.ts"], outfile: `${SITE}/engine.js` };
  await esbuild.build({ ...options(true), ...entry });
  const scripts =
    '<meta charset="utf-8"><script src="pkg/core.js"></script><script src="pkg/solver.js"></script><script src="engine.js"></script>';
  writeFileSync(join(ROOT, SITE, "engine.html"), scripts);
}

/** @param {Page} page */
async function measureSpeed(page) {
  const list = readFileSync(join(ROOT, "benches/words/hokkaido-120.txt"), "utf8");
  /** @param {number} workers */
  const rate = async (workers) => {
    const rates = [];
    while (rates.length < 3) {
      const run = await measure(
        page,
        { list, size: 12, penalty: 1 },
        { engine: "search", workers },
      );
      rates.push(run.work / run.seconds);
    }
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
