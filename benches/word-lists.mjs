// Times `masume words` on made-up lists of growing length.
//
//     cargo build --release && node benches/word-lists.mjs [PROGRAM]

import { spawnSync } from "node:child_process";

const PROGRAM = process.argv[2] ?? "target/release/masume";
const LENGTHS = [1000, 10_000, 100_000];
const RUNS = 3;
const KANA = "あいうえおかきくけこさしすせそたちつてと";

/** @param {number} index */
function kana(index) {
  const digits = [...index.toString(KANA.length).padStart(5, "0")];
  return digits.map((digit) => KANA[Number.parseInt(digit, KANA.length)]).join("");
}

/** @type {Record<string, (index: number) => string>} */
const SHAPES = {
  "a word a line": (index) => `${kana(index)}\n`,
  "CSV with readings": (index) => `${index + 1},町${kana(index)},まち${kana(index)},"運河, 港"\r\n`,
  "numbered, with clues": (index) => `${index + 1}. café ${index}: A place, open at 3:00\n`,
  "on one line": (index) => `${kana(index)}、`,
  "all duplicates": (index) => `おたる\t${index}番目の手がかり\n`,
};

/** @param {string} input */
function milliseconds(input) {
  const started = performance.now();
  const args = ["words", "-", "--format", "json"];
  const { status } = spawnSync(PROGRAM, args, { input, stdio: ["pipe", "ignore", "ignore"] });
  if (status !== 0) throw new Error(`${PROGRAM} failed`);
  return Math.round(performance.now() - started);
}

console.log(`| Shape | ${LENGTHS.map((length) => `${length} words`).join(" | ")} |`);
console.log(`|---${"|---:".repeat(LENGTHS.length)}|`);
for (const [name, line] of Object.entries(SHAPES)) {
  const times = LENGTHS.map((length) => {
    const input = Array.from({ length }, (_, index) => line(index)).join("");
    return `${Math.min(...Array.from({ length: RUNS }, () => milliseconds(input)))} ms`;
  });
  console.log(`| ${name} | ${times.join(" | ")} |`);
}
