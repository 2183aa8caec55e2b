/** How the player and the boxes move. Moves are LURD: a letter a step, a capital for a push. */

export const DIRECTIONS = ["l", "u", "r", "d"] as const;
export type Direction = (typeof DIRECTIONS)[number];

export interface Position {
  player: number;
  /** Each box keeps its place in this list as it moves. */
  boxes: number[];
  /** What led here from the start. */
  moves: string;
}

export const pushesIn = (moves: string): number => moves.replace(/[lurd]/g, "").length;

/** What never moves. Cells are numbered row by row. */
export class Room {
  readonly columns: number;
  readonly goals: number[];
  readonly start: Position;
  readonly #tiles: string;

  constructor(rows: string[]) {
    this.columns = Math.max(...rows.map((row) => row.length));
    this.#tiles = rows.map((row) => row.padEnd(this.columns)).join("");
    const cells = (tile: RegExp): number[] =>
      [...this.#tiles.matchAll(tile)].map(({ index }) => index);
    this.goals = cells(/[.*+]/g);
    this.start = { player: this.#tiles.search(/[@+]/), boxes: cells(/[$*]/g), moves: "" };
  }

  isWall(cell: number): boolean {
    return (this.#tiles[cell] ?? "#") === "#";
  }

  next(cell: number, direction: Direction, steps = 1): number {
    const stride = direction === "l" || direction === "r" ? 1 : this.columns;
    return cell + (direction === "l" || direction === "u" ? -steps : steps) * stride;
  }

  /** Row and column. */
  place(cell: number): [number, number] {
    return [Math.floor(cell / this.columns), cell % this.columns];
  }

  isSolved({ boxes }: Position): boolean {
    return boxes.every((box) => this.goals.includes(box));
  }

  /** Nothing if the way is blocked. */
  step({ player, boxes, moves }: Position, direction: Direction): Position | undefined {
    const [to, beyond] = [this.next(player, direction), this.next(player, direction, 2)];
    if (this.isWall(to)) return;
    if (!boxes.includes(to)) return { player: to, boxes, moves: moves + direction };
    if (this.isWall(beyond) || boxes.includes(beyond)) return;
    const pushed = boxes.map((box) => (box === to ? beyond : box));
    return { player: to, boxes: pushed, moves: moves + direction.toUpperCase() };
  }

  /** The start, and the position after each move for as long as the moves are legal. */
  trail(moves: string): Position[] {
    const trail = [this.start];
    for (const letter of moves.toLowerCase()) {
      const direction = DIRECTIONS.find((known) => known === letter);
      const next = direction && this.step(trail.at(-1) ?? this.start, direction);
      if (!next) break;
      trail.push(next);
    }
    return trail;
  }

  after(moves: string): Position {
    return this.trail(moves).at(-1) ?? this.start;
  }

  /** A shortest walk to every cell that can be reached without a push. */
  walks({ player, boxes }: Position): Map<number, string> {
    const walks = new Map([[player, ""]]);
    for (const [cell, walk] of walks) {
      for (const direction of DIRECTIONS) {
        const to = this.next(cell, direction);
        if (!this.isWall(to) && !walks.has(to) && !boxes.includes(to)) {
          walks.set(to, walk + direction);
        }
      }
    }
    return walks;
  }
}
