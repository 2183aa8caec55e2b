// The licences of the crates, npm packages and data that ship in pkg/.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { WASM_TARGET } from "./setup.mjs";
import { fail, filesUnder, output, ROOT, readJson } from "./shell.mjs";
import { MODULES } from "./wasm.mjs";

/** @typedef {{ name: string, version: string, license: string, directory: string }} Package */

const BUNDLED_NPM_PACKAGES = ["preact", "@preact/signals", "@preact/signals-core"];
const LICENCE_FILE = /^(licen[cs]e|copying|copyright|notice|unlicense)/i;
/** What is linked, though cargo does not list it. The licences' texts come with the crates. */
const UNLISTED = {
  "The Rust standard library, with dlmalloc, hashbrown and compiler-builtins":
    "Copyright The Rust Project Developers. Published under the MIT licence and the Apache License 2.0, whose texts are in this file.",
  "The Unicode Character Database, in the standard library and the unicode-* crates":
    "Copyright Unicode, Inc. Used under the Unicode License v3, whose text is in this file.",
};

export function thirdPartyNotices() {
  /** Many packages share one text, which is then printed once. @type {Map<string, string[]>} */
  const holders = new Map();
  for (const { name, version, license, directory } of [...crates(), ...npmPackages()]) {
    const files = readdirSync(directory, { withFileTypes: true })
      .filter((file) => file.isFile() && LICENCE_FILE.test(file.name))
      .map((file) => readFileSync(join(directory, file.name), "utf8").trim());
    const bare = `Published under ${license}, with no licence file of its own.`;
    for (const text of files.length > 0 ? files : [bare]) {
      holders.set(text, [...(holders.get(text) ?? []), `${name} ${version} (${license})`]);
    }
  }
  for (const file of filesUnder("data").filter((path) => /notice/i.test(path))) {
    holders.set(readFileSync(join(ROOT, file), "utf8").trim(), [file]);
  }
  for (const [name, text] of Object.entries(UNLISTED)) holders.set(text, [name]);
  const rule = "=".repeat(80);
  const sections = [...holders].map(([text, names]) => [rule, ...names, rule, text].join("\n"));
  return `Masume is built with the following works.\n\n${sections.join("\n\n")}\n`;
}

/** @returns {Package[]} */
function crates() {
  const all = MODULES.map(({ features }) => features).join(",");
  const features = ["--locked", "--no-default-features", `--features=${all}`];
  const tree = ["cargo", "tree", ...features, `--target=${WASM_TARGET}`, "--prefix=none"];
  const linked = output([...tree, "--edges=normal,no-proc-macro"]);
  const platform = `--filter-platform=${WASM_TARGET}`;
  const metadata = output(["cargo", "metadata", ...features, platform, "--format-version=1"]);
  if (!linked || !metadata) fail("cargo could not list the crates");
  const names = new Set(linked.split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {(Package & { source: string | null, manifest_path: string })[]} */
  const packages = JSON.parse(metadata).packages;
  return packages
    .filter(({ name, version, source }) => source && names.has(`${name} v${version}`))
    .map((crate) => ({ ...crate, directory: dirname(crate.manifest_path) }));
}

/** @returns {Package[]} */
function npmPackages() {
  return BUNDLED_NPM_PACKAGES.map((name) => ({
    ...readJson(`node_modules/${name}/package.json`),
    directory: join(ROOT, "node_modules", name),
  }));
}
