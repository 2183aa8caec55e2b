/** One puzzle in play, as pure functions. */

import type { PlayableBoard } from "#wasm/core";

/** What is saved. Stored progress depends on these names. */
export interface Work {
  /** 0 in an empty cell. */
  digits: number[];
  /** Bit `n` is the pencil mark `n`. */
  marks: number[];
  assisted: boolean;
}

export const sideOf = ({ box }: PlayableBoard): number => box[0] * box[1];
export const isGiven = (board: PlayableBoard, cell: number): boolean => board.givens[cell] !== ".";

export function start(board: PlayableBoard): Work {
  const digits = [...board.givens].map((letter) => Number(letter) || 0);
  return { digits, marks: digits.map(() => 0), assisted: false };
}

/** Takes what is sound in `saved`, which may be anything. */
export function restore(board: PlayableBoard, saved: unknown): Work {
  const [fresh, work] = [start(board), saved as Partial<Work> | null | undefined];
  const upTo = (most: number, value = 0): number =>
    Number.isInteger(value) && value > 0 && value <= most ? value : 0;
  return {
    digits: fresh.digits.map((given, cell) => given || upTo(sideOf(board), work?.digits?.[cell])),
    marks: fresh.marks.map((_, cell) => upTo(2 << sideOf(board), work?.marks?.[cell])),
    assisted: work?.assisted === true,
  };
}

/** Whether two different cells share a row, column or box. */
export function arePeers(board: PlayableBoard, a: number, b: number): boolean {
  const [side, [height, width]] = [sideOf(board), board.box];
  const same = (of: (cell: number) => number): boolean => Math.floor(of(a)) === Math.floor(of(b));
  const inBox = same((cell) => cell / side / height) && same((cell) => (cell % side) / width);
  return a !== b && (inBox || same((cell) => cell / side) || same((cell) => cell % side));
}

/** A digit also rubs out that mark in the cell's peers. 0 erases the digit, or else the marks. */
export function write(board: PlayableBoard, work: Work, at: number, digit: number): Work {
  const held = work.digits[at];
  if (isGiven(board, at) || (digit === held && (digit > 0 || !work.marks[at]))) return work;
  const left = (marks: number, cell: number): number => {
    if (cell === at && !digit && !held) return 0;
    return arePeers(board, at, cell) ? marks & ~(1 << digit) : marks;
  };
  const digits = work.digits.map((own, cell) => (cell === at ? digit : own));
  return { ...work, digits, marks: work.marks.map(left) };
}

export function toggleMark(work: Work, at: number, digit: number): Work {
  if (work.digits[at]) return work;
  return {
    ...work,
    marks: work.marks.map((own, cell) => (cell === at ? own ^ (1 << digit) : own)),
  };
}

export const isWrong = (board: PlayableBoard, work: Work, cell: number): boolean =>
  work.digits[cell] !== 0 && work.digits[cell] !== Number(board.solution[cell]);

export const isSolved = (board: PlayableBoard, work: Work): boolean =>
  work.digits.join("") === board.solution;
