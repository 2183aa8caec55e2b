import { Pool } from "../engine/pool.ts";

const cores = navigator.hardwareConcurrency || 2;
/** Drawing takes two or three times as long while every core solves, so one is left where it can be spared. */
const workers = new Pool(cores >= 4 ? cores - 1 : cores);

/** The page's workers, which every kind of puzzle shares. From now on they are kept warm. */
export function pool(): Pool {
  workers.warm();
  return workers;
}

/**
 * The solver is the larger part of the program, and the page is usable without it. So it loads at
 * the first sign of a user, which comes well before their first click on a button.
 */
export function warmOnApproach(): void {
  for (const type of ["pointermove", "pointerdown", "keydown", "focusin"]) {
    addEventListener(type, pool, { once: true, capture: true });
  }
}
