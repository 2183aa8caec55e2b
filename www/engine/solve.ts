// One run of the crossword solver, on several workers that share their best grids.

import type { Effort, Outcome, Problem, Refusal, Solution } from "#wasm/core";
import type { Pool, Task } from "./pool.ts";
import type { News } from "./protocol.ts";

/** Workers keep the deadline themselves. One that overruns it by this much is terminated. */
const GRACE_MILLISECONDS = 200;
/** `setTimeout` fires at once for any longer delay. */
const MAX_DELAY = 2 ** 31 - 1;

export interface Settings extends Partial<Effort> {
  /** The longest that the run may take. */
  seconds?: number;
  /** All of the pool's by default. With one worker and `work`, the seed decides the result. */
  workers?: number;
  /** A solution of the same problem, to go on from. */
  start?: Solution;
  /** Ends the run at once, with the best grid so far. */
  signal?: AbortSignal;
  /** Hears of each grid that beats all before it. */
  onImproved?: (solution: Solution) => void;
  /** Hears of the work of all the workers together, a few times a second. */
  onProgress?: (work: number) => void;
}

export function isRefusal(thrown: unknown): thrown is Refusal {
  return thrown instanceof Object && !(thrown instanceof Error) && "cause" in thrown;
}

/**
 * Runs until a proof, the limit of time or work, the signal or, unless `keepGoing`, until more time
 * is unlikely to help. Rejects with a `Refusal` when there is no grid, or an `Error` on a crash.
 */
export async function solve(
  pool: Pool,
  problem: Problem,
  settings: Settings = {},
): Promise<Outcome> {
  const { engine = "auto", seed = randomSeed(), work, keepGoing = false } = settings;
  const { seconds = Infinity, workers = pool.size, signal } = settings;
  const deadline = Date.now() + seconds * 1000;
  const effort = { engine, seed, work, keepGoing };
  const efforts = await pool.call("plan", [problem, effort, workers], signal).catch((thrown) => {
    if (signal?.aborted) return [];
    throw thrown;
  });
  const { best, ...rest } = await race(pool, problem, efforts, deadline, settings);
  if (!best) throw { cause: "not-found" } satisfies Refusal;
  return { solution: best, ...rest };
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

interface Runner {
  task: Task;
  work: number;
  /** Whether it has ended, or would not mind to. */
  content: boolean;
}

async function race(
  pool: Pool,
  problem: Problem,
  efforts: Effort[],
  deadline: number,
  { start, signal, keepGoing, onImproved, onProgress }: Settings,
) {
  const runners: Runner[] = [];
  const totalWork = () => runners.reduce((sum, runner) => sum + runner.work, 0);
  let best = start;
  let finish: (optimal: boolean) => void;
  let fail: (thrown: unknown) => void;
  const ended = new Promise<boolean>((resolve, reject) => {
    [finish, fail] = [resolve, reject];
  });
  const stop = () => finish(false);
  const stopIfAllContent = () => runners.every(({ content }) => content) && stop();

  const offer = (solution: Solution, finder: Runner) => {
    if (best && solution.objective <= best.objective) return;
    best = solution;
    for (const runner of runners) if (runner !== finder) runner.task.adopt(solution);
    onImproved?.(solution);
  };

  const launch = (effort: Effort): Runner => {
    // A budget of work is spent exactly as on the command line, which slices would not do.
    const type = effort.engine === "search" && effort.work === undefined ? "search" : "generate";
    const hear = (news: News) => {
      if (news.type === "improved") return offer(news.solution, runner);
      runner.work = news.work;
      runner.content = news.settled && !keepGoing;
      onProgress?.(totalWork());
      stopIfAllContent();
    };
    const returned = (outcome?: Outcome) => {
      if (outcome) {
        runner.work = outcome.work;
        offer(outcome.solution, runner);
        if (outcome.optimal) finish(true);
      }
      runner.content = true;
      stopIfAllContent();
    };
    const task = pool.start({ type, problem, effort, start, deadline }, hear);
    const runner = { task, work: 0, content: false };
    task.result.then(
      (value) => returned(value as Outcome | undefined),
      (thrown) => (isRefusal(thrown) && thrown.cause === "not-found" ? returned() : fail(thrown)),
    );
    return runner;
  };

  const timer = setTimeout(stop, Math.min(deadline - Date.now() + GRACE_MILLISECONDS, MAX_DELAY));
  signal?.addEventListener("abort", stop);
  try {
    if (!signal?.aborted) for (const effort of efforts) runners.push(launch(effort));
    stopIfAllContent();
    const optimal = await ended;
    return { best, optimal, work: totalWork() };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
    for (const { task } of runners) task.cancel();
  }
}
