// Measures Sudoku in a release build, and prints Markdown tables.
//
//   node benches/sudoku.mjs make            processor time a puzzle, beside Debian's qqwing
//   node benches/sudoku.mjs solve FILE...   puzzles that need no assumption, forks, and grade against rating
//
// A line of a FILE is a puzzle, or a hash, a puzzle and a rating.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { fail } from "../tools/lib/shell.mjs";
import { MASUME } from "./release.mjs";
import { median, table } from "./report.mjs";

/** Each level with the one of qqwing's that asks for the same reasoning. */
const LEVELS = { easy: "simple", medium: "easy", hard: "intermediate", expert: "expert" };
const [OURS, THEIRS] = [3000, 300];

const [part, ...files] = process.argv.slice(2);
if (part === "make") measureMaking();
else if (part === "solve") measureSolving();
else fail("name a part: make or solve");

/**
 * @param {string} program
 * @param {string[]} flags
 * @param {string} [input]
 */
function linesOf(program, flags, input) {
  const output = execFileSync(program, flags, { input, encoding: "utf8", maxBuffer: 2 ** 29 });
  return output.trim().split("\n");
}

/**
 * The puzzles that a command prints, and its user time for each, in microseconds.
 * @param {string} program
 * @param {string} flags
 */
function timed(program, flags) {
  const lines = linesOf("bash", ["-c", `TIMEFORMAT=%U; { time "$0" ${flags}; } 2>&1`, program]);
  const seconds = Number(lines.pop()?.replace(",", "."));
  const givens = lines.join("").replaceAll(".", "").length / lines.length;
  return { lines, time: (1e6 * seconds) / lines.length, givens: givens.toFixed(1) };
}

function measureMaking() {
  const rows = Object.entries(LEVELS).map(([level, peer]) => {
    const ours = timed(MASUME, `sudoku make --level ${level} --count ${OURS} --seed 1`);
    const theirs = timed("qqwing", `--generate ${THEIRS} --difficulty ${peer} --one-line`);
    const sample = `${ours.lines.slice(0, THEIRS).join("\n")}\n`;
    const judged = linesOf("qqwing", ["--solve", "--stats", "--csv"], sample);
    const agreed = judged.filter((line) => line.toLowerCase().includes(`,${peer},`)).length;
    return [
      `${level} / ${peer}`,
      `${ours.time.toFixed(0)} µs`,
      `${theirs.time.toFixed(0)} µs`,
      `${(theirs.time / ours.time).toFixed(0)}×`,
      `${ours.givens} / ${theirs.givens}`,
      `${((100 * agreed) / THEIRS).toFixed(0)}%`,
    ];
  });
  table(["Level", "Masume", "qqwing", "Ratio", "Givens", "qqwing gives ours that level"], rows);
}

function measureSolving() {
  /** @type {[number[], number[]]} */
  const [grades, ratings] = [[], []];
  const rows = files.map((file) => {
    const texts = readFileSync(file, "utf8").trim().split("\n");
    const columns = ["seven", "all"].flatMap((rules) => {
      const flags = ["sudoku", "solve", file, "--rules", rules, "--format", "json"];
      const forks = linesOf(MASUME, flags).map((line, index) => {
        const [{ assumptions, grade }, rating] = [JSON.parse(line), texts[index]?.split(/\s+/)[2]];
        if (rules === "all" && rating) {
          grades.push(grade);
          ratings.push(Number(rating));
        }
        return assumptions;
      });
      return [
        forks.filter((count) => count === 0).length,
        `${median(forks)} (${Math.max(...forks)})`,
      ];
    });
    return [basename(file), texts.length, ...columns];
  });
  const forks = "Forks: median (most)";
  table(["File", "Puzzles", "Seven rules finish", forks, "All rules finish", forks], rows);
  if (grades.length > 1) {
    const correlation = pearson(ranks(grades), ranks(ratings)).toFixed(3);
    console.log(
      `\nSpearman's correlation of grade and rating over ${grades.length}: ${correlation}`,
    );
  }
}

/** Ties share the mean of their ranks. The ranks' mean is 0. @param {number[]} numbers */
function ranks(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b);
  return numbers.map(
    (own) => (sorted.indexOf(own) + sorted.lastIndexOf(own) - sorted.length + 1) / 2,
  );
}

/**
 * Of two series whose means are 0.
 * @param {number[]} a
 * @param {number[]} b
 */
function pearson(a, b) {
  /** @type {(x: number[], y: number[]) => number} */
  const dot = (x, y) => x.reduce((sum, own, index) => sum + own * (y[index] ?? 0), 0);
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}
