/**
 * A crossword being solved, as immutable values. Cells are indices, row by row.
 *
 * The cursor is always on a cell of `entry`.
 */

import type { Direction, PlayableCrossword, PlayableEntry } from "#wasm/core";

/** Starter letters are `given`. A cell marked anything but `wrong` can no longer be changed. */
export type Mark = "wrong" | "right" | "revealed" | "given";
export type Scope = "letter" | "word" | "all";

interface Square {
  letter: string;
  mark?: Mark;
}

export interface Game {
  puzzle: PlayableCrossword;
  squares: Square[];
  entry: PlayableEntry;
  cell: number;
  /** The cells typed into since the cursor was last put somewhere. Backspace retraces them. */
  trail: number[];
  /** Whether Check or Reveal was used. Undo does not take that back. */
  assisted: boolean;
  /** The game as it was before the last change to its squares. */
  before?: Game;
}

const EMPTY: Square = { letter: "" };

const locked = ({ mark }: Square): boolean => mark !== undefined && mark !== "wrong";

export const squareAt = (game: Game, cell: number): Square => game.squares[cell] ?? EMPTY;

export const lettersAt = (game: Game, cells: number[]): string[] =>
  cells.map((cell) => squareAt(game, cell).letter);

export const isSolved = ({ puzzle, squares }: Game): boolean =>
  squares.every(({ letter }, cell) => letter === puzzle.solution[cell]);

export const isFull = ({ puzzle, squares }: Game): boolean =>
  squares.every(({ letter }, cell) => letter || !puzzle.solution[cell]);

export function start(puzzle: PlayableCrossword): Game {
  const [entry] = puzzle.entries;
  const cell = entry?.cells[0];
  if (!entry || cell === undefined) throw new Error("the puzzle has no entries");
  const squares = puzzle.solution.map(
    (letter, index): Square =>
      puzzle.starters.includes(index) ? { letter, mark: "given" } : EMPTY,
  );
  return { puzzle, squares, entry, cell, trail: [], assisted: false };
}

// Moving

export const enter = (game: Game, entry: PlayableEntry, cell = entry.cells[0]): Game => ({
  ...game,
  entry,
  cell: cell ?? game.cell,
  trail: [],
});

export const crossing = ({ puzzle, entry, cell }: Game): PlayableEntry | undefined =>
  puzzle.entries.find((other) => other !== entry && other.cells.includes(cell));

export const turn = (game: Game): Game => enter(game, crossing(game) ?? game.entry, game.cell);

/** Puts the cursor on `cell`, facing `direction` if a word runs that way. */
export function select(game: Game, cell: number, direction = game.entry.direction): Game {
  const through = game.puzzle.entries.filter((entry) => entry.cells.includes(cell));
  const entry = through.find((entry) => entry.direction === direction) ?? through[0];
  return entry ? enter(game, entry, cell) : game;
}

/** An arrow key: turns if a word runs that way, or else moves to the next white cell in line. */
export function arrow(game: Game, direction: Direction, step: number): Game {
  if (direction !== game.entry.direction && crossing(game)) return turn(game);
  const { columns, solution } = game.puzzle;
  const stride = direction === "across" ? step : step * columns;
  const row = (cell: number): number => Math.floor(cell / columns);
  for (let cell = game.cell + stride; cell in solution; cell += stride) {
    if (direction === "across" && row(cell) !== row(game.cell)) break;
    if (solution[cell]) return select(game, cell, direction);
  }
  return game;
}

/** Goes `step` entries on in the order of the clues, round the end. */
export function skip(game: Game, step: number): Game {
  const { entries } = game.puzzle;
  const entry = entries.at((entries.indexOf(game.entry) + step) % entries.length);
  return enter(game, entry ?? game.entry);
}

// Changing

