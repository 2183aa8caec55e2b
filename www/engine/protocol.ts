// The messages between the pool and its workers.

import type { Effort, Problem, Solution } from "#wasm/core";
import type { LevelRequest } from "#wasm/model";
import type * as solver from "#wasm/solver";

type Solver = typeof solver;

/** The solver module's functions. Any of them can be called in a worker. */
export type Calls = {
  [Name in keyof Solver as Solver[Name] extends (...args: never) => unknown
    ? Name
    : never]: Extract<Solver[Name], (...args: never) => unknown>;
};

export interface Solving {
  problem: Problem;
  effort: Effort;
  /** A grid to go on from. */
  start: Solution | undefined;
  /** As `Date.now()` counts, since each thread's `performance.now()` starts elsewhere. */
  deadline: number;
}

/**
 * A `search` works in slices and hears messages between them, so a new job simply replaces it.
 * The other jobs block their worker, which can then only be terminated.
 */
export type Job =
  | ({ type: "search" | "generate" } & Solving)
  | { type: "call"; name: keyof Calls; args: unknown[] }
  | { type: "draw-level"; module: WebAssembly.Module; request: LevelRequest };

export type Request =
  | { type: "start"; module: WebAssembly.Module }
  | { type: "job"; id: number; job: Job }
  | { type: "adopt"; solution: Solution }
  | { type: "stop" };

export type News =
  { type: "improved"; solution: Solution } | { type: "progress"; work: number; settled: boolean };

export type Ending =
  | { type: "returned"; value: unknown }
  /** What the user can put right, as tagged data. */
  | { type: "threw"; data: unknown }
  | { type: "crashed"; message: string };

/** `id` is the job's, and `memory` the size of the worker's wasm memory in bytes. */
export type Reply = (News | Ending) & { id: number; memory: number };
