// Times every feature through each interface that has it, on a usual input and a larger one, and
// prints the Markdown table of docs/performance.md. It measures pkg/ and a release binary.
//
//   node benches/features.mjs [PATTERN] [--only page,npm,command] [--times N] [--runs N] [--seed K] [--sudoku FILE]
//
// PATTERN   a regular expression for the names of the features
// --times   how much larger the larger input is; 10 by default
// --runs    the fewest runs of which a figure is the median; 1 by default
// --sudoku  puzzles to use in place of generated ones, one a line
//
// MASUME names another binary, and MASUME_SITE another folder with index.html and pkg/.

import { parseArgs } from "node:util";
import { fail } from "../tools/lib/shell.mjs";
import { FEATURES } from "./features/catalogue.mjs";
import { COMMAND } from "./features/command.mjs";
import { Inputs } from "./features/inputs.mjs";
import { NPM } from "./features/npm.mjs";
import { PAGE } from "./features/page.mjs";
import { Tabs } from "./features/tab.mjs";
import { median, row, table } from "./report.mjs";

/** @import { Feature, Measure } from "./features/catalogue.mjs" */

/** A quick feature is run several times even so. */
const [MAX_RUNS, ENOUGH_MILLISECONDS] = [5, 800];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: "string", default: "page,npm,command" },
    times: { type: "string", default: "10" },
    runs: { type: "string", default: "1" },
    seed: { type: "string", default: "1" },
    sudoku: { type: "string" },
  },
});
const pattern = new RegExp(positionals[0] ?? "", "i");
const chosen = /** @type {Feature[]} */ (Object.keys(FEATURES)).filter((name) =>
  pattern.test(name),
);
if (chosen.length === 0) fail(`The features are:\n${Object.keys(FEATURES).join("\n")}`);

const sizes = [1, Number(values.times)].map(
  (times) => new Inputs(times, values.seed, values.sudoku),
);
const tabs = new Tabs();

table(["Feature", "Input", "Page", "Longest task (busy)", "npm", "Command line"], []);
for (const name of chosen) {
  const [inPage, { input, figure }] = [PAGE[name], FEATURES[name]];
  const inputs = input ? sizes : sizes.slice(0, 1);
  const page = await measure("page", inputs, (own) => tabs.use((tab) => inPage(tab, own)));
  const npm = await measure("npm", inputs, NPM[name]);
  const command = await measure("command", inputs, COMMAND[name]);
  const cells = (/** @type {keyof Measure} */ key) =>
    [page, npm, command].map((runs) => cell(runs, key));
  const [time, ...times] = cells("time");
  const longest =
    page.length > 0 ? `${cell(page, "longestTask")} (${cell(page, "busiestTask")})` : "";
  const described = input ? inputs.map(input).join(" → ") : "";
  row([name, described, time, longest, ...times]);
  if (figure) row([`… ${figure}`, "", ...cells("figure").toSpliced(1, 0, "")]);
}
await tabs.close();

/**
 * The runs on each input, or none if the interface lacks the feature or was not asked for.
 * @param {string} through
 * @param {Inputs[]} inputs
 * @param {((inputs: Inputs) => Measure | Promise<Measure>) | undefined} action
 */
async function measure(through, inputs, action) {
  if (!action || !values.only.includes(through)) return [];
  const least = Number(values.runs);
  const all = [];
  for (const own of inputs) {
    const [runs, enough] = [/** @type {Measure[]} */ ([]), performance.now() + ENOUGH_MILLISECONDS];
    do runs.push(await action(own));
    while (runs.length < (performance.now() < enough ? Math.max(least, MAX_RUNS) : least));
    all.push(runs);
  }
  return all;
}

/**
 * @param {Measure[][]} runsOnEach
 * @param {keyof Measure} key
 */
function cell(runsOnEach, key) {
  const medians = runsOnEach.map((runs) => median(runs.flatMap((run) => run[key] ?? [])));
  return medians
    .filter((value) => !Number.isNaN(value))
    .map((value) => value.toLocaleString("en", { maximumFractionDigits: key === "figure" ? 1 : 0 }))
    .join(" → ");
}
