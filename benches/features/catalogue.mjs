// The features, in the order of the table. page.mjs, npm.mjs and command.mjs say how each is used.

/** @import { Inputs } from "./inputs.mjs" */

/**
 * @typedef {object} Measure
 * @property {number} [time] In milliseconds.
 * @property {number} [longestTask] Of the page's main thread, in milliseconds.
 * @property {number} [busiestTask] The same, less the time spent waiting for a processor.
 * @property {number} [figure] What the feature's `figure` names.
 */

/**
 * @typedef {object} Description
 * @property {(inputs: Inputs) => string} [input] Missing where there is no larger one.
 * @property {string} [figure] A further result, with a row of its own.
 */

/** How long the solver runs for a figure of quality. */
export const SOLVING_SECONDS = 1;
export const RUN_BEFORE_STOP_MILLISECONDS = 500;

/** @type {(number: number, unit: string) => string} */
const count = (number, unit) => `${number.toLocaleString("en")} ${unit}`;
/** @satisfies {Record<string, (inputs: Inputs) => string>} */
const INPUTS = {
  list: ({ words }) => count(words.length, "words"),
  board: ({ words, side }) => count(words.length, `words, ${side}×${side}`),
  lesson: ({ lesson }) => count(lesson.length, "words"),
  kanji: ({ kanji }) => count(kanji.length, "words"),
  text: ({ text }) => count(text.length, "characters"),
  sudoku: ({ puzzleCount }) => count(puzzleCount, "puzzles"),
  sokoban: ({ levelCount }) => count(levelCount, "levels"),
};
const { list, board, lesson, kanji, text, sudoku, sokoban } = INPUTS;
const after = `after ${SOLVING_SECONDS} s`;

const ALL = {
  "Start-up, first visit": {},
  "Start-up": { input: board },
  "Start-up, CPU throttled 4×": { input: board },
  "Read a pasted list": { input: list },
  "Read a CSV file": { input: list },
  "Suggest readings": { input: kanji },
  "Text to list": { input: text },
  "Pack the grid: first grid": { input: board, figure: `white cells ${after}` },
  "Use all my words: first grid": { input: lesson, figure: `cells ${after}` },
  "Add everyday words: first grid": { input: lesson, figure: `own words ${after}` },
  "First grid, solver not yet loaded": { input: board },
  "A run that ends by itself": { figure: "white cells" },
  Stop: { input: board },
  "Remove a word": { input: board },
  "List replacements": { input: board },
  "Type a clue, each key": { input: board },
  "Type in the word table, each key": { input: board },
  "Type on the sheet, each key": { input: board },
  Preview: { input: board },
  "Print to PDF": { input: board },
  "Export SVG": { input: board },
  "Export PNG": { input: board },
  "Export the clues": { input: board },
  "Export CSV": { input: list },
  "Export a link": { input: board },
  "Export a web page": { input: board },
  "Export ipuz": { input: board },
  "Export xd": { input: board },
  "Export puz": { input: board },
  "Save a file": { input: board },
  "Open a file": { input: board },
  "Open a link": { input: board },
  "Type in the player, each key": { input: board },
  "Sudoku: make": { input: sudoku },
  "Sudoku: explain": { input: sudoku },
  "Sudoku: next step, each key": { input: sudoku },
  "Sudoku: preview": { input: sudoku },
  "Sudoku: type on the sheet, each key": { input: sudoku },
  "Sudoku: preview a worked solution": {},
  "Sudoku: type on a worked solution, each key": {},
  "Sokoban: make": { input: sokoban },
  "Sokoban: solve": { input: sokoban },
  "Sokoban: preview": { input: sokoban },
};

/** @typedef {keyof typeof ALL} Feature */

/** @type {Record<Feature, Description>} */
export const FEATURES = ALL;
