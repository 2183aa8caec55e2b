import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { rust } from "../../tools/lib/setup.mjs";
import { npx, ROOT } from "../../tools/lib/shell.mjs";
import { installFrom } from "../package.mjs";

const project = installFrom("tarball");
writeFileSync(join(project, "entry.js"), 'export * from "masume";');
const { makeCrossword, editCrossword, findReplacements, MasumeError } = await import(
  pathToFileURL(join(project, "entry.js"))
);

const path = (name) => join(ROOT, `benches/words/${name}.txt`);
const list = (name) => readFileSync(path(name), "utf8");
const HOKKAIDO = list("hokkaido-120");
const QUICK = { engine: "search", work: 150_000 };
const FOR_EVER = {
  words: list("japan-towns"),
  size: 15,
  seconds: 3600,
  engine: "search",
  threads: 1,
};

const answers = ({ entries }) => entries.map(({ answer }) => answer);
const MANUAL = readFileSync(join(ROOT, "docs/npm.md"), "utf8");
const [, EXAMPLE] = /```js\n(.*?)```/s.exec(MANUAL);

for (const source of ["tarball", "git"]) {
  test(`installed from a ${source}, the manual's example runs with nothing on PATH, and Node then exits`, () => {
    const cwd = source === "tarball" ? project : installFrom(source);
    const options = { cwd, env: {}, encoding: "utf8", timeout: 170_000 };
    const printed = execFileSync(
      process.execPath,
      ["--input-type=module", "--eval", EXAMPLE],
      options,
    );
    assert.match(printed, /^([ぁ-ん#]{5}\n){5}$/);
  });
}

for (const [name, options, flags] of [
  [
    "hokkaido-120",
    {
      size: "8x9",
      seed: 3,
      penalty: 2,
      require: ["サッポロ"],
      prefer: ["おたる"],
      exclude: ["ふらの"],
      keyword: "しか",
    },
    "--size 8x9 --seed 3 --penalty 2 --require サッポロ --prefer おたる --exclude ふらの --keyword しか",
  ],
  [
    "hokkaido-120",
    { size: 6, filler: "ja", easy: true, rules: "japanese", work: 600_000 },
    "--size 6 --filler ja --easy --rules japanese",
  ],
  [
    "hokkaido-120",
    { size: 9, shape: "diamond", minLength: 3, pin: ["さっぽろ,5,2,across"], skeleton: true },
    "--size 9 --shape diamond --min-length 3 --pin さっぽろ,5,2,across --skeleton",
  ],
  ["english-2000", { size: 5, symmetric: true, work: 600_000 }, "--size 5 --symmetric"],
  ["english-25", { fitAll: true }, "--fit-all"],
]) {
  test(`gives the command line's JSON for ${flags}`, async () => {
    rust();
    const { engine, work } = { ...QUICK, ...options };
    const command = [
      "run",
      "--locked",
      "--quiet",
      "--",
      "crossword",
      path(name),
      ...flags.split(" "),
    ];
    command.push(`--engine=${engine}`, `--work=${work}`, "--format=json");
    const printed = execFileSync("cargo", command, { cwd: ROOT, encoding: "utf8" });
    assert.deepEqual(
      await makeCrossword({ words: list(name), ...QUICK, ...options }),
      JSON.parse(printed),
    );
  });
}

test("takes words with readings and clues, and a drawn board", async () => {
  const words = [
    { word: "小樽", reading: "おたる", clue: "運河" },
    "留萌（るもい）",
    "札幌",
    "オタル",
  ];
  const { grid, entries, unused, optimal } = await makeCrossword({
    words,
    board: ["お..", "#..", "_#."],
  });
  assert.deepEqual([grid, optimal], [["おたる", "##も", "_#い"], true]);
  const { spelling, clue } = entries.find(({ answer }) => answer === "おたる");
  assert.deepEqual(
    [spelling, clue, unused.map((word) => word.spelling)],
    ["小樽", "運河", ["札幌"]],
  );
});

test("folds in the language given, and passes on a list's notices", async () => {
  const notices = [];
  const onNotice = (notice) => notices.push(notice);
  const made = await makeCrossword({ words: "Bär\nRad\nrad\n", language: "de", size: 4, onNotice });
  assert.deepEqual(answers(made).sort(), ["BAER", "RAD"]);
  assert.equal(notices.length, 1);
});

test("reports progress, and an abort rejects with its reason", async () => {
  const stop = new AbortController();
  const scores = [];
  const onProgress = ({ best }) => best && scores.push(best.score) === 3 && stop.abort("enough");
  const running = makeCrossword({ ...FOR_EVER, signal: stop.signal, onProgress });
  await assert.rejects(running, (reason) => reason === "enough");
  assert.deepEqual(
    scores,
    scores.slice(0, 3).toSorted((a, b) => a - b),
  );
  await assert.rejects(makeCrossword({ ...FOR_EVER, signal: AbortSignal.abort() }), {
    name: "AbortError",
  });
});

for (const engine of ["search", "sat"]) {
  test(`with keepBest, a timer on the caller's thread stops ${engine} and keeps its grid`, async () => {
    const stop = new AbortController();
    let last;
    const onProgress = ({ best }) => {
      last = best;
      if (best) setTimeout(() => stop.abort());
    };
    const options = { ...FOR_EVER, words: HOKKAIDO, size: 9, engine, onProgress };
    const { grid, score } = await makeCrossword({
      ...options,
      signal: stop.signal,
      keepBest: true,
    });
    assert.deepEqual({ grid, score }, last);
  });
}

test("what onProgress throws ends the run", async () => {
  const onProgress = () => assert.fail("from the caller");
  await assert.rejects(makeCrossword({ ...FOR_EVER, onProgress }), /from the caller/);
});

test("calls can overlap", async () => {
  const make = () => makeCrossword({ words: HOKKAIDO, size: 7, ...QUICK });
  const [first, second] = await Promise.all([make(), make()]);
  assert.deepEqual(first, second);
});

test("names must-use words that clash, and a size that holds them", async () => {
  const words = ["sea", "eat", "elephant"];
  const error = await makeCrossword({ words, size: 4, require: ["elephant"] }).catch(
    (thrown) => thrown,
  );
  assert.ok(error instanceof MasumeError);
  assert.deepEqual(
    [error.code, error.diagnosis.clash, error.diagnosis.size],
    ["required-too-long", ["ELEPHANT"], [8, 8]],
  );
});

for (const [options, code, message] of [
  [{ words: [] }, "empty-list", /no word/],
  [{ words: undefined }, "invalid-option", /words/],
  [{ words: [7] }, "invalid-option", /words must be/],
  [{ words: [{ word: "sea", hint: "Salty" }] }, "invalid-option", /words must be/],
  [{ words: Array(200_001).fill("sea") }, "too-many-words", /200000/],
  [{ size: 99 }, "size-out-of-range", /99x99/],
  [{ size: Number.NaN }, "invalid-option", /NaN is not a size/],
  [{ seconds: "3" }, "invalid-option", /seconds must be/],
  [{ threads: 0 }, "invalid-option", /threads must be/],
  [{ fitall: true }, "invalid-option", /unknown field `fitall`/],
  [{ engine: "fast" }, "invalid-option", /`fast`/],
  [{ filler: "de" }, "invalid-option", /ja and en/],
  [{ keyword: "zoo" }, "keyword-letter", /Z/],
]) {
  test(`refuses with ${message}`, async () => {
    const refused = makeCrossword({ words: ["sea", "eat", "tea"], ...options });
    await assert.rejects(refused, { name: "MasumeError", code, message });
  });
}

test("its types accept right calls and reject wrong ones, with or without the DOM", () => {
  const program = `${EXAMPLE}
    import { type CrosswordOptions, MasumeError, type Report } from "masume";
    const options: CrosswordOptions = { words: "a", size: "7x9", shape: "heart", require: ["a"], filler: "ja" };
    const { entries }: Report = await makeCrossword(options);
    export const across: boolean = entries[0].direction === "across";
    export const size = (error: unknown) => error instanceof MasumeError && error.diagnosis?.size?.[0];
    // @ts-expect-error
    makeCrossword({ size: 9 });
    // @ts-expect-error
    makeCrossword({ words: [], shape: "blob" });
    // @ts-expect-error
    entries[0].hint;`;
  writeFileSync(join(project, "typed.ts"), program);
  for (const own of [
    {
      module: "nodenext",
      lib: ["es2022"],
      types: ["node"],
      typeRoots: [join(ROOT, "node_modules/@types")],
    },
    { module: "preserve", lib: ["es2022", "dom"], types: [] },
  ]) {
    const compilerOptions = { strict: true, noEmit: true, target: "es2022", ...own };
    writeFileSync(
      join(project, "tsconfig.json"),
      JSON.stringify({ compilerOptions, files: ["typed.ts"] }),
    );
    const [npm, ...args] = npx("tsc", "--project", project);
    const { status, stdout } = spawnSync(npm, args, { cwd: ROOT, encoding: "utf8" });
    assert.deepEqual({ status, stdout }, { status: 0, stdout: "" });
  }
});

test("a finished crossword can be repaired, have a word replaced, and be made anew", async () => {
  const small = { words: ["cat", "cow", "cup", "dog"], size: 3 };
  const puzzle = { grid: ["CAT", "O##", "W##"], keyword: [] };
  assert.deepEqual(await findReplacements(small, puzzle, "cow"), ["CUP"]);
  const swap = { action: "replace", word: "cow", with: "cup" };
  assert.deepEqual((await editCrossword(small, puzzle, swap)).grid, ["CAT", "U##", "P##"]);
  await assert.rejects(editCrossword(small, puzzle, { ...swap, with: "dog" }), {
    code: "invalid-option",
  });

  await assert.rejects(findReplacements(small, puzzle, 7), { code: "invalid-option" });
  await assert.rejects(editCrossword(small, undefined, swap), { code: "invalid-option" });
  await assert.rejects(editCrossword(small, puzzle), { code: "invalid-option" });

  const options = { words: HOKKAIDO, size: 6, ...QUICK };
  const first = await makeCrossword(options);
  const [word] = answers(first);
  const repaired = await editCrossword(options, first, { action: "remove", word });
  assert.ok(!answers(repaired).includes(word) && repaired.entries.length > 2);
  const other = await editCrossword(options, first, { action: "another" });
  assert.notDeepEqual(answers(other).sort(), answers(first).sort());
});
