/** Holds a game for each level, turns what the solver does into moves, and draws the result. */

import type { PlayableSokoban } from "#wasm/core";
import { button, html } from "../dom.ts";
import type { Progress } from "../progress.ts";
import type { Host } from "../register.ts";
import { toolbar } from "../toolbar.ts";
import { Board } from "./board.ts";
import { Game } from "./game.ts";
import { hint } from "./hint.ts";
import { DIRECTIONS, type Direction, type Position, pushesIn } from "./rules.ts";
import { STRINGS, type Strings } from "./strings.ts";

const REPLAY_MILLISECONDS = 180;
const ARROWS: Record<string, Direction> = {
  ArrowLeft: "l",
  ArrowUp: "u",
  ArrowRight: "r",
  ArrowDown: "d",
};

export class SokobanView {
  readonly element: HTMLElement;
  readonly #host: Host;
  readonly #strings: Strings;
  readonly #games: Game[];
  readonly #progress: Progress | undefined;
  readonly #board: Board;
  readonly #toolbar: HTMLElement;
  readonly #picker = html("select");
  readonly #next: HTMLElement;
  readonly #tally = html("p", { class: "tally" });
  readonly #notice = html("p", { class: "notice", role: "status" });
  readonly #voice = html("p", { class: "unseen", "aria-live": "polite" });
  #game: Game;
  /** The timer of the solution's replay, for as long as it covers the game. */
  #replay: ReturnType<typeof setInterval> | undefined;

  constructor({ levels }: PlayableSokoban, host: Host) {
    const strings = STRINGS[host.language];
    this.#host = host;
    this.#strings = strings;
    this.#games = levels.map((level) => new Game(level));
    this.#progress = host.progress(JSON.stringify(levels.map(({ rows }) => rows)));
    this.#restore();
    this.#progress?.watch(() => {
      this.#restore();
      if (!this.#replay) this.#draw(this.#game.position);
    });
    const first = this.#games.find((game) => !game.solved) ?? this.#games[0];
    if (!first) throw new Error("there is no level");
    this.#game = first;

