/** Holds the game, turns what the solver does into moves, and keeps every part in step. */

import type { PlayableCrossword, PlayableEntry } from "#wasm/core";
import { button, html } from "../dom.ts";
import type { Progress } from "../progress.ts";
import type { Host } from "../register.ts";
import { type Menu, toolbar } from "../toolbar.ts";
import { Alphabet } from "./alphabet.ts";
import { Board } from "./board.ts";
import { Field } from "./field.ts";
import * as rules from "./game.ts";
import { type Move, moveFor } from "./keys.ts";
import {
  clueLists,
  clueText,
  keywordStrip,
  type Part,
  spell,
  type Worded,
  wordBank,
} from "./lists.ts";
import { STRINGS } from "./strings.ts";

const SCOPES: rules.Scope[] = ["letter", "word", "all"];

export class CrosswordView {
  readonly element: HTMLElement;
  readonly #host: Worded;
  readonly #progress: Progress | undefined;
  readonly #field: Field;
  readonly #board: Board;
  readonly #parts: Part[];
  readonly #toolbar: HTMLElement;
  readonly #clue = html("p", { class: "clue" });
  readonly #notice = html("p", { class: "notice", role: "status" });
  /** The focus stays in one field, so a screen reader hears of the cursor's moves from here. */
  readonly #voice = html("p", { class: "unseen", "aria-live": "polite" });
  #game: rules.Game;
  #draft: string[] = [];

