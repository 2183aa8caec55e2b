// Measures the command line, or a peer that takes the same options, and prints Markdown tables.
//
//   node benches/crossword.mjs PART... [--seconds S] [--threads T] [--seeds N] [--only TEXT] [--command "PROGRAM ARGS"]
//
// cases   the median score on each line of cases.jsonl, against the best known
// fresh   lists that no tuning has seen, against a run twenty times as long
// proofs  the time to prove a grid optimal
// goals   every word in the fewest cells, filler, and required words with a keyword
// large   50,000 words, and the largest board; also writes build/bench/large.jsonl for chromium.mjs

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { dictionaries } from "../tools/lib/setup.mjs";
import { fail, ROOT } from "../tools/lib/shell.mjs";
import { median, table } from "./report.mjs";

/** @typedef {{ grid: string[], optimal?: boolean, entries: { filler: boolean }[], seconds: number }} Run */

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    command: { type: "string", default: join(ROOT, "target/release/masume") },
    seconds: { type: "string", default: "1" },
    threads: { type: "string", default: "1" },
    seeds: { type: "string", default: "3" },
    only: { type: "string", default: "" },
  },
});
const SCRATCH = join(ROOT, "build/bench");
const SEEDS = Array.from({ length: Number(values.seeds) }, (_, index) => index + 1);
const HOKKAIDO = listPath("hokkaido-120");

/** @type {Record<string, () => void>} */
const PARTS = { cases, fresh, proofs, goals, large };
mkdirSync(SCRATCH, { recursive: true });
for (const name of positionals) (PARTS[name] ?? fail(`${name} is not a part`))();

function cases() {
  const all = lines(join(ROOT, "benches/cases.jsonl")).map((line) => JSON.parse(line));
  const chosen = all.filter(({ name }) => new RegExp(values.only).test(name));
  const rows = chosen.map(({ name, words, size, penalty, best_known }) => {
    const run = (/** @type {number} */ seed) =>
      solve(join(ROOT, "benches", words), { size, penalty, seed });
    return [name, median(SEEDS.map((seed) => score(run(seed), penalty))), best_known];
  });
  shareTable("Best known", rows);
}

function fresh() {
  const lists = /** @type {const} */ ([
    ["ja", "animals", 100, 9],
    ["ja", "food", 200, 13],
    ["ja", "jobs", 50, 10],
    ["en", "plants", 100, 11],
    ["en", "travel", 200, 15],
  ]);
  const rows = lists.map(([language, theme, count, size]) => {
    const entries = lines(join(ROOT, `data/lexicon-${language}.tsv`)).map((row) => row.split("\t"));
    const themed = entries.filter((entry) => entry[4]?.includes(theme));
    const words = themed.map(([spelling = "", reading]) => reading || spelling);
    const name = `${theme}-${language}-${count}`;
    const list = sample(name, words, count);
    const quick = SEEDS.map((seed) => score(solve(list, { size, seed })));
    const long = solve(list, { size, seed: 0, seconds: 20 * Number(values.seconds) });
    return [`${name}@${size}`, median(quick), Math.max(score(long), ...quick)];
  });
  shareTable("Twenty times as long", rows);
}

function proofs() {
  const rows = [
    [7, 1],
    [8, 2],
  ].map(([size, threads]) => {
    const runs = SEEDS.map((seed) => solve(HOKKAIDO, { size, threads, seed, seconds: 120 }));
    const seconds = median(runs.map((run) => (run.optimal ? run.seconds : Infinity)));
    return [`hokkaido-120@${size}`, threads, `${seconds.toFixed(1)} s`];
  });
  for (const count of [5, 6, 7]) {
    const seconds = SEEDS.map((seed) => {
      const list = sample(`english-${count}-${seed}`, lines(listPath("english-120")), count);
      const run = solve(list, { seed, seconds: 30 }, "--fit-all");
      return run.optimal ? run.seconds : Infinity;
    });
    rows.push([`Every word, ${count} of english-120`, 1, `${median(seconds).toFixed(1)} s`]);
  }
  table(["Proof", "Threads", "Time"], rows);
}

function goals() {
  const english = listPath("english-25");
  const towns = sample("hokkaido-15", lines(HOKKAIDO), 15);
  const packed = [
    [english],
    [listPath("prefectures-47")],
    [listPath("us-states-50")],
    [english, "--shape=heart"],
    [towns],
    [towns, "--filler=ja", "--rules=japanese"],
  ].map(([list = "", ...flags]) => {
    const runs = SEEDS.map((seed) => solve(list, { seed, seconds: 2 }, "--fit-all", ...flags));
    const fewest = Math.min(...runs.map(ownWords));
    const cells = median(runs.map((run) => [...run.grid.join("")].length));
    return [[basename(list, ".txt"), ...flags].join(" "), fewest, cells];
  });
  table(["Every word, 2 s", "Words in the worst run", "Cells"], packed);

  const filled = [120, 30].map((count) => {
    const own = (/** @type {number} */ size, /** @type {number} */ seed) => {
      const list = sample(`hokkaido-${count}-${seed}`, lines(HOKKAIDO), count);
      return ownWords(solve(list, { size, seed, seconds: 3, filler: "ja", rules: "japanese" }));
    };
    const counts = [9, 13].map((size) => median(SEEDS.map((seed) => own(size, seed))));
    return [`${count} of hokkaido-120`, ...counts];
  });
  table(["Own words with filler, 3 s", "9×9", "13×13"], filled);

  const required = ["さっぽろ", "おたる", "ちとせ"].map((word) => `--require=${word}`);
  const steered = [0.05, 1].map((seconds) => {
    const settings = { size: 9, seconds, keyword: "しろくま" };
    const runs = SEEDS.map((seed) => solve(HOKKAIDO, { ...settings, seed }, ...required));
    return [`${seconds} s`, median(runs.map((run) => score(run)))];
  });
  table(["hokkaido-120@9, three required words and a keyword", "Score"], steered);
}

