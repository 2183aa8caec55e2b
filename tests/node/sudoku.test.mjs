import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { makeSudoku, solveSudoku } from "../../build/pkg/npm/node.js";

const INKALA = "..53.....8......2..7..1.5..4....53...1..7...6..32...8..6.5....9..4....3......97..";

function masume(flags, input) {
  const command = ["run", "--quiet", "--locked", "--", "sudoku", ...flags.split(" ")];
  return `${execFileSync("cargo", command, { input })}`.trim().split("\n");
}

test("a seed gives the command line's puzzles", async () => {
  assert.deepEqual(
    await makeSudoku({ level: "expert", count: 3, symmetry: "mirror", seed: 7 }),
    masume("make --level expert --count 3 --symmetry mirror --seed 7"),
  );
});

test("an explanation is the command line's JSON", async () => {
  assert.deepEqual(
    await solveSudoku(INKALA, { rules: "all", language: "ja" }),
    masume("solve - --rules all --language ja --format json", INKALA).map((line) =>
      JSON.parse(line),
    ),
  );
});

test("bad puzzles and options are refused by name", async () => {
  await assert.rejects(solveSudoku(INKALA.slice(1)), { code: "cell-count" });
  await assert.rejects(solveSudoku(`2${INKALA.slice(1)}`), { code: "no-solution" });
  await assert.rejects(makeSudoku({ size: 4, level: "hard" }), { code: "invalid-option" });
});
