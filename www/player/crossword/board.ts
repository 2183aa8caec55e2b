/** Brings the sheet's picture of the grid to life. src/sheet/grid.rs describes its elements. */

import type { PlayableCrossword } from "#wasm/core";
import { html, svg } from "../dom.ts";
import { CELL, readPicture } from "../picture.ts";
import { type Game, landing, squareAt } from "./game.ts";

/** Below this many pixels a cell is too small to tap, and the board scrolls instead. */
const MIN_CELL_PIXELS = 19;
const MAX_CELL_PIXELS = 60;

/** So that no state is told by colour alone. */
const SIGNS: Record<string, string> = {
  wrong: "M18.5-20H20v1.5L-18.5 20H-20v-1.5z",
  revealed: "M9-20h11v11z",
  draft: "M-12 13h24v1.5h-24z",
};

interface Drawn {
  group: Element;
  letter: Element;
  sign: Element;
  /** What it shows now. Rewriting every cell of a large grid would make typing lag. */
  look?: string;
}

export class Board {
  readonly element: HTMLElement;
  readonly #cells = new Map<number, Drawn>();
  readonly #view: DOMRect;
  readonly #input: HTMLElement;

  /** `input` is kept over the cursor's cell, where an IME then shows its candidates. */
  constructor(puzzle: PlayableCrossword, input: HTMLElement, onPick: (cell: number) => void) {
    const picture = readPicture(puzzle.svg);
    this.#view = picture.viewBox.baseVal;
    this.#input = input;

    const groups = picture.querySelectorAll<SVGElement>(".cell");
    picture.classList.toggle("gapped", groups.length < puzzle.solution.length);
    for (const group of groups) {
      const letter = group.querySelector(".letter");
      if (!letter) continue;
      const cell = Number(group.dataset.row) * puzzle.columns + Number(group.dataset.column);
      const sign = group.appendChild(svg("path"));
      group.addEventListener("click", () => onPick(cell));
      this.#cells.set(cell, { group, letter, sign });
    }

    const stage = html("div", { class: "stage" }, picture, input);
    stage.style.minWidth = `${MIN_CELL_PIXELS * puzzle.columns}px`;
    stage.style.maxWidth = `${MAX_CELL_PIXELS * puzzle.columns}px`;
    this.element = html("div", { class: "board" }, stage);
  }

  update(game: Game, draft: string[]): void {
    const drafted = landing(game, draft.length);
    for (const [cell, drawn] of this.#cells) {
      const square = squareAt(game, cell);
      const tentative = draft[drafted.indexOf(cell)];
      const state = tentative ? "draft" : (square.mark ?? "");
      const text = tentative ?? square.letter;
      const [cursor, current] = [cell === game.cell, game.entry.cells.includes(cell)];
      const look = [state, cursor, current, text].join();
      if (look === drawn.look) continue;
      drawn.look = look;

      const { group, letter, sign } = drawn;
      group.setAttribute("data-state", state);
      group.classList.toggle("cursor", cursor);
      group.classList.toggle("current", current);
      sign.setAttribute("d", SIGNS[state] ?? "");
      letter.textContent = text;
      const upright = text === "ー" && group.matches(".down-only");
      letter.setAttribute("transform", `rotate(${upright ? 90 : 0})`);
    }

    const { columns } = game.puzzle;
    const { x, y, width, height } = this.#view;
    const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`;
    Object.assign(this.#input.style, {
      left: percent((game.cell % columns) * CELL - x, width),
      top: percent(Math.floor(game.cell / columns) * CELL - y, height),
      width: percent(CELL, width),
      height: percent(CELL, height),
    });
  }
}
