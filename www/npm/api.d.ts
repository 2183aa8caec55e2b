// The package's types. The build puts those that come from Rust in place of this import.

import type {
  Diagnosis,
  Engine,
  Language,
  Level,
  Report,
  Settings,
  SudokuReport,
} from "#wasm/core";

export interface ListedWord {
  word: string;
  /** The kana of a word written in kanji. */
  reading?: string;
  clue?: string;
}

export interface CrosswordOptions extends Omit<Settings, "size"> {
  /** The words, or the text of a word list in any layout that the command line reads. */
  words: readonly (string | ListedWord)[] | string;
  /** 9 for 9 × 9, or "7x11" for rows by columns. */
  size?: number | `${number}x${number}`;
  /** How letters fold. By default, ja for Japanese words and otherwise en. */
  language?: Language;
  /** Keep É, Ä and ß as letters of their own. */
  keepAccents?: boolean;
  /** Run this long, unless a grid is proved best. By default, until more time is unlikely to help. */
  seconds?: number;
  /** Work for each thread, about a million to the second. On one thread, the seed decides the grid. */
  work?: number;
  /** Another seed gives another grid. 0 by default. */
  seed?: number;
  /** By default one for each core, up to 8, or one with `work`. */
  threads?: number;
  engine?: Engine;
  /** Ends the run, and rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Makes an abort resolve with the best grid so far, if there is one. */
  keepBest?: boolean;
  /** Called with each better grid, and a few times a second. What it throws ends the run. */
  onProgress?: (progress: Progress) => void;
  /** Hears of whatever was left out or changed in reading the text of a list. */
  onNotice?: (message: string) => void;
}

export interface Progress {
  seconds: number;
  /** Missing until a grid has been found. */
  best?: Pick<Report, "grid" | "score">;
}

/** What the caller can put right. `message` says how. */
export class MasumeError extends Error {
  /** Such as "invalid-option", "keyword-letter", "impossible" or "not-found". */
  readonly code: string;
  /** When must-use words do not fit: which of them clash, and a size that holds them. */
  readonly diagnosis?: Diagnosis;
}

/** Makes the best crossword that it can, on worker threads, and gives the command line's JSON. */
export function makeCrossword(options: CrosswordOptions): Promise<Report>;

export type CrosswordEdit =
  /** Takes a word out, and repairs the grid around the gap. */
  | { action: "remove"; word: string }
  /** Puts another word in a word's place, changing nothing else. */
  | { action: "replace"; word: string; with: string }
  /** A clearly different grid. Each `seed` gives its own. */
  | { action: "another" };

/** Changes a puzzle that was made with these options. */
export function editCrossword(
  options: CrosswordOptions,
  puzzle: Pick<Report, "grid" | "keyword">,
  edit: CrosswordEdit,
): Promise<Report>;

/** The words that could stand in a word's place, the list's own first. */
export function findReplacements(
  options: CrosswordOptions,
  puzzle: Pick<Report, "grid" | "keyword">,
  word: string,
): Promise<string[]>;

export interface SokobanOptions {
  /** 1 by default. */
  count?: number;
  /** By the fewest pushes that solve a level. Any by default. */
  difficulty?: "easy" | "medium" | "hard";
  /** The same seed gives the same levels. A new one by default. */
  seed?: number;
  /** Cells that every level keeps: 8 lines of 8, with `?` for the model to fill in. */
  paint?: string;
  signal?: AbortSignal;
}

export interface MadeLevel {
  /** XSB. */
  rows: string[];
  /** LURD, with the fewest pushes. */
  solution: string;
  pushes: number;
  /** The one asked for, or the nearest that the painted cells gave. */
  difficulty: NonNullable<SokobanOptions["difficulty"]>;
}

export interface JudgedLevel {
  rows: string[];
  /** "undecided" when the level is too big for the search. */
  verdict: "solvable" | "unsolvable" | "undecided";
  solution?: string;
}

/** Draws distinct, solvable Sokoban levels on a worker thread. */
export function makeSokoban(options?: SokobanOptions): Promise<MadeLevel[]>;

/** Solves each level of an XSB text with the fewest pushes. */
export function solveSokoban(
  xsb: string,
  options?: { signal?: AbortSignal },
): Promise<JudgedLevel[]>;

export interface SudokuOptions {
  /** "easy" by default. */
  level?: Level;
  /** 1 by default. */
  count?: number;
  /** 9 by default. */
  size?: 4 | 6 | 9;
  symmetry?: "none" | "rotational" | "mirror";
  /** The same seed gives the same puzzles. A new one by default. */
  seed?: number;
  signal?: AbortSignal;
}

export interface ExplainOptions {
  /** "seven" by default. */
  rules?: "seven" | "all";
  /** Of the steps' text. "en" by default. */
  language?: "ja" | "en";
  /** M23 or r2c3. The first in Japanese by default, and the second in English. */
  notation?: "mgrw" | "rc";
  signal?: AbortSignal;
}

/** Makes Sudoku puzzles on a worker thread: a character a cell, with `.` for an empty one. */
export function makeSudoku(options?: SudokuOptions): Promise<string[]>;

/** Explains each puzzle of a text, and gives the command line's JSON. */
export function solveSudoku(text: string, options?: ExplainOptions): Promise<SudokuReport[]>;
