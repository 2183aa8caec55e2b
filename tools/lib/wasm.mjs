// Compiles the crate to wasm, and writes each module with its glue and types into build/wasm/.

import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { rust, WASM_TARGET } from "./setup.mjs";
import { CACHE, hashOf, npx, ROOT, run, stamped, WINDOWS } from "./shell.mjs";

/**
 * `sources` are what a module's exports reach: while they are unchanged, a quick build keeps it.
 * A release does not rely on that list.
 * A `small` module is optimised for size.
 */
export const MODULES = [
  { name: "solver", features: "solver", sources: ["src"] },
  { name: "core", features: "core", small: true, sources: ["src"] },
  {
    name: "files",
    features: "wasm,files",
    small: true,
    sources: ["src/text", "src/wasm/files.rs"],
  },
  {
    name: "model",
    features: "wasm,model",
    sources: [
      "src/sokoban",
      "src/random.rs",
      "src/format/sokoban.rs",
      "src/wasm/model.rs",
      "data/sokoban",
    ],
  },
];

const TARGET_DIRECTORY = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
const SIMD = "-Ctarget-feature=+simd128";

/** @param {boolean} release */
export function buildWasm(release) {
  rust();
  for (const { name, features, small, sources } of MODULES) {
    const stamp = `build/wasm/${name}.stamp`;
    const inputs = [
      ...sources,
      release ? "src" : "src/wasm/mod.rs",
      "Cargo.toml",
      "Cargo.lock",
      "tools/lib/wasm.mjs",
      "tools/bindgen",
    ];
    const hash = `${release ? "release" : "dev"} ${hashOf(inputs)}`;
    if (stamped(stamp, hash)) continue;
    const compiled = compile(features, release, small);
    run([bindgen(), compiled, "build/wasm", name]);
    if (release) {
      const wasm = `build/wasm/${name}_bg.wasm`;
      run(npx("wasm-opt", small ? "-Oz" : "-O3", "--strip-producers", wasm, "-o", wasm));
    }
    writeFileSync(join(ROOT, stamp), hash);
  }
}

/**
 * Returns the path of the module. Asking for the `cdylib` here, and not in Cargo.toml, spares
 * native builds from linking one.
 * @param {string} features
 * @param {boolean} release
 * @param {boolean} [small]
 */
function compile(features, release, small) {
  const cargo = ["cargo", "rustc", "--lib", "--crate-type=cdylib", `--target=${WASM_TARGET}`];
  cargo.push("--locked", "--no-default-features", `--features=${features}`);
  if (release) {
    // Panic messages hold source paths, and the builder's home folder must not ship in them.
    const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
    const flags = [SIMD, `--remap-path-prefix=${ROOT}=`];
    const registry = join(cargoHome, "registry/src");
    run(["cargo", "fetch", "--locked", `--target=${WASM_TARGET}`]);
    for (const index of readdirSync(registry)) {
      flags.push(`--remap-path-prefix=${join(registry, index)}=crates`);
    }
    run([...cargo, "--release", ...(small ? ["--", "-Copt-level=z"] : [])], {
      env: { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") },
    });
  } else {
    run([...cargo, "--", SIMD]);
  }
  return join(TARGET_DIRECTORY, WASM_TARGET, release ? "release" : "debug", "masume.wasm");
}

/** The path of the bindgen tool, which is built once for each version of wasm-bindgen. */
function bindgen() {
  const lock = readFileSync(join(ROOT, "Cargo.lock"), "utf8");
  const version = /name = "wasm-bindgen"\nversion = "(.*)"/.exec(lock)?.[1];
  const suffix = WINDOWS ? ".exe" : "";
  const tool = join(CACHE, `bindgen-${version}-${hashOf(["tools/bindgen"]).slice(0, 8)}${suffix}`);
  if (!existsSync(tool)) {
    run(["cargo", "build", "--locked", "--package=masume-bindgen", "--example=bindgen"]);
    mkdirSync(CACHE, { recursive: true });
    copyFileSync(join(TARGET_DIRECTORY, `debug/examples/bindgen${suffix}`), tool);
  }
  return tool;
}
