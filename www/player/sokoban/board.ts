/** The picture of a level: it shows a position, and hears swipes and taps. */

import { html } from "../dom.ts";
import { CELL, readPicture } from "../picture.ts";
import type { Direction, Position, Room } from "./rules.ts";

/** In CSS pixels. A shorter stroke is a tap. */
const LEAST_SWIPE = 16;

interface Gestures {
  swipe(direction: Direction): void;
  tap(cell: number): void;
}

export class Board {
  readonly element = html("div", {
    class: "board",
    part: "board",
    role: "application",
    tabindex: 0,
  });
  #picture: SVGSVGElement | undefined;
  #room: Room | undefined;

  constructor({ swipe, tap }: Gestures) {
    let down: PointerEvent | undefined;
    this.element.addEventListener("pointerdown", (event) => {
      down = event.isPrimary && event.button === 0 ? event : undefined;
      if (down) this.element.setPointerCapture(event.pointerId);
    });
    this.element.addEventListener("pointerup", (up) => {
      if (down?.pointerId !== up.pointerId) return;
      const [x, y] = [up.clientX - down.clientX, up.clientY - down.clientY];
      down = undefined;
      this.element.focus({ preventScroll: true });
      if (Math.hypot(x, y) < LEAST_SWIPE) tap(this.#cellAt(up));
      else if (Math.abs(x) > Math.abs(y)) swipe(x < 0 ? "l" : "r");
      else swipe(y < 0 ? "u" : "d");
    });
  }

  open(room: Room, svg: string): void {
    this.#room = room;
    this.#picture = readPicture(svg);
    this.element.replaceChildren(this.#picture);
  }

  show({ player, boxes }: Position): void {
    const cells = [...boxes, player];
    for (const [index, piece] of this.element
      .querySelectorAll<SVGElement>(".box, .player")
      .entries()) {
      const cell = cells[index] ?? 0;
      const [row = 0, column = 0] = this.#room?.place(cell) ?? [];
      piece.style.transform = `translate(${column * CELL}px, ${row * CELL}px)`;
      piece.classList.toggle("done", this.#room?.goals.includes(cell));
    }
  }

  /** -1 beside the level. */
  #cellAt({ clientX, clientY }: PointerEvent): number {
    const point = new DOMPoint(clientX, clientY);
    const { x, y } = point.matrixTransform(this.#picture?.getScreenCTM()?.inverse());
    const [column, columns] = [Math.floor(x / CELL), this.#room?.columns ?? 0];
    return column >= 0 && column < columns ? Math.floor(y / CELL) * columns + column : -1;
  }
}
