// `masume crossword` for programs: Rust reads the options and writes the result, and the pool solves.

import type { Order, Outcome, Rejection } from "#wasm/solver";
import { loadTable } from "../engine/assets.ts";
import type { Pool } from "../engine/pool.ts";
import { isRefusal, solve } from "../engine/solve.ts";
import type * as api from "./api.d.ts";
import type { CrosswordOptions, Progress } from "./api.d.ts";
import { MasumeError, refuse } from "./error.ts";
import { checkString, checkWhole } from "./options.ts";
import { type Platform, withPool } from "./platform.ts";

const MAX_THREADS = 256;
const MAX_SECONDS = 1e9;
/** Units of work. */
const SECOND = 1e6;

export function crosswordFunctions({ cores, spawn }: Platform) {
  /** Reads the options, and gives what they ask for to `job`. */
  async function withOrder<Result>(
    options: CrosswordOptions,
    job: (pool: Pool, order: Order) => Promise<Result>,
    workers = 1,
  ): Promise<Result> {
    checkNumbers(options);
    options.signal?.throwIfAborted();
    try {
      return await withPool(workers, spawn, async (pool) => job(pool, await read(pool, options)));
    } catch (thrown) {
      const rejected = thrown !== options.signal?.reason && isRejection(thrown);
      throw rejected ? new MasumeError(thrown) : thrown;
    }
  }

  const makeCrossword: typeof api.makeCrossword = async (options) => {
    const threads = options.threads ?? (options.work === undefined ? undefined : 1);
    const make = async (pool: Pool, order: Order) => {
      const outcome = await run(pool, order, { ...options, threads });
      const signal = options.keepBest ? undefined : options.signal;
      return pool.call("reportCrossword", [order.document, outcome, order.filler], signal);
    };
    return withOrder(options, make, threads ?? cores);
  };

  const editCrossword: typeof api.editCrossword = (options, puzzle, edit) =>
    withOrder(options, (pool, { document, filler }) => {
      const [earlier, revision] = [json(puzzle), json(edit)];
      const { seed = 0, signal } = options;
      return pool.call("reviseCrossword", [document, filler, earlier, revision, seed], signal);
    });

  const findReplacements: typeof api.findReplacements = (options, puzzle, word) =>
    withOrder(options, (pool, { document, filler }) => {
      checkString("the word", word);
      return pool.call("listReplacements", [document, filler, json(puzzle), word], options.signal);
    });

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

/** A missing argument becomes `null`, which Rust refuses by name. */
function json(value: unknown): string {
  return JSON.stringify(value) ?? "null";
}

function isRejection(thrown: unknown): thrown is Rejection {
  return thrown instanceof Object && !(thrown instanceof Error) && "code" in thrown;
}

/** Rust checks the rest. It would never see a NaN, which JSON turns into "not given". */
function checkNumbers(options: CrosswordOptions): void {
  const { seconds = 0, threads = 1 } = options;
  if (typeof seconds !== "number" || !(seconds >= 0 && seconds <= MAX_SECONDS)) {
    refuse("seconds must be a number of 0 or more");
  }
  checkWhole("threads", threads, 1, MAX_THREADS);
  for (const name of ["work", "seed", "penalty", "minLength"] as const) {
    const { [name]: value = 0 } = options;
    if (!Number.isSafeInteger(value) || value < 0) refuse(`${name} must be a whole number`);
  }
}