/** Makes `next` one step that undo takes back, unless no square has changed. */
function record(game: Game, next: Game): Game {
  const same = next.squares.every(({ letter, mark }, cell) => {
    const old = squareAt(game, cell);
    return letter === old.letter && mark === old.mark;
  });
  return same ? { ...next, squares: game.squares } : { ...next, before: game };
}

function write(game: Game, cell: number, letter: string): Game {
  if (locked(squareAt(game, cell))) return game;
  return { ...game, squares: game.squares.map((old, at) => (at === cell ? { letter } : old)) };
}

function backspace(game: Game): Game {
  const { entry, trail } = game;
  const square = squareAt(game, game.cell);
  const behind = entry.cells[entry.cells.indexOf(game.cell) - 1];
  const cell = trail.at(-1) ?? (square.letter && !locked(square) ? game.cell : behind) ?? game.cell;
  return write({ ...game, cell, trail: trail.slice(0, -1) }, cell, "");
}

/** Where `count` letters that arrive together go: a whole word from its start, else the cursor. */
export function landing({ entry: { cells }, cell }: Game, count: number): number[] {
  return count === cells.length ? cells : cells.slice(cells.indexOf(cell)).slice(0, count);
}

/** Takes back `erased` letters, then writes `letters`. The cursor never leaves the word. */
export function edit(game: Game, erased: number, letters: string[]): Game {
  if (isSolved(game)) return game;
  const { cells } = game.entry;
  let next = game;
  for (let count = 0; count < erased; count++) next = backspace(next);
  for (const [index, cell] of landing(next, letters.length).entries()) {
    next = {
      ...write(next, cell, letters[index] ?? ""),
      cell: cells[cells.indexOf(cell) + 1] ?? cell,
      trail: [...next.trail.filter((earlier) => earlier < cell), cell],
    };
  }
  return record(game, next);
}

/** The Delete key: empties the cell and stays on it. */
export const blank = (game: Game): Game =>
  isSolved(game) ? game : record(game, write({ ...game, trail: [] }, game.cell, ""));

export function cellsIn(game: Game, scope: Scope): number[] {
  if (scope === "all") return [...game.squares.keys()];
  return scope === "word" ? game.entry.cells : [game.cell];
}

function assist(game: Game, scope: Scope, judge: (old: Square, answer: string) => Square): Game {
  const squares = [...game.squares];
  for (const cell of cellsIn(game, scope)) {
    const [square, answer] = [squareAt(game, cell), game.puzzle.solution[cell]];
    if (answer && !locked(square)) squares[cell] = judge(square, answer);
  }
  const next = record(game, { ...game, squares, trail: [] });
  return next.squares === game.squares ? next : { ...next, assisted: true };
}

export const check = (game: Game, scope: Scope): Game =>
  assist(game, scope, ({ letter }, answer) =>
    letter ? { letter, mark: letter === answer ? "right" : "wrong" } : EMPTY,
  );

export const reveal = (game: Game, scope: Scope): Game =>
  assist(game, scope, ({ letter }, answer) => ({
    letter: answer,
    mark: letter === answer ? "right" : "revealed",
  }));

export const clear = (game: Game): Game =>
  record(game, { ...start(game.puzzle), assisted: game.assisted });

export const undo = (game: Game): Game =>
  game.before ? { ...game.before, trail: [], assisted: game.assisted } : game;

// Saving

/** Solvers' browsers hold this shape, so it may only grow. */
export const saved = ({ squares, assisted }: Game): Pick<Game, "squares" | "assisted"> => ({
  squares,
  assisted,
});

/** Takes up what `saved` gave. Anything else leaves the game as it is. */
export function restore(game: Game, stored: unknown): Game {
  const { squares, assisted } = (stored ?? {}) as Partial<Game>;
  const sound =
    Array.isArray(squares) &&
    squares.length === game.squares.length &&
    squares.every((square) => typeof square?.letter === "string");
  return sound ? record(game, { ...game, squares, trail: [], assisted: assisted === true }) : game;
}
