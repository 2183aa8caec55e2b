// Each feature on the command line. Times include starting the program.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { MASUME, masume } from "../release.mjs";
import { RUN_BEFORE_STOP_MILLISECONDS, SOLVING_SECONDS } from "./catalogue.mjs";
import { QUALITY } from "./inputs.mjs";

/** @import { Feature, Measure } from "./catalogue.mjs" */
/** @import { Inputs } from "./inputs.mjs" */

const FOR_A_WHILE = `--seconds=${SOLVING_SECONDS}`;

/** @type {Partial<Record<Feature, (inputs: Inputs) => Measure | Promise<Measure>>>} */
export const COMMAND = {
  "Start-up": () => timed("--version"),
  "Read a pasted list": ({ pastedFile }) => timed("words", pastedFile),
  "Read a CSV file": ({ csvFile }) => timed("words", csvFile),
  "Suggest readings": ({ kanjiFile }) => timed("words", kanjiFile, "--accept-readings"),
  "Text to list": ({ textFile }) => timed("terms", textFile, "--accept-readings"),
  // The command shows no grid before the last.
  "Pack the grid: first grid": (inputs) => ({
    figure: solve(inputs, "white", inputs.csvFile, "--size", inputs.side, FOR_A_WHILE).figure,
  }),
  "Use all my words: first grid": (inputs) => ({
    figure: solve(inputs, "cells", inputs.lessonFile, "--page-shape", FOR_A_WHILE).figure,
  }),
  "Add everyday words: first grid": (inputs) => {
    const flags = ["--size", inputs.side, "--filler=en", FOR_A_WHILE];
    return { figure: solve(inputs, "own", inputs.lessonFile, ...flags).figure };
  },
  "A run that ends by itself": (inputs) => solve(inputs, "white", inputs.csvFile),
  async Stop({ csvFile, side }) {
    const args = ["crossword", csvFile, `--size=${side}`, "--seconds=60"];
    const child = spawn(MASUME, args, { stdio: "ignore" });
    const ended = once(child, "exit");
    await setTimeout(RUN_BEFORE_STOP_MILLISECONDS);
    const started = performance.now();
    child.kill("SIGINT");
    await ended;
    return { time: performance.now() - started };
  },
  "Remove a word": ({ crosswordFile, placed }) => timed("edit", crosswordFile, "remove", placed),
  "List replacements": ({ crosswordFile, placed }) =>
    timed("edit", crosswordFile, "replacements", placed),
  Preview: render("html"),
  "Export SVG": render("svg"),
  "Export CSV": ({ csvFile }) => timed("words", csvFile, "--format=csv"),
  "Export a link": render("link", "--address=https://example.org/"),
  "Export a web page": render("play"),
  "Export ipuz": render("ipuz"),
  "Export xd": render("xd"),
  "Export puz": render("puz"),
  "Save a file": render("document"),
  "Open a file": render("text"),
  "Open a link": ({ link }) => timed("render", link),
  "Sudoku: make": ({ puzzleCount }) =>
    timed("sudoku", "make", "--level=expert", "--count", puzzleCount),
  "Sudoku: explain": ({ puzzlesFile }) => timed("sudoku", "solve", puzzlesFile, "--format=json"),
  "Sudoku: preview": (inputs) => timed("render", inputs.sudokuSetFile("pages"), "--format=html"),
  "Sudoku: preview a worked solution": (inputs) =>
    timed("render", inputs.sudokuSetFile("worked"), "--format=html"),
  "Sokoban: make": ({ levelCount }) =>
    timed("sokoban", "make", "--difficulty=medium", "--count", levelCount),
  "Sokoban: solve": ({ levelsFile }) => timed("sokoban", "solve", levelsFile),
  "Sokoban: preview": ({ sokobanSetFile }) => timed("render", sokobanSetFile, "--format=html"),
};

/** @param {unknown[]} args */
function timed(...args) {
  const started = performance.now();
  const printed = masume(...args);
  return { time: performance.now() - started, printed };
}

/**
 * @param {Inputs} inputs
 * @param {keyof typeof QUALITY} quality
 * @param {unknown[]} args
 */
function solve(inputs, quality, ...args) {
  const { time, printed } = timed("crossword", ...args, "--format=json");
  return { time, figure: QUALITY[quality](JSON.parse(printed).grid, inputs) };
}

/**
 * @param {string} format
 * @param {string[]} flags
 */
function render(format, ...flags) {
  return (/** @type {Inputs} */ { crosswordFile }) =>
    timed("render", crosswordFile, "--format", format, ...flags);
}
