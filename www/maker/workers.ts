import { Pool } from "../engine/pool.ts";

const workers = new Pool(navigator.hardwareConcurrency || 2);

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
