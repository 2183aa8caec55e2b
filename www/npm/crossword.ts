// `masume crossword` for programs: Rust reads the options and writes the result, and the pool solves.

import type { Order, Outcome, Rejection } from "#wasm/solver";
import { loadTable, setScriptRunner } from "../engine/assets.ts";
import { Pool, type Spawn } from "../engine/pool.ts";
import { isRefusal, solve } from "../engine/solve.ts";
import type * as api from "./api.d.ts";
import type { CrosswordOptions, Progress } from "./api.d.ts";
import { MasumeError } from "./error.ts";

/** What differs between Node and a browser. */
export interface Platform {
  cores: number;
  spawn: Spawn;
}

/** Written out, so that the caller's bundler finds each file and splits it off. */
const SCRIPTS: Record<string, () => Promise<unknown>> = {
  solver: () => import("#pkg/solver.js"),
  model: () => import("#pkg/model.js"),
  "lexicon-en": () => import("#pkg/lexicon-en.js"),
  "lexicon-ja": () => import("#pkg/lexicon-ja.js"),
};

setScriptRunner(async (name) => SCRIPTS[name]?.());

const MAX_THREADS = 256;
const MAX_SECONDS = 1e9;
/** Units of work. */
const SECOND = 1e6;

export function crosswordFunctions({ cores, spawn }: Platform) {
  /** Reads the options, and gives what they ask for to `job`, with workers that last as long as it does. */
  async function withOrder<Result>(
    options: CrosswordOptions,
    job: (pool: Pool, order: Order, threads?: number) => Promise<Result>,
  ): Promise<Result> {
    checkNumbers(options);
    options.signal?.throwIfAborted();
    const threads = options.threads ?? (options.work === undefined ? undefined : 1);
    const pool = new Pool(threads ?? cores, spawn);
    try {
      return await job(pool, await read(pool, options), threads);
    } catch (thrown) {
      const rejected = thrown !== options.signal?.reason && isRejection(thrown);
      throw rejected ? new MasumeError(thrown) : thrown;
    } finally {
      // A worker that was left would keep Node running.
      pool.close();
    }
  }

  const makeCrossword: typeof api.makeCrossword = (options) =>
    withOrder(options, async (pool, order, threads) => {
      const outcome = await run(pool, order, { ...options, threads });
      const signal = options.keepBest ? undefined : options.signal;
      return pool.call("reportCrossword", [order.document, outcome, order.filler], signal);
    });

  const editCrossword: typeof api.editCrossword = (options, puzzle, edit) =>
    withOrder(options, (pool, { document, filler }) => {
      const [earlier, revision] = [JSON.stringify(puzzle), JSON.stringify(edit)];
      const { seed = 0, signal } = options;
      return pool.call("reviseCrossword", [document, filler, earlier, revision, seed], signal);
    });

  const findReplacements: typeof api.findReplacements = (options, puzzle, word) =>
    withOrder(options, (pool, { document, filler }) =>
      pool.call(
        "listReplacements",
        [document, filler, JSON.stringify(puzzle), word],
        options.signal,
      ),
    );

  return { makeCrossword, editCrossword, findReplacements };
}

async function read(pool: Pool, options: CrosswordOptions): Promise<Order> {
  const { words, language, keepAccents, engine, size, signal, keepBest, onNotice, ...rest } =
    options;
  const { seconds, work, seed, threads, onProgress, ...settings } = rest;
  const { filler } = settings;
  const lexicon =
    filler === "ja" || filler === "en" ? await loadTable(`lexicon-${filler}`) : undefined;
  const request = {
    words,
    language,
    keepAccents,
    engine,
    settings: { ...settings, size: size?.toString() },
  };
  const order = await pool.call("orderCrossword", [JSON.stringify(request), lexicon], signal);
  for (const notice of order.notices) onNotice?.(notice);
  return order;
}

async function run(
  pool: Pool,
  { problem, engine }: Order,
  options: CrosswordOptions,
): Promise<Outcome> {
  const { seconds, work, seed = 0, threads, signal, keepBest, onProgress } = options;
  // The clock starts here, or a slow download of the solver would leave it no time.
  const started = Date.now();
  const stop = new AbortController();
  signal?.addEventListener("abort", () => stop.abort(), { signal: stop.signal });
  let best: Progress["best"];
  let failure: { thrown: unknown } | undefined;
  const report = (): void => {
    try {
      if (!stop.signal.aborted) onProgress?.({ seconds: (Date.now() - started) / 1000, best });
    } catch (thrown) {
      failure = { thrown };
      stop.abort();
    }
  };

  signal?.throwIfAborted();
  const [ending] = await Promise.allSettled([
    solve(pool, problem, {
      seconds,
      keepGoing: seconds !== undefined || work !== undefined,
      workers: threads,
      work,
      seed,
      engine,
      signal: stop.signal,
      onProgress: report,
      onImproved: ({ grid, tally }) => {
        best = { grid: grid.map((row) => row.join("")), score: tally.score };
        report();
      },
    }),
  ]);
  stop.abort();

  if (failure) throw failure.thrown;
  if (!(keepBest && best)) signal?.throwIfAborted();
  if (ending.status === "fulfilled") return ending.value;
  if (!isRefusal(ending.reason)) throw ending.reason;
  const allowed = Math.min(work ?? Infinity, (seconds ?? Infinity) * SECOND);
  throw await pool.call("explainRefusal", [ending.reason, problem, allowed], signal);
}

function isRejection(thrown: unknown): thrown is Rejection {
  return thrown instanceof Object && !(thrown instanceof Error) && "code" in thrown;
}

/** Rust checks the rest. It would never see a NaN, which JSON turns into "not given". */
function checkNumbers(options: CrosswordOptions): void {
  const whole = (value: number, least: number, most: number): boolean =>
    Number.isInteger(value) && value >= least && value <= most;
  const count = (value: number): boolean => whole(value, 0, Number.MAX_SAFE_INTEGER);
  const rules = {
    seconds: [(value) => value >= 0 && value <= MAX_SECONDS, "a number of 0 or more"],
    threads: [(value) => whole(value, 1, MAX_THREADS), `a whole number from 1 to ${MAX_THREADS}`],
    work: [count, "a whole number"],
    seed: [count, "a whole number"],
    penalty: [count, "a whole number"],
    minLength: [count, "a whole number"],
  } satisfies Partial<Record<keyof CrosswordOptions, [(value: number) => boolean, string]>>;
  for (const [name, [holds, wanted]] of Object.entries(rules)) {
    const value = options[name as keyof typeof rules];
    if (value === undefined || (typeof value === "number" && holds(value))) continue;
    throw new MasumeError({ code: "invalid-option", message: `${name} must be ${wanted}` });
  }
}
