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

export interface Diagnosis {
    /**
     * It is proved that the problem has no grid.
     */
    impossible: boolean;
    /**
     * Must-use words that are proved not to fit together. Empty if nothing was proved, or if the
     * other demands are impossible by themselves.
     */
    clash: string[];
    /**
     * A grid was found without each word of the clash, so none of them is there by chance.
     */
    minimal: boolean;
    /**
     * The fewest rows and columns, both grown alike, at which a grid was found. None is sought
     * when cells are fixed, as they belong to one size.
     */
    size?: [number, number];
    /**
     * Every size between the problem's and that one is proved to have no grid.
     */
    smallest: boolean;
}

export type Engine = "auto" | "sat" | "search";

/**
 * Chooses how letters fold, and the wording of a sheet.
 */
export type Language = "ja" | "en" | "de" | "fr" | "es";

/**
 * Named after the reasoning that a puzzle needs.
 */
export type Level = "easy" | "medium" | "hard" | "expert";

export interface Report {
    /**
     * Rows of folded letters; `#` is a black square and `_` is outside the shape.
     */
    grid: string[];
    /**
     * White cells less the penalty for each black pair.
     */
    score: number;
    white: number;
    blackPairs: number;
    /**
     * Whether it was proved that no grid is better.
     */
    optimal: boolean;
    entries: Clue[];
    /**
     * The cell of each letter of the keyword.
     */
    keyword: Position[];
    /**
     * The cells whose letters a skeleton puzzle gives away.
     */
    starters: Position[];
    /**
     * The list's words that are not in the grid, in the list's order.
     */
    unused: LeftOut[];
}

/**
 * What to ask of a crossword, as people type it: words are not yet folded.
 */
export interface Settings {
    /**
     * Rows and columns, as 9 or 7x11; 9 unless a board says otherwise
     */
    size?: string | undefined;
    /**
     * What two touching black squares cost, in white cells; 1 by default
     */
    penalty?: number | undefined;
    rules?: Rules;
    /**
     * Make the black squares look the same after a half turn
     */
    symmetric?: boolean;
    /**
     * Use no shorter word
     */
    minLength?: number | undefined;
    /**
     * Words that must be used; repeat the option, or part them with commas
     */
    require?: string[];
    /**
     * Words that are worth a few white cells
     */
    prefer?: string[];
    /**
     * Words to leave out, from the list or from the filler
     */
    exclude?: string[];
    /**
     * Use every word, in the smallest grid
     */
    fitAll?: boolean;
    /**
     * Use every word, in the smallest grid that is nearly square and so suits a page
     */
    pageShape?: boolean;
    /**
     * A prize answer, spelled by marked cells of different words
     */
    keyword?: string | undefined;
    /**
     * The outline of the board, at 5x5 or more. With every word, the smallest that holds them
     */
    shape?: Shape | undefined;
    /**
     * Rows of cells: `.` free, `#` black, `_` outside the shape, `?` any letter, or a letter
     */
    board?: string[];
    /**
     * Words at fixed places, as WORD,ROW,COLUMN,across or down, counted from 1
     */
    pin?: string[];
    /**
     * Fill the gaps with everyday words of this language, ja or en
     */
    filler?: Language | undefined;
    /**
     * Keep the filler to words for children
     */
    easy?: boolean;
    /**
     * List the words by length in place of clues, and give away as few letters as will do
     */
    skeleton?: boolean;
}

export interface SudokuReport {
    puzzle: string;
    solution: string;
    /**
     * The forks of the complete chart.
     */
    assumptions: number;
    grade: number;
    level?: Level;
    /**
     * Of every branch, depth first.
     */
    steps: ReportedStep[];
    branches: ReportedBranch[];
}

export interface Clue {
    number: number;
    direction: Direction;
    cells: Position[];
    /**
     * Folded, kana as hiragana.
     */
    answer: string;
    /**
     * As the author wrote it.
     */
    spelling: string;
    clue: string;
    /**
     * The kana of a word written in kanji; otherwise empty.
     */
    reading: string;
    /**
     * Such as `3,5`. Empty for kana, which have none.
     */
    enumeration: string;
    /**
     * Whether the word is from the lexicon.
     */
    filler: boolean;
}

/**
 * Row and column, from 0.
 */
export type Position = [number, number];

export interface LeftOut {
    answer: string;
    spelling: string;
    reason: Status;
}

export type Rules = "relaxed" | "japanese";

export type Shape = "heart" | "diamond" | "circle" | "island" | "photo";

export interface ReportedStep {
    /**
     * The label of its branch.
     */
    branch: string;
    technique: Technique;
    rule?: number;
    place?: Candidate;
    remove: Candidate[];
    evidence: Candidate[];
    units: Unit[];
    text: string;
}

export interface ReportedBranch {
    label: string;
    end: End;
}

export type Direction = "across" | "down";

export type Status = "used" | "unused" | "excluded" | "too-long" | "too-short" | "cannot-cross" | "duplicate" | "needs-reading";

/**
 * From the easiest to see. The first seven are the numbered rules.
 */
export type Technique = "hidden-single-in-box" | "hidden-single-in-line" | "naked-single" | "pointing" | "claiming" | "naked-pair-in-box" | "naked-pair-in-line" | "x-wing" | "hidden-pair" | "naked-triple" | "swordfish" | "hidden-triple" | "xy-wing" | "xyz-wing" | "unique-rectangle" | "chain" | "assumption";

export interface Candidate {
    cell: number;
    digit: number;
}

/**
 * Each is counted from 0, and boxes row by row.
 */
export type Unit = { box: number } | { row: number } | { column: number };

export type End = "solved" | "fork" | { contradiction: Contradiction };

/**
 * Why a sheet cannot be completed.
 */
export type Contradiction = { cause: "no-digit"; cell: number } | { cause: "no-place"; unit: Unit; digit: number };

