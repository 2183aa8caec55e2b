// Other people's readers must find in our files what we put there.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { xdToJSON } from "xd-crossword-tools-parser";
import { exportFile, initSync, openDocument } from "#wasm/core";
import { python } from "../../tools/lib/setup.mjs";

initSync({ module: readFileSync("build/wasm/core_bg.wasm") });
const folder = mkdtempSync(join(tmpdir(), "masume-"));
after(() => rmSync(folder, { recursive: true }));

const latin = openDocument(readFileSync("tests/fixtures/phrases.xd"));
// It is numbered by columns, which no export may be.
const kana = openDocument(readFileSync("tests/fixtures/crossword-v1.masume.json"));

function read(document, format) {
  const file = join(folder, `puzzle.${format}`);
  writeFileSync(file, exportFile(document, format));
  return JSON.parse(execFileSync(join(python(), "python"), ["tests/node/readers.py", file]));
}

const LATIN = {
  A1: ["ICECREAM", 'Cold "treat" in a cone (3,5)'],
  A5: ["TIN", "Metal; 1 < 2 & 3"],
  D1: ["ICE", "Frozen water"],
  D2: ["EAT", "Have a crème brûlée"],
  D3: ["RAN", "Went fast"],
  D4: ["ART", "Painting\nand sculpture"],
};
const KANA = {
  A1: ["サツポロ", "雪まつりで知られる街"],
  A3: ["ルス", "家にだれもいないこと"],
  D1: ["サンマ", "根室で多くとれる秋の魚"],
  D2: ["ポール", "スキーで両手に持つもの"],
};

test("pypuz reads ipuz, with users' text escaped", () => {
  assert.deepEqual(read(kana, "ipuz"), { title: kana.title, entries: KANA, circled: 2 });
  const entries = {
    ...LATIN,
    A1: ["ICECREAM", 'Cold "treat" in a cone'],
    A5: ["TIN", "Metal; 1 &lt; 2 &amp; 3"],
    D4: ["ART", "Painting<br>and sculpture"],
  };
  assert.deepEqual(read(latin, "ipuz"), { title: "Café &amp; &lt;Co&gt;", entries, circled: 2 });
});

test("xdformat reads xd", () => {
  assert.deepEqual(read(kana, "xd").entries, KANA);
  const entries = { ...LATIN, D4: ["ART", "Painting\\and sculpture"] };
  assert.deepEqual(read(latin, "xd"), { title: "Café & <Co>", entries, circled: 2 });
});

test("xd-crossword-tools reads xd", () => {
  for (const [document, expected] of [
    [kana, KANA],
    [latin, { ...LATIN, D4: ["ART", "Painting\\and sculpture"] }],
  ]) {
    const { clues, report } = xdToJSON(new TextDecoder().decode(exportFile(document, "xd")));
    assert.deepEqual(report.errors, []);
    const listed = (initial, group) =>
      group.map((clue) => [initial + clue.number, [clue.answer, clue.body]]);
    const found = [...listed("A", clues.across), ...listed("D", clues.down)];
    assert.deepEqual(Object.fromEntries(found), expected);
  }
});

test("puzpy reads puz, checksums and all", () => {
  assert.deepEqual(read(latin, "puz"), { title: "Café & <Co>", entries: LATIN, circled: 2 });
});

test("puzpy reads Japanese clues for English words", () => {
  const words = latin.words.map((word) => ({
    ...word,
    clue: word.answer === "ICE" ? "こおり" : "",
  }));
  const { entries } = read({ ...latin, title: "", words }, "puz");
  assert.deepEqual(
    [entries.D1, entries.D2],
    [
      ["ICE", "こおり"],
      ["EAT", ""],
    ],
  );
});
