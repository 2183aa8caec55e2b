/**
 * The next push from wherever the solver has got to. An embed has no wasm and holds one solution,
 * so once the solver has left that one, a small breadth-first search looks for another.
 */

import { DIRECTIONS, type Position, type Room } from "./rules.ts";

/** In cells walked: under a second, and enough for any level that the model draws. */
const MAX_WORK = 2_000_000;

/**
 * The position one push nearer to the end. If none is found, the latest earlier position from
 * which there is a way. Nothing if there is no such position either.
 */
export function hint(room: Room, from: Position, solution: string): Position | undefined {
  const search = new Search(room, solution);
  const next = search.next(from);
  if (next) return next;
  const trail = room.trail(from.moves);
  const beforePushes = trail.filter((_, index) => /[LURD]/.test(from.moves[index] ?? ""));
  return beforePushes.reverse().find((position) => search.next(position));
}

class Search {
  readonly #room: Room;
  /** Each position of the stored solution, with the boxes after its next push. */
  readonly #stored = new Map<string, string>();
  /** What a failed search has seen leads nowhere, so the searches of one hint share this. */
  readonly #seen = new Set<string>();
  #work = 0;

  constructor(room: Room, solution: string) {
    this.#room = room;
    const trail = room.trail(solution);
    for (const [index, position] of trail.entries()) {
      const next = trail[index + 1];
      if (next && next.boxes !== position.boxes) {
        this.#stored.set(key(position, room.walks(position)), layout(next));
      }
    }
  }

  /** The position after the first push of a shortest way from here, if one is found. */
  next(from: Position): Position | undefined {
    const walks = this.#room.walks(from);
    const [pushes, stored] = [this.#pushes(from, walks), this.#stored.get(key(from, walks))];
    if (stored) return pushes.find((position) => layout(position) === stored);

    const queue = pushes.map((first) => ({ first, position: first }));
    for (const { first, position } of queue) {
      if (this.#room.isSolved(position)) return first;
      if (this.#work > MAX_WORK) return;
      const reach = this.#room.walks(position);
      const name = key(position, reach);
      this.#work += reach.size + position.boxes.length;
      if (this.#seen.has(name)) continue;
      this.#seen.add(name);
      for (const next of this.#pushes(position, reach)) queue.push({ first, position: next });
    }
  }

  /** Every push but those into a corner that is no goal. */
  #pushes({ boxes, moves }: Position, walks: Map<number, string>): Position[] {
    const room = this.#room;
    const isHeld = (cell: number, stride: number): boolean =>
      room.isWall(cell - stride) || room.isWall(cell + stride);
    return boxes.flatMap((box) =>
      DIRECTIONS.flatMap((direction) => {
        const [player, to] = [room.next(box, direction, -1), room.next(box, direction)];
        const walk = walks.get(player);
        const isLost = isHeld(to, 1) && isHeld(to, room.columns) && !room.goals.includes(to);
        if (walk === undefined || isLost) return [];
        return room.step({ player, boxes, moves: moves + walk }, direction) ?? [];
      }),
    );
  }
}

const layout = ({ boxes }: Position): string => `${[...boxes].sort((a, b) => a - b)}`;

/** Positions are the same if the player can walk from one to the other. */
const key = (position: Position, walks: Map<number, string>): string =>
  `${Math.min(...walks.keys())}:${layout(position)}`;
