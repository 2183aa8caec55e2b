/** The set of puzzles, and the one that is in play. */

import type { PlayableBoard, PlayableSudoku } from "#wasm/core";
import { button, html } from "../dom.ts";
import { readPicture } from "../picture.ts";
import type { Progress } from "../progress.ts";
import type { Host } from "../register.ts";
import { toolbar } from "../toolbar.ts";
import * as rules from "./game.ts";
import { STRINGS } from "./strings.ts";

export function sudokuView({ boards }: PlayableSudoku, host: Host): HTMLElement {
  const stage = html("div");
  // A board is built when it is first shown, and then keeps its history.
  const views: HTMLElement[] = [];
  const show = (index: number): void => {
    views[index] ??= new BoardView(boards[index] as PlayableBoard, index, host).element;
    stage.replaceChildren(views[index]);
  };
  show(0);
  if (boards.length === 1) return stage;
  const options = boards.map((_, index) => html("option", {}, `${index + 1} / ${boards.length}`));
  const chooser = html("select", {}, ...options);
  chooser.addEventListener("change", () => show(chooser.selectedIndex));
  const label = html("label", { class: "chooser" }, STRINGS[host.language].puzzle, chooser);
  return html("div", {}, label, stage);
}

class BoardView {
  readonly element: HTMLElement;
  readonly #board: PlayableBoard;
  readonly #side: number;
  readonly #strings: (typeof STRINGS)["en"];
  readonly #complete: () => void;
  readonly #progress: Progress | undefined;
  readonly #cells: HTMLElement[];
  readonly #pencil: HTMLElement;
  readonly #toolbar: HTMLElement;
  readonly #notice = html("p", { class: "notice", role: "status" });
  #work: rules.Work;
  #history: rules.Work[] = [];
  /** The cells that Check found wrong, until they change. */
  #flagged: number[] = [];
  #cursor: number;
  #pencilling = false;

  constructor(board: PlayableBoard, index: number, host: Host) {
    const [strings, side] = [STRINGS[host.language], rules.sideOf(board)];
    [this.#board, this.#side, this.#strings] = [board, side, strings];
    this.#complete = () => host.complete({ assisted: this.#work.assisted, puzzle: index + 1 });
    this.#progress = host.progress(`sudoku ${board.givens}`);
    this.#work = rules.restore(board, this.#progress?.load());
    this.#progress?.watch(() => {
      this.#work = rules.restore(board, this.#progress?.load());
      this.#draw();
    });
    this.#cursor = Math.max(0, board.givens.indexOf("."));

