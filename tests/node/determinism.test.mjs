// On one thread, a seed and a work budget give the same grid natively and in wasm.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as core from "#wasm/core";
import { generate, initSync } from "#wasm/solver";

core.initSync({ module: readFileSync("build/wasm/core_bg.wasm") });
initSync({ module: readFileSync("build/wasm/solver_bg.wasm") });
const FILE = "benches/words/hokkaido-120.txt";
const words = readFileSync(FILE, "utf8").trim().split("\n");

function native(engine, size, seed, work) {
  const flags = Object.entries({ engine, size, seed, work, format: "json" });
  const args = ["crossword", FILE, ...flags.map(([name, value]) => `--${name}=${value}`)];
  const { grid, optimal } = JSON.parse(execFileSync("cargo", ["run", "--quiet", "--", ...args]));
  return { grid, optimal };
}

function wasm(engine, size, seed, work) {
  const options = { ...core.newDocument("ja").options, rows: size, columns: size };
  const effort = { engine, seed, work, keepGoing: true };
  const go = () => true;
  const outcome = generate({ words, filler: [], options }, effort, undefined, go, go);
  const grid = outcome.solution.grid.map((row) => row.join(""));
  return { grid, optimal: outcome.optimal, work: outcome.work };
}

for (const [engine, size] of [
  ["search", 11],
  ["sat", 9],
  ["auto", 7],
]) {
  test(`${engine} stops at the same grid`, () => {
    const { grid, optimal } = wasm(engine, size, 3, 300_000);
    assert.deepEqual({ grid, optimal }, native(engine, size, 3, 300_000));
  });
}

for (const engine of ["sat", "auto"]) {
  test(`${engine} ends its proof after the same work`, () => {
    const { grid, optimal, work } = wasm(engine, 6, 5, 100_000_000);
    assert.ok(optimal);
    assert.deepEqual(native(engine, 6, 5, work + 1), { grid, optimal });
    assert.equal(native(engine, 6, 5, work).optimal, false);
  });
}