function large() {
  if (!dictionaries()) fail("The large lists come from Debian's scowl.");
  const scowl = (/** @type {number[]} */ sizes) =>
    sizes
      .flatMap((size) => lines(`/usr/share/dict/scowl/english-words.${size}`))
      .filter((word) => /^[a-z]{2,}$/.test(word));
  const boards = [
    { words: sample("scowl-50000", scowl([10, 20, 35, 40, 50]), 50_000), count: 50_000, size: 15 },
    { words: sample("scowl-500", scowl([10, 20]), 500), count: 500, size: 30 },
  ].map((board) => ({ ...board, name: `${board.count} words@${board.size}` }));
  const rows = boards.map(({ name, words, size }) => {
    const white = (/** @type {number} */ seconds) =>
      median(SEEDS.map((seed) => score(solve(words, { size, seed, seconds }), 0))) / size ** 2;
    return [name, ...[0.5, 3].map((seconds) => `${Math.round(100 * white(seconds))}%`)];
  });
  table(["White cells", "0.5 s", "3 s"], rows);
  const line = (/** @type {(typeof boards)[0]} */ board) =>
    JSON.stringify({ ...board, penalty: 1, best_known: board.size ** 2 });
  writeFileSync(join(SCRATCH, "large.jsonl"), boards.map(line).join("\n"));
}

/**
 * A run that ends with no grid has an empty one.
 * @param {string} list
 * @param {Record<string, unknown>} settings
 * @param {string[]} flags
 * @returns {Run}
 */
function solve(list, settings, ...flags) {
  const { seconds, threads } = values;
  const all = Object.entries({ penalty: 1, seconds, threads, format: "json", ...settings });
  const [program = "", ...first] = values.command.split(" ");
  const options = all.map(([name, value]) => `--${name}=${value}`);
  const started = performance.now();
  const done = spawnSync(program, [...first, "crossword", list, ...options, ...flags], {
    maxBuffer: Infinity,
  });
  if (done.error) fail(done.error.message);
  if (done.status !== 0) console.error(`${list}: ${done.stderr}`);
  const result = done.status === 0 ? JSON.parse(String(done.stdout)) : { grid: [], entries: [] };
  return { ...result, seconds: (performance.now() - started) / 1000 };
}

/** @param {Run} run */
function ownWords({ entries }) {
  return entries.filter((entry) => !entry.filler).length;
}

/** Counted here, as peers report no score. @param {Run} run */
function score({ grid }, penalty = 1) {
  const black = grid.map((row) => [...row].map((cell) => cell === "#"));
  const worth = black.flatMap((row, r) =>
    row.map((is, c) =>
      is ? -penalty * [row[c + 1], black[r + 1]?.[c]].filter(Boolean).length : 1,
    ),
  );
  return worth.reduce((sum, cell) => sum + cell, 0);
}

/**
 * Writes a sample of the words that depends only on its name, and returns the file.
 * @param {string} name
 * @param {string[]} words
 * @param {number} count
 */
function sample(name, words, count) {
  const keyed = words.map(
    (word) =>
      createHash("sha1")
        .update(name + word)
        .digest("hex") + word,
  );
  const chosen = keyed.sort().slice(0, count);
  const file = join(SCRATCH, `${name}.txt`);
  writeFileSync(file, chosen.map((word) => `${word.slice(40)}\n`).join(""));
  return file;
}

/**
 * @param {string} standard
 * @param {(string | number)[][]} rows
 */
function shareTable(standard, rows) {
  const shares = rows.map(([, score, best]) => Number(score) / Number(best));
  const mean = shares.reduce((sum, share) => sum + share) / shares.length;
  table(
    [`Case, ${values.seconds} s`, "Score", standard, "Share"],
    [
      ...rows.map((row, index) => [...row, shares[index]?.toFixed(2)]),
      ["Mean", "", "", mean.toFixed(3)],
    ],
  );
}

/** @param {string} name */
function listPath(name) {
  return join(ROOT, `benches/words/${name}.txt`);
}

/** @param {string} file */
function lines(file) {
  return readFileSync(file, "utf8").split("\n").filter(Boolean);
}
