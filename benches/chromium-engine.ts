// Runs inside the benchmark's page: the engine without the maker around it.

import { limits, type Problem, readText } from "#wasm/core";
import { Pool } from "../www/engine/pool.ts";
import { type Settings, solve } from "../www/engine/solve.ts";
import { loadCore } from "../www/engine/wasm.ts";

export interface Case {
  /** The text of a word list. */
  list: string;
  size: number;
  penalty: number;
}

async function measure({ list, size, penalty }: Case, settings: Settings) {
  await loadCore();
  const pool = new Pool(settings.workers ?? navigator.hardwareConcurrency);
  const problem: Problem = {
    words: readText(list, { folding: { language: "en", keepAccents: false } }).words.map(
      ({ answer }) => answer,
    ),
    filler: [],
    options: { ...limits().defaults, rows: size, columns: size, penalty },
  };
  try {
    // As in the page, the workers have started before the clock does.
    await Promise.all(Array.from({ length: pool.size }, () => pool.call("sokobanLimits", [])));
    const started = performance.now();
    let firstGrid: number | undefined;
    const onImproved = () => {
      firstGrid ??= performance.now() - started;
    };
    const { solution, optimal, work } = await solve(pool, problem, { ...settings, onImproved });
    const seconds = (performance.now() - started) / 1000;
    return {
      score: solution.tally.score,
      optimal,
      work,
      seconds,
      firstGrid,
      memory: pool.peakMemory,
    };
  } finally {
    pool.close();
  }
}

declare global {
  var measureCase: typeof measure;
}

globalThis.measureCase = measure;