    this.#board = new Board({ swipe: (way) => this.#step(way), tap: (cell) => this.#tap(cell) });
    this.#board.element.setAttribute("aria-label", strings.board);
    this.#board.element.setAttribute("aria-describedby", "task");
    const commands = [
      { name: "reveal", label: strings.hint, run: () => this.#hint() },
      { name: "reveal", label: strings.replay, run: () => this.#showSolution() },
      { name: "undo", label: strings.undo, run: () => this.#undo() },
      { label: strings.restart, run: () => this.#restart() },
    ];
    this.#toolbar = toolbar(commands, () => this.#board.element.focus(), host.signal);
    this.#picker.append(...levels.map(() => html("option")));
    this.#picker.addEventListener("change", () =>
      this.#open(this.#games[this.#picker.selectedIndex]),
    );
    const goOn = (): void => {
      this.#open(this.#nextGame());
      this.#board.element.focus();
    };
    this.#next = button({ class: "next" }, goOn, strings.next);
    const picker = levels.length > 1 ? [html("label", {}, strings.level, this.#picker)] : [];
    this.element = html(
      "div",
      { class: "sokoban" },
      this.#toolbar,
      html("div", { class: "bar" }, ...picker, this.#tally, this.#next),
      this.#board.element,
      html("p", { id: "task" }, strings.task),
      this.#notice,
      this.#voice,
    );
    this.element.addEventListener("keydown", (event) => this.#hearKey(event));
    host.signal.addEventListener("abort", () => clearInterval(this.#replay));
    this.#open(first);
  }

  #restore(): void {
    const saved = this.#progress?.load();
    if (!Array.isArray(saved)) return;
    for (const [index, game] of this.#games.entries()) game.restore(saved[index]);
  }

  #open(game = this.#game): void {
    this.#game = game;
    this.#board.open(game.room, game.level.svg);
    this.#settle("");
  }

  /** The first unsolved level after this one, going round. */
  #nextGame(): Game | undefined {
    const at = this.#games.indexOf(this.#game);
    return [...this.#games.slice(at), ...this.#games].find((game) => !game.solved);
  }

  /** Letters go by their place on the keyboard too, for when an IME is on. */
  #hearKey(event: KeyboardEvent): void {
    const { key, code, target } = event;
    const is = (letter: string): boolean =>
      /^[a-z]$/i.test(key) ? key.toUpperCase() === letter : code === `Key${letter}`;
    const [direction, modified] = [ARROWS[key], event.ctrlKey || event.metaKey || event.altKey];
    if (target === this.#picker) return;
    if (is("Z") || key === "Backspace") this.#undo();
    else if (direction && !modified) this.#step(direction);
    else if (is("R") && !modified) this.#restart();
    else return;
    event.preventDefault();
  }

  #step(direction: Direction): void {
    this.#move(this.#game.room.step(this.#game.position, direction));
  }

  /** Walks to a cell, or pushes the box next to the player. */
  #tap(cell: number): void {
    const { room, position } = this.#game;
    const beside = DIRECTIONS.find((direction) => room.next(position.player, direction) === cell);
    this.#move(room.after(position.moves + (beside ?? room.walks(position).get(cell) ?? "")));
  }

  /** During a replay, a move only ends it. */
  #move(to: Position | undefined): void {
    this.#act((game) => this.#replay || game.solved || game.go(to));
  }

  #undo(): void {
    this.#act((game) => this.#replay || game.undo());
  }

  #restart(): void {
    const notice = this.#game.position.moves && this.#strings.restarted;
    this.#act((game) => game.go(game.room.start), notice);
  }

  #hint(): void {
    const { room, position, level, solved } = this.#game;
    if (solved) return;
    const to = hint(room, position, level.solution);
    const back = pushesIn(position.moves) - pushesIn(to?.moves ?? "");
    const notice = !to ? this.#strings.noHint : back > 0 ? this.#strings.rewound(back) : "";
    this.#game.assisted ||= to !== undefined;
    this.#act((game) => game.go(to), notice);
  }

  /** Plays it over the game, which stays as it is. */
  #showSolution(): void {
    const { room, level } = this.#game;
    this.#game.assisted ||= level.solution !== "";
    this.#act(() => {}, level.solution ? this.#strings.replaying : this.#strings.noHint);
    if (!level.solution) return;
    const frames = room.trail(level.solution);
    this.#replay = setInterval(() => {
      const frame = frames.shift();
      if (frame) this.#draw(frame);
      else clearInterval(this.#replay);
    }, REPLAY_MILLISECONDS);
  }

  #act(change: (game: Game) => unknown, notice = ""): void {
    const [game, wasSolved] = [this.#game, this.#game.solved];
    change(game);
    this.#progress?.save(this.#games.map((each) => each.save()));
    this.#settle(notice);
    this.#voice.textContent = this.#describe();
    if (!wasSolved && this.#games.every(({ solved }) => solved)) {
      this.#host.complete({ assisted: this.#games.some(({ assisted }) => assisted) });
    }
  }

  /** Ends any replay, and shows the game. */
  #settle(notice: string): void {
    clearInterval(this.#replay);
    this.#replay = undefined;
    this.#notice.textContent = notice || (this.#game.solved ? this.#strings.solved : "");
    this.#draw(this.#game.position);
  }

  #draw(position: Position): void {
    const { level, solved, canUndo } = this.#game;
    this.#board.show(position);
    this.#board.element.classList.toggle("solved", this.#game.room.isSolved(position));
    const pushes = pushesIn(position.moves);
    this.#tally.textContent = this.#strings.tally(pushes, pushesIn(level.solution));
    this.#toolbar.querySelector(".undo")?.setAttribute("aria-disabled", `${!canUndo}`);
    this.#next.hidden = !solved || !this.#nextGame();
    for (const [index, option] of [...this.#picker.options].entries()) {
      option.text = `${index + 1} / ${this.#games.length}${this.#games[index]?.solved ? " ✓" : ""}`;
      option.selected = this.#games[index] === this.#game;
    }
  }

  /** The position in words, for a screen reader. */
  #describe(): string {
    const [{ room, position }, strings] = [this.#game, this.#strings];
    const place = (cell: number): string => {
      const [row, column] = room.place(cell);
      return strings.place(row + 1, column + 1);
    };
    const walls = DIRECTIONS.filter((side) => room.isWall(room.next(position.player, side)));
    return [
      place(position.player),
      ...(walls.length ? [`${strings.walls}: ${walls.map((side) => strings.sides[side])}`] : []),
      `${strings.boxes}: ${position.boxes.map(place)}`,
      `${strings.goals}: ${room.goals.map(place)}`,
    ].join(". ");
  }
}
