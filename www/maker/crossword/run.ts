// The run of the solver that the page shows. There is one at a time, and it is one step to undo.

import { batch, effect, signal, untracked } from "@preact/signals";
import type { Grid, Problem, Puzzle, Refusal, Solution, Word } from "#wasm/core";
import { type Settings, solve } from "../../engine/solve.ts";
import { amend, doc, edit, openings } from "../store.ts";
import { view } from "../view.ts";
import { pool } from "../workers.ts";
import { filler, list, options, puzzle } from "./derived.ts";
import { pose, withSolution } from "./problem.ts";

/** A run usually ends by itself long before this. */
const MAX_SECONDS = 30;
const KEEP_GOING_SECONDS = 60;
/** Grids come faster than anyone can look at them, and drawing a large one takes the solver's time. */
const [SHOW_MILLISECONDS, SHOW_MILLISECONDS_A_CELL] = [120, 0.5];

/** How the best grid improved with time. */
export interface Trace {
  /** `value` is the objective or, when every word is to fit, the number of cells. */
  points: { seconds: number; value: number }[];
  seconds: number;
  fitAll: boolean;
}

export const running = signal(false);
export const trace = signal<Trace>();
/** Why the last run made no grid, or broke off. */
export const failure = signal<{ problem?: Problem; reason: unknown; retry: () => void }>();

/** Finds grids for `problem`, reports each, and says whether the last is proved best. */
type Strategy = (
  problem: Problem,
  settings: Required<Pick<Settings, "signal" | "seconds" | "onImproved">>,
) => Promise<boolean>;

let current: Run | undefined;
/** The grid that `trace` is about. */
let traced: Grid | undefined;

class Run {
  readonly #abort = new AbortController();
  readonly #strategy: Strategy;
  readonly #gesture: unknown;
  readonly #started: number;
  readonly #points: Trace["points"];
  readonly #fitAll = options.peek().goal !== "densest";
  #filler: Word[] = [];
  #problem: Problem | undefined;
  #waiting: Solution | undefined;
  #shown = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(strategy: Strategy, gesture: unknown, earlier?: Trace) {
    this.#strategy = strategy;
    this.#gesture = gesture;
    this.#started = performance.now() - (earlier?.seconds ?? 0) * 1000;
    this.#points = [...(earlier?.points ?? [])];
  }

  async perform(): Promise<void> {
    const { signal } = this.#abort;
    this.#showLater();
    try {
      ({ problem: this.#problem, filler: this.#filler } = await pose(doc.peek()));
      const onImproved = (solution: Solution) => signal.aborted || this.#hear(solution);
      const optimal = await this.#strategy(this.#problem, {
        signal,
        seconds: MAX_SECONDS,
        onImproved,
      });
      if (signal.aborted) return;
      this.show();
      const proved = optimal && puzzle.peek();
      if (proved) amend({ puzzle: { ...proved, optimal } });
    } catch (thrown) {
      if (signal.aborted) return;
      this.show();
      this.fail(thrown);
    }
    this.end();
  }

  /** Puts the best grid so far into the document. */
  show(): void {
    const solution = this.#waiting;
    this.#waiting = undefined;
    batch(() => {
      if (solution) {
        const fields = withSolution(doc.peek(), solution, this.#filler);
        traced = solution.grid;
        if (this.#shown) amend(fields);
        else edit(fields, this.#gesture);
        this.#shown = true;
      }
      trace.value = { points: [...this.#points], seconds: this.#seconds(), fitAll: this.#fitAll };
    });
  }

  get found(): boolean {
    return this.#points.length > 0;
  }

  fail(reason: unknown): void {
    const retry = () => run(this.#strategy, this.#gesture);
    failure.value = { problem: this.#problem, reason, retry };
  }

  end(): void {
    clearTimeout(this.#timer);
    this.#abort.abort();
    current = undefined;
    running.value = false;
  }

  #showLater(): void {
    const cells = puzzle.peek()?.grid.flat().length ?? 0;
    const again = () => {
      this.#showLater();
      this.show();
    };
    this.#timer = setTimeout(again, Math.max(SHOW_MILLISECONDS, cells * SHOW_MILLISECONDS_A_CELL));
  }

  #hear(solution: Solution): void {
    const value = this.#fitAll ? solution.grid.flat().length : solution.objective;
    this.#points.push({ seconds: this.#seconds(), value });
    this.#waiting = solution;
    if (!this.#shown) this.show();
  }

  #seconds(): number {
    return (performance.now() - this.#started) / 1000;
  }
}

/** Starts a run. Where an edit led to it, its `gesture` makes the two a single step to undo. */
export function run(strategy: Strategy, gesture?: unknown, earlier?: Trace): void {
  cancel();
  traced = puzzle.peek()?.grid;
  batch(() => {
    failure.value = undefined;
    trace.value = earlier;
    running.value = true;
  });
  current = new Run(strategy, gesture, earlier);
  current.perform();
}

/** Makes a new grid, with a new seed. */
export function generate(gesture?: unknown): void {
  run(async (problem, settings) => (await solve(pool(), problem, settings)).optimal, gesture);
}

/** Goes on from the present grid or, if there is none that will do, tries for longer. */
export function keepGoing(): void {
  const from = puzzle.peek();
  const strategy: Strategy = async (problem, settings) => {
    const start = from && (await pool().callIn("core", "check", [problem, from], settings.signal));
    const longer = { ...settings, start, keepGoing: true, seconds: KEEP_GOING_SECONDS };
    return (await solve(pool(), problem, longer)).optimal;
  };
  run(strategy, undefined, trace.peek());
}

/** Ends the run with the best grid that it has found. */
export function stop(): void {
  current?.show();
  if (current && !current.found) current.fail({ cause: "not-found" } satisfies Refusal);
  cancel();
}

/** Ends the run and leaves the grid as it is on the screen. */
export function cancel(): void {
  current?.end();
}

/** A run, its failure and a proof hold for one problem only. Call once, with a document open. */
export function watchProblem(): void {
  let before: Puzzle | undefined;
  let last: unknown[] = [];
  effect(() => {
    const inputs = [list.value, options.value, filler.value, openings.value];
    const now = puzzle.value;
    const changed = inputs.some((input, index) => input !== last[index]);
    const disproved = changed && now === before && now?.optimal;
    [last, before] = [inputs, now];
    untracked(() => {
      if (changed || now?.grid !== traced) {
        cancel();
        failure.value = trace.value = undefined;
      }
      if (disproved) amend({ puzzle: { ...now, optimal: false } });
    });
  });
  // What is printed or shared must hold still.
  effect(() => {
    if (view.value !== "make") untracked(stop);
  });
}