  constructor(puzzle: PlayableCrossword, given: Host) {
    const host = { ...given, strings: STRINGS[given.language] };
    const { strings, signal } = host;
    this.#host = host;
    // The clues are left out, so that correcting one keeps everyone's progress.
    this.#progress = host.progress(
      JSON.stringify([puzzle.columns, puzzle.solution, puzzle.starters]),
    );
    this.#game = {
      ...rules.restore(rules.start(puzzle), this.#progress?.load()),
      before: undefined,
    };
    this.#progress?.watch(() => {
      this.#game = rules.restore(this.#game, this.#progress?.load());
      this.#draw();
    });

    this.#field = this.#makeField(new Alphabet(puzzle));
    this.#board = new Board(puzzle, this.#field.input, (cell) => {
      const again = this.#field.focused && cell === this.#game.cell;
      this.#go((game) => (again ? rules.turn(game) : rules.select(game, cell)));
    });
    const strip = keywordStrip(puzzle, host, (cell) =>
      this.#go((game) => rules.select(game, cell)),
    );
    const bank = wordBank(puzzle, host, (letters) => this.#place(letters));
    const beside = puzzle.skeleton
      ? bank
      : clueLists(puzzle, host, (entry) => this.#go((game) => rules.enter(game, entry)));
    const below = [
      ...(puzzle.keyword.length ? [strip] : []),
      ...(puzzle.bank.length && !puzzle.skeleton ? [bank] : []),
    ];
    this.#parts = [beside, ...below];

    const tools = [
      this.#menu("check", (scope) => this.#check(scope)),
      this.#menu("reveal", (scope) => this.#act((game) => rules.reveal(game, scope))),
      { name: "undo", label: strings.undo, run: () => this.#act(rules.undo) },
      {
        name: "clear",
        label: strings.clear,
        run: () => this.#act(rules.clear, () => strings.cleared),
      },
    ];
    this.#toolbar = toolbar(tools, () => this.#field.focus(), signal);

    const help = html("p", { id: "help", hidden: "" }, strings.help);
    const main = html("div", { class: "main" }, this.#makeBar(puzzle), this.#board.element);
    main.append(this.#notice, ...below.map((part) => part.element));
    const side = html("div", { class: "side" }, beside.element);
    this.element = html(
      "div",
      { class: "crossword" },
      this.#toolbar,
      main,
      side,
      help,
      this.#voice,
    );
    this.element.style.setProperty("--columns", `${puzzle.columns}`);
    // A press on a control leaves the focus in the field, so that a phone's keyboard stays up.
    this.element.addEventListener("mousedown", (event) => {
      if ((event.target as Element).closest("button, summary, svg")) event.preventDefault();
    });
    this.#draw();
  }

  #makeField(alphabet: Alphabet): Field {
    const { strings } = this.#host;
    const field = new Field(alphabet, {
      edit: (erased, letters) => {
        this.#apply((game) => rules.edit(game, erased, letters));
        this.#voice.prepend(...letters.map((letter) => `${letter}, `));
        this.#followCursor();
      },
      draft: (letters) => {
        this.#draft = letters;
        this.#board.update(this.#game, letters);
      },
      refuse: () => {
        this.#notice.textContent = alphabet.kana ? strings.needKana : strings.needLetters;
      },
      command: (event) => {
        if (event.key === "Escape") this.#toolbar.querySelector<HTMLElement>(".undo")?.focus();
        const move = moveFor(event, this.#game);
        if (move) this.#go(move);
        return move !== undefined;
      },
    });
    field.input.setAttribute("aria-describedby", "help");
    field.input.addEventListener("focus", () => this.#label());
    return field;
  }

  /** The current clue. It is as tall as the longest, so that the grid never jumps under a finger. */
  #makeBar({ entries }: PlayableCrossword): HTMLElement {
    const { strings, signal } = this.#host;
    const longest = entries.reduce((a, b) => (clueText(b).length > clueText(a).length ? b : a));
    const spacer = html("p", { class: "spacer" }, ...this.#caption(longest));
    const arrow = (name: "previous" | "next", step: number): HTMLElement =>
      button({ class: name, "aria-label": strings[name], tabindex: -1 }, () =>
        this.#go((game) => rules.skip(game, step)),
      );
    const bar = html("div", { class: "bar", part: "clue" });
    bar.append(arrow("previous", -1), html("div", {}, this.#clue, spacer), arrow("next", 1));
    // A phone's keyboard pans the visible area away from the edge that `sticky` holds on to.
    const follow = (): void => bar.style.setProperty("--panned", `${visualViewport?.offsetTop}px`);
    for (const type of ["scroll", "resize"])
      visualViewport?.addEventListener(type, follow, { signal });
    return bar;
  }

  #menu(name: "check" | "reveal", run: (scope: rules.Scope) => void): Menu {
    const { strings } = this.#host;
    const commands = SCOPES.map((scope) => ({
      label: strings[scope],
      run: () => run(scope),
    }));
    return { name, label: strings[name], commands };
  }

  #check(scope: rules.Scope): void {
    const { strings } = this.#host;
    this.#act(
      (game) => rules.check(game, scope),
      (game) => {
        const marks = rules
          .cellsIn(game, scope)
          .flatMap((cell) => rules.squareAt(game, cell).mark ?? []);
        const wrong = marks.filter((mark) => mark === "wrong").length;
        return marks.length ? strings.mistakes(wrong) : strings.nothingToCheck;
      },
    );
  }

  /** Writes a word of the bank into the current slot. */
  #place(letters: string[]): void {
    const fits = letters.length === this.#game.entry.cells.length;
    if (fits) this.#act((game) => rules.edit(game, 0, letters));
    else this.#notice.textContent = this.#host.strings.misfit(letters.length);
  }

  /** A move after which the solver types on. */
  #go(move: Move): void {
    this.#act(move);
    this.#field.focus();
    this.#followCursor();
  }

  #followCursor(): void {
    this.#field.input.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** A move that is not typing, and what to `report` of its outcome. */
  #act(move: Move, report?: (game: rules.Game) => string): void {
    this.#field.finish();
    this.#apply(move);
    if (report) this.#notice.textContent = report(this.#game);
  }

  #apply(move: Move): void {
    const { strings } = this.#host;
    const old = this.#game;
    const game = move(old);
    this.#game = game;
    this.#draw();

    const solved = rules.isSolved(game);
    const finished = solved && !rules.isSolved(old);
    this.#notice.textContent = rules.isFull(game) && !solved ? strings.almost : "";
    const said = game.entry === old.entry ? this.#describeCell() : this.#describeEntry();
    this.#voice.textContent = finished ? this.#clue.textContent : said;
    if (game.squares !== old.squares) this.#progress?.save(rules.saved(game));
    if (finished) this.#host.complete({ assisted: game.assisted, keyword: this.#keyword() });
  }

  #keyword(): string {
    const cells = this.#game.puzzle.keyword.map(({ cell }) => cell);
    return rules.lettersAt(this.#game, cells).join("");
  }

  #draw(): void {
    const { strings } = this.#host;
    const game = this.#game;
    const solved = rules.isSolved(game);
    this.element.classList.toggle("solved", solved);
    this.#board.update(game, this.#draft);
    for (const part of this.#parts) part.update(game);
    this.#toolbar.querySelector(".undo")?.setAttribute("aria-disabled", `${!game.before}`);

    const keyword = this.#keyword() && ` ${strings.keyword}: ${this.#keyword()}`;
    const finish = [html("b", {}, strings.solved), html("span", {}, keyword)];
    this.#clue.replaceChildren(...(solved ? finish : this.#caption(game.entry)));
    // A screen reader repeats a label that changes under its focus.
    if (!this.#field.focused) this.#label();
  }

  #caption(entry: PlayableEntry): (HTMLElement | string)[] {
    const { strings } = this.#host;
    const direction = strings[entry.direction];
    const [name, text] = this.#game.puzzle.skeleton
      ? [direction, strings.length(entry.cells.length)]
      : [strings.entry(entry.number, direction), clueText(entry)];
    return [html("b", {}, name), " ", html("span", {}, text)];
  }

  #label(): void {
    this.#field.input.setAttribute("aria-label", this.#describeEntry());
  }

  #describeEntry(): string {
    const { strings } = this.#host;
    const { entry, puzzle } = this.#game;
    const length = puzzle.skeleton ? [] : [strings.length(entry.cells.length)];
    const letters = spell(this.#game, entry.cells, strings);
    return [this.#clue.textContent, ...length, letters, this.#describeCell()].join(", ");
  }

  #describeCell(): string {
    const { strings } = this.#host;
    const { entry, cell, puzzle } = this.#game;
    const { letter, mark } = rules.squareAt(this.#game, cell);
    const box = puzzle.keyword.find((box) => box.cell === cell);
    const facts = [
      strings.position(entry.cells.indexOf(cell) + 1),
      letter || strings.blank,
      mark && strings[mark],
      box && `${strings.keyword} ${box.label}`,
    ];
    return facts.filter(Boolean).join(", ");
  }
}
