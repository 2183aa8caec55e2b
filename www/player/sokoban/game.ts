/** One level as it is being played. */

import type { PlayableLevel } from "#wasm/core";
import { type Position, Room } from "./rules.ts";

export class Game {
  readonly level: PlayableLevel;
  readonly room: Room;
  position: Position;
  /** Whether a hint or the solution was shown. */
  assisted = false;
  /** Where each action began, so that a walk, a hint or a restart is undone as one. */
  #past: Position[] = [];

  constructor(level: PlayableLevel) {
    this.level = level;
    this.room = new Room(level.rows);
    this.position = this.room.start;
  }

  get solved(): boolean {
    return this.room.isSolved(this.position);
  }

  get canUndo(): boolean {
    return this.#past.length > 0 || this.position.moves !== "";
  }

  go(to: Position | undefined): void {
    if (!to || to.moves === this.position.moves) return;
    this.#past.push(this.position);
    this.position = to;
  }

  /** Moves from an earlier visit are undone one at a time. */
  undo(): void {
    this.position = this.#past.pop() ?? this.room.after(this.position.moves.slice(0, -1));
  }

  /** Stored by users' browsers: later releases must read it. */
  save(): [moves: string, assisted: boolean] {
    return [this.position.moves, this.assisted];
  }

  /** Takes what it can from anything. */
  restore(saved: unknown): void {
    const [moves, assisted] = Array.isArray(saved) ? saved : [];
    if (typeof moves !== "string" || moves === this.position.moves) return;
    this.position = this.room.after(moves);
    this.assisted = assisted === true;
    this.#past = [];
  }
}