    this.#cells = [...board.givens].map((_, cell) => button({}, () => this.#go(cell)));
    const grid = html("div", { class: "cells", role: "group", "aria-label": strings.grid });
    grid.append(...this.#cells);
    grid.addEventListener("keydown", (event) => this.#press(event));

    const keys = Array.from({ length: side }, (_, digit) =>
      button({}, () => this.#enter(digit + 1, this.#pencilling), `${digit + 1}`),
    );
    this.#pencil = button({}, () => this.#togglePencil(), strings.pencil);
    const erase = button({}, () => this.#enter(0, false), strings.erase);
    const pad = html(
      "div",
      { class: "pad" },
      html("p", {}, board.caption),
      html("div", { class: "digits" }, ...keys),
      html("div", { class: "tools" }, this.#pencil, erase),
      html("p", { class: "help" }, strings.help),
    );
    // A press on the pad leaves the focus in the grid, so that typing goes on there.
    pad.addEventListener("mousedown", (event) => event.preventDefault());

    this.#toolbar = this.#makeToolbar(host.signal);
    const main = html(
      "div",
      { class: "main" },
      html("div", { class: "board" }, grid, readPicture(board.svg)),
      pad,
    );
    this.element = html("div", { class: "sudoku" }, this.#toolbar, main, this.#notice);
    this.element.style.setProperty("--side", `${side}`);
    this.#draw();
  }

  #makeToolbar(signal: AbortSignal): HTMLElement {
    const [board, strings] = [this.#board, this.#strings];
    const reveal = (cells: number[]): void => {
      const show = (work: rules.Work, cell: number) =>
        rules.write(board, work, cell, Number(board.solution[cell]));
      this.#act({ ...cells.reduce(show, this.#work), assisted: true });
    };
    const commands = [
      { label: strings.cell, run: () => reveal([this.#cursor]) },
      { label: strings.all, run: () => reveal([...this.#cells.keys()]) },
    ];
    const clear = () =>
      this.#act({ ...rules.start(board), assisted: this.#work.assisted }, strings.cleared);
    const tools = [
      { name: "check", label: strings.check, run: () => this.#check() },
      { name: "reveal", label: strings.reveal, commands },
      { name: "undo", label: strings.undo, run: () => this.#undo() },
      { name: "clear", label: strings.clear, run: clear },
    ];
    return toolbar(tools, () => this.#go(this.#cursor), signal);
  }

  #press(event: KeyboardEvent): void {
    const [{ key, code, shiftKey }, side] = [event, this.#side];
    const steps: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -side,
      ArrowDown: side,
    };
    // The code serves with Shift, with an IME, and where the top row needs Shift for its digits.
    const digit = /^\d$/.test(key) ? key : /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
    if (event.ctrlKey || event.metaKey || event.altKey) {
      if (key !== "z") return;
      this.#undo();
    } else if (steps[key]) this.#go(this.#cursor + steps[key]);
    else if (key === "Backspace" || key === "Delete") this.#enter(0, false);
    else if (key === " ") this.#togglePencil();
    else if (digit) this.#enter(Number(digit), this.#pencilling !== (shiftKey && key !== digit));
    else return;
    event.preventDefault();
  }

  #go(cell: number): void {
    if (!this.#cells[cell]) return;
    this.#cursor = cell;
    this.#draw();
    this.#cells[cell].focus();
  }

  #togglePencil(): void {
    this.#pencilling = !this.#pencilling;
    this.#draw();
  }

  #enter(digit: number, asMark: boolean): void {
    const [work, at] = [this.#work, this.#cursor];
    if (digit > this.#side) return;
    this.#act(
      asMark && digit
        ? rules.toggleMark(work, at, digit)
        : rules.write(this.#board, work, at, digit),
    );
  }

  #check(): void {
    this.#flagged = [...this.#cells.keys()].filter((cell) =>
      rules.isWrong(this.#board, this.#work, cell),
    );
    this.#set({ ...this.#work, assisted: true }, this.#strings.wrong(this.#flagged.length));
  }

  #undo(): void {
    const earlier = this.#history.pop();
    // Help that was taken stays taken.
    if (earlier) this.#set({ ...earlier, assisted: earlier.assisted || this.#work.assisted });
  }

  #act(work: rules.Work, notice?: string): void {
    if (work === this.#work) return;
    this.#history.push(this.#work);
    this.#set(work, notice);
  }

  #set(work: rules.Work, notice = ""): void {
    const [board, before] = [this.#board, this.#work];
    this.#flagged = this.#flagged.filter((cell) => work.digits[cell] === before.digits[cell]);
    this.#work = work;
    this.#progress?.save(work);
    this.#draw();
    const solved = rules.isSolved(board, work);
    const full = work.digits.includes(0) ? "" : this.#strings.full;
    this.#notice.textContent = solved ? this.#strings.solved : notice || full;
    if (solved && !rules.isSolved(board, before)) this.#complete();
  }

  #draw(): void {
    const [board, { digits, marks }, at, strings] = [
      this.#board,
      this.#work,
      this.#cursor,
      this.#strings,
    ];
    this.#cells.forEach((element, cell) => {
      const [digit, given, wrong] = [
        digits[cell],
        rules.isGiven(board, cell),
        this.#flagged.includes(cell),
      ];
      const noted = digit
        ? []
        : [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((mark) => ((marks[cell] ?? 0) >> mark) & 1);
      const states = {
        cursor: cell === at,
        peer: rules.arePeers(board, at, cell),
        alike: digit && digit === digits[at],
        wrong,
      };
      element.className = Object.entries(states)
        .flatMap(([name, on]) => (on ? name : []))
        .join(" ");
      element.tabIndex = cell === at ? 0 : -1;
      element.replaceChildren(
        digit && !given ? `${digit}` : "",
        ...noted.flatMap((mark) => [html("small", { "data-mark": mark }, `${mark}`), " "]),
      );
      const place = strings.at(Math.floor(cell / this.#side) + 1, (cell % this.#side) + 1);
      const content =
        digit || (noted.length ? `${strings.marks} ${noted.join(" ")}` : strings.empty);
      const words = [place, content, given && strings.given, wrong && strings.mistaken];
      element.setAttribute("aria-label", words.filter(Boolean).join(", "));
    });
    this.element.classList.toggle("solved", rules.isSolved(board, this.#work));
    this.#pencil.setAttribute("aria-pressed", `${this.#pencilling}`);
    this.#toolbar.querySelector(".undo")?.setAttribute("aria-disabled", `${!this.#history.length}`);
  }
}
