// node tools/fuzz.mjs TARGET [SECONDS [LIBFUZZER FLAGS...]]
//
// A coverage-guided fuzz of one reader, on stable Rust. The targets are in tests/fuzz/targets/.
// The corpus grows in target/fuzz/TARGET/, and an input that fails is saved beside that folder.

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import * as setup from "./lib/setup.mjs";
import { fail, output, ROOT, run } from "./lib/shell.mjs";

/** What cargo-fuzz passes, less the sanitizers, which need a nightly compiler. */
const COVERAGE = ["level=4", "inline-8bit-counters", "pc-table", "trace-compares"];
const RUSTFLAGS = [
  "-Cpasses=sancov-module",
  ...COVERAGE.map((option) => `-Cllvm-args=-sanitizer-coverage-${option}`),
].join(" ");
/** Past these, a small input has cost out of all proportion. */
const LIMITS = ["-max_len=4096", "-timeout=10", "-rss_limit_mb=1024"];

const [name, seconds = "180", ...flags] = process.argv.slice(2);
if (!name) fail("Name a target of tests/fuzz/targets/, such as list, xsb or payload.");

setup.rust();
const folder = join(ROOT, "target/fuzz");
// With a target named, the flags stay away from build scripts.
const host = output(["rustc", "--print=host-tuple"]);
const harness = ["--package=masume-fuzz", "--example=fuzz", "--features=link", "--locked"];
run(["cargo", "build", ...harness, `--target=${host}`, `--target-dir=${folder}`], {
  env: { ...process.env, RUSTFLAGS },
});

const corpus = join(folder, name);
mkdirSync(corpus, { recursive: true });
const fuzzer = join(folder, host, "debug/examples/fuzz");
const time = `-max_total_time=${seconds}`;
run([fuzzer, ".", time, ...LIMITS, `-artifact_prefix=${corpus}-`, ...flags], {
  cwd: corpus,
  env: { ...process.env, MASUME_FUZZ: name },
});
