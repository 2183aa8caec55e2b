import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { makeSokoban, solveSokoban } from "../../build/pkg/npm/node.js";

test("a seed gives the command line's levels", async () => {
  const flags = "sokoban make --count 2 --seed 7 --difficulty medium --format json".split(" ");
  const printed = `${execFileSync("cargo", ["run", "--quiet", "--locked", "--", ...flags])}`;
  const expected = printed
    .trim()
    .split("\n")
    .map((line) => ({ ...JSON.parse(line), difficulty: "medium" }));
  assert.deepEqual(await makeSokoban({ count: 2, seed: 7, difficulty: "medium" }), expected);
});

test("painted cells are kept", async () => {
  const [{ rows }] = await makeSokoban({ seed: 1, paint: `@-??????\n${"????????\n".repeat(7)}` });
  assert.match(rows[1], /^#@ /);
});

test("each level gets its verdict", async () => {
  assert.deepEqual(await solveSokoban("5#|#@$.#|5#\n\n5#|#$@.#|5#"), [
    { rows: ["#####", "#@$.#", "#####"], verdict: "solvable", solution: "R" },
    { rows: ["#####", "#$@.#", "#####"], verdict: "unsolvable" },
  ]);
});

test("refusals have a code and a message", async () => {
  for (const options of [{ count: 0 }, { seed: -1 }, { difficulty: "x" }, { level: "easy" }]) {
    await assert.rejects(makeSokoban(options), { code: "invalid-option" });
  }
  await assert.rejects(solveSokoban("5#|#@$.#|5#", { count: 1 }), { code: "invalid-option" });
  const cornered = `$???????\n${"????????\n".repeat(7)}`;
  await assert.rejects(makeSokoban({ paint: cornered }), { code: "cornered", message: /corner/ });
  await assert.rejects(solveSokoban("\n5#|#@$x#|5#"), { code: "unknown-tile", message: /^line 2/ });
  await assert.rejects(makeSokoban({ signal: AbortSignal.abort() }), { name: "AbortError" });
});
