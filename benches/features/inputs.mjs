// The inputs, drawn from a seed, so that nothing has been tuned for them.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, ROOT } from "../../tools/lib/shell.mjs";
import { masume, SCRATCH } from "../release.mjs";

/** @typedef {{ word: string, reading: string, clue: string }} Entry */

const MAX_SIDE = 30;
/** More would not fit on the largest board. */
const MAX_LESSON = 100;
const [MAX_PUZZLES, MAX_LEVELS] = [500, 100];

const [ENGLISH, JAPANESE] = [lexicon("en"), lexicon("ja")];

export class Inputs {
  /** What the command line has made, by file name. @type {Set<string>} */
  #made = new Set();
  #draws = 0;

  /**
   * @param {number} times how much larger than usual, as far as the product's limits allow
   * @param {string} seed
   * @param {string} [sudokuFile]
   */
  constructor(times, seed, sudokuFile) {
    this.seed = seed;
    this.sudokuFile = sudokuFile;
    this.folder = join(SCRATCH, `times-${times}`);
    mkdirSync(this.folder, { recursive: true });

    /** It is the cells that grow with `times`. */
    this.side = Math.min(Math.round(9 * Math.sqrt(times)), MAX_SIDE);
    this.words = this.#coin(200 * times);
    this.lesson = this.words.slice(0, Math.min(10 * times, MAX_LESSON));
    const inKanji = JAPANESE.filter(({ word }) => /^\p{sc=Han}+$/u.test(word));
    this.kanji = Array.from(
      { length: 40 * times },
      () => this.#pick(inKanji).word + this.#pick(inKanji).word,
    );
    this.text = "";
    while (this.text.length < 2000 * times) {
      const { word, clue } = this.#pick(JAPANESE);
      this.text += `${word}は、${clue}。\n`;
    }
    this.text = this.text.slice(0, 2000 * times);
    this.puzzleCount = Math.min(12 * times, MAX_PUZZLES);
    this.levelCount = Math.min(6 * times, MAX_LEVELS);
  }

  /** The list as it comes out of a word processor. */
  get pasted() {
    return this.words.map(({ word, clue }, index) => `${index + 1}. ${word}: ${clue}\n`).join("");
  }

  get pastedFile() {
    return this.#file("pasted.txt", () => this.pasted);
  }

  get csvFile() {
    return this.#file("list.csv", () => csv(this.words));
  }

  get lessonFile() {
    return this.#file("lesson.csv", () => csv(this.lesson));
  }

  get kanjiFile() {
    return this.#file("kanji.txt", () => this.kanji.join("\n"));
  }

  get textFile() {
    return this.#file("text.txt", () => this.text);
  }

  /** A saved crossword of `words`. */
  get crosswordFile() {
    const flags = ["--size", this.side, "--work=300000", "--format=document"];
    return this.#file("crossword.json", () => masume("crossword", this.csvFile, ...flags));
  }

  /** That crossword as a program gets it. @returns {import("#wasm/core").Report} */
  get report() {
    const make = () => masume("render", this.crosswordFile, "--format=json");
    return JSON.parse(readFileSync(this.#file("report.json", make), "utf8"));
  }

  /** A word of that crossword that another could replace. */
  get placed() {
    const replaceable = (/** @type {string} */ word) =>
      masume("edit", this.crosswordFile, "replacements", word).trim();
    const find = () => this.report.entries.map(({ answer }) => answer).find(replaceable);
    const make = () => find() ?? fail("No word of the grid can be replaced: try another seed.");
    return readFileSync(this.#file("placed.txt", make), "utf8");
  }

  get link() {
    return masume("render", this.crosswordFile, "--format=link", "--address=https://example.org/");
  }

  /** That crossword before it has a grid. @param {Entry[]} [entries] the start of `words` */
  unsolvedFile(entries = this.words) {
    return this.#changed(`unsolved-${entries.length}.json`, this.crosswordFile, ({ words }) => ({
      words: words.slice(0, entries.length),
      puzzle: undefined,
    }));
  }

