// node tools/test.mjs                   every step
// node tools/test.mjs STEP [ARGS...]    one step; the arguments go to its test runner

import { join } from "node:path";
import * as setup from "./lib/setup.mjs";
import { fail, filesUnder, npx, run } from "./lib/shell.mjs";
import { buildForTests, checkStamp } from "./lib/site.mjs";
import { MODULES } from "./lib/wasm.mjs";

/** Quickest first. @type {Record<string, (args: string[]) => void | Promise<void>>} */
const STEPS = {
  rustfmt() {
    setup.rust();
    run(["cargo", "fmt", "--all", "--check"]);
  },
  biome() {
    setup.npmPackages();
    run(npx("biome", "check", "--error-on-warnings"));
  },
  ruff() {
    const ruff = join(setup.python(), "ruff");
    run([ruff, "check"]);
    run([ruff, "format", "--check"]);
  },
  mypy() {
    run([join(setup.python(), "mypy")]);
  },
  clippy() {
    setup.rust();
    const strict = ["--locked", "--", "--deny=warnings"];
    run(["cargo", "clippy", "--workspace", "--all-targets", ...strict]);
    const wasm = ["--lib", `--target=${setup.WASM_TARGET}`, "--no-default-features"];
    for (const { features } of MODULES) {
      run(["cargo", "clippy", ...wasm, `--features=${features}`, ...strict]);
    }
  },
  async types() {
    await buildForTests();
    run(npx("tsc"));
  },
  rust(args) {
    setup.rust();
    setup.python();
    run(["cargo", "test", "--locked", ...args]);
  },
  lexicon(args) {
    setup.rust();
    const compare = setup.dictionaries();
    const ignored = compare ? ["--include-ignored"] : [];
    run(["cargo", "test", "--locked", "--test=lexicon", "--", ...ignored, ...args]);
    if (!compare) {
      console.warn("SKIPPED: comparing the lexicons needs Debian's scowl and mecab-ipadic.");
    }
  },
  async node(args) {
    setup.python();
    await buildForTests();
    const tests = filesUnder("tests/node").filter((file) => file.endsWith(".test.mjs"));
    run(["node", "--test", ...(args.length > 0 ? args : tests)]);
  },
  async browser(args) {
    setup.chromium();
    await playwright("chromium", args);
  },
  async firefox(args) {
    if (setup.firefox()) await playwright("firefox", args);
    else console.warn("SKIPPED: put Firefox on PATH, or its path in MASUME_FIREFOX.");
  },
};

/**
 * @param {string} project in playwright.config.ts
 * @param {string[]} args
 */
async function playwright(project, args) {
  await buildForTests();
  setup.japaneseFonts();
  setup.poppler();
  run(npx("playwright", "test", `--project=${project}`, ...args));
}

const [name, ...args] = process.argv.slice(2);
if (name === "stamp") {
  checkStamp();
} else if (name) {
  await (STEPS[name] ?? fail(`The steps are: ${Object.keys(STEPS).join(", ")}, stamp.`))(args);
} else {
  for (const [title, step] of Object.entries(STEPS)) {
    console.log(`\n== ${title}`);
    await step([]);
  }
}
