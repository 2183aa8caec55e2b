// The messages between the pool and its workers.

import type * as core from "#wasm/core";
import type { Effort, Problem, Solution } from "#wasm/core";
import type * as files from "#wasm/files";
import type * as model from "#wasm/model";
import type * as solver from "#wasm/solver";

/** The wasm modules that a worker can run. It starts with the solver, and is sent the others. */
export interface Modules {
  solver: typeof solver;
  core: typeof core;
  files: typeof files;
  model: typeof model;
}

type Callable = (...args: never) => unknown;

/** A module's functions. Any of them can be called in a worker. */
export type Calls<Module extends keyof Modules> = {
  [Name in keyof Modules[Module] as Modules[Module][Name] extends Callable
    ? Name & string
    : never]: Modules[Module][Name];
};
export type Arguments<Call> = Call extends (...args: infer Own) => unknown ? Own : never;
export type Returned<Call> = Call extends (...args: never) => infer Own ? Own : never;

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
  | {
      type: "call";
      module: keyof Modules;
      compiled: WebAssembly.Module;
      name: string;
      args: unknown[];
    };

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

/** `id` is the job's, and `memory` the size of the worker's wasm memories in bytes. */
export type Reply = (News | Ending) & { id: number; memory: number };