  get puzzlesFile() {
    const flags = ["--level=expert", "--count", this.puzzleCount, "--seed", this.seed];
    return this.#file("sudoku.txt", () =>
      this.sudokuFile
        ? lines(this.sudokuFile).slice(0, this.puzzleCount).join("\n")
        : masume("sudoku", "make", ...flags),
    );
  }

  /** Those puzzles as a saved set. @param {"pages" | "worked"} layout */
  sudokuSetFile(layout) {
    const make = () => masume("sudoku", "solve", this.puzzlesFile, "--format=document");
    return this.#changed(`sudoku-${layout}.json`, this.#file("sudoku.json", make), () => ({
      layout,
    }));
  }

  get levelsFile() {
    const flags = ["--count", this.levelCount, "--seed", this.seed];
    return this.#file("levels.xsb", () => masume("sokoban", "make", ...flags));
  }

  get sokobanSetFile() {
    const make = () => masume("sokoban", "solve", this.levelsFile, "--format=document");
    return this.#file("sokoban.json", make);
  }

  /**
   * @param {string} name
   * @param {() => string} make
   */
  #file(name, make) {
    const path = join(this.folder, name);
    if (!this.#made.has(name)) writeFileSync(path, make());
    this.#made.add(name);
    return path;
  }

  /**
   * A saved document with some of its fields replaced.
   * @param {string} name
   * @param {string} file
   * @param {(document: { words: unknown[] }) => object} fields
   */
  #changed(name, file, fields) {
    return this.#file(name, () => {
      const document = JSON.parse(readFileSync(file, "utf8"));
      return JSON.stringify({ ...document, ...fields(document) });
    });
  }

  /**
   * Distinct words, each the head of one real word on the tail of another. They have the letters
   * of English, and there are as many as are wanted.
   * @param {number} count
   */
  #coin(count) {
    /** @type {Map<string, Entry>} */
    const coined = new Map();
    while (coined.size < count) {
      const [head, tail] = [this.#pick(ENGLISH), this.#pick(ENGLISH)];
      const word =
        head.word.slice(0, head.word.length >> 1) + tail.word.slice(tail.word.length >> 1);
      if (/^[a-z]{3,}$/.test(word)) coined.set(word, { ...tail, word });
    }
    return [...coined.values()];
  }

  /** @param {Entry[]} entries */
  #pick(entries) {
    const hash = createHash("sha1")
      .update(`${this.seed} ${this.#draws++}`)
      .digest();
    return /** @type {Entry} */ (entries[hash.readUInt32BE() % entries.length]);
  }
}

/** How good a grid is for each goal. `#` is black. @type {Record<"white" | "cells" | "own", (grid: string[], inputs: Inputs) => number>} */
export const QUALITY = {
  white: (grid) => grid.join("").replaceAll("#", "").length,
  cells: (grid) => grid.join("").length,
  own(grid, { lesson }) {
    const columns = [...(grid[0] ?? "")].map((_, at) => grid.map((row) => row[at]).join(""));
    const runs = new Set([...grid, ...columns].flatMap((line) => line.toLowerCase().split("#")));
    return lesson.filter(({ word }) => runs.has(word)).length;
  },
};

/** As a spreadsheet saves it. @param {Entry[]} entries */
function csv(entries) {
  const rows = entries.map(({ word, clue }) => `${word},"${clue.replaceAll('"', '""')}"\r\n`);
  return `\uFEFFWord,Clue\r\n${rows.join("")}`;
}

/** @param {string} language */
function lexicon(language) {
  const rows = lines(join(ROOT, `data/lexicon-${language}.tsv`)).slice(1);
  return rows.map((row) => {
    const [word = "", reading = "", clue = ""] = row.split("\t");
    return { word, reading, clue };
  });
}

/** @param {string} file */
function lines(file) {
  return readFileSync(file, "utf8").trim().split("\n");
}
