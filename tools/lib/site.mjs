// The two builds: the committed release in pkg/, and a quick one in build/ for tests.

import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { thirdPartyNotices } from "./notices.mjs";
import { npmPackages } from "./setup.mjs";
import { fail, hashOf, ROOT, stamped } from "./shell.mjs";
import { buildWasm } from "./wasm.mjs";

const STAMP = "pkg/stamp";
const SOURCES = [
  ...["Cargo.lock", "Cargo.toml", "package-lock.json", "tsconfig.json"],
  ...["data", "src", "tools/bindgen", "tools/lib", "www"],
];
const LOADED_AT_START = ["index.html", "pkg/core.js", "pkg/maker.css", "pkg/maker.js"];
const MAX_KILOBYTES_AT_START = 700;
const MAX_PLAYER_BYTES = 15_000;

/** build/index.html and build/pkg/ mirror the release. */
export function buildForTests() {
  return buildSite("build", false);
}

/**
 * Builds a copy of index.html and pkg/.
 * @param {string} directory relative to the root
 * @param {boolean} release
 */
export async function buildSite(directory, release) {
  await buildInto(`${directory}/pkg`, release);
  copyFileSync(join(ROOT, "index.html"), join(ROOT, directory, "index.html"));
}

export async function buildRelease() {
  const hash = hashOf(SOURCES);
  await buildInto("pkg", true);
  writeFileSync(join(ROOT, "pkg/THIRD-PARTY-NOTICES.txt"), thirdPartyNotices());
  const sizes = LOADED_AT_START.map((file) => gzipSync(readFileSync(join(ROOT, file))).length);
  const kilobytes = Math.ceil(sizes.reduce((sum, size) => sum + size) / 1000);
  const report = `Loaded at start: ${kilobytes} KB gzipped, of ${MAX_KILOBYTES_AT_START} allowed.`;
  if (kilobytes > MAX_KILOBYTES_AT_START) fail(report);
  console.log(report);
  writeFileSync(join(ROOT, STAMP), `${hash}\n`);
}

export function checkStamp() {
  if (stamped(STAMP, hashOf(SOURCES))) return;
  fail("pkg/ was not built from these sources: run `npm run release` and commit it.");
}

/**
 * @param {string} directory relative to the root
 * @param {boolean} release
 */
async function buildInto(directory, release) {
  npmPackages();
  buildWasm(release);
  // Imported late: esbuild may only just have been installed.
  const { bundle, PLAYERS } = await import("./bundle.mjs");
  rmSync(join(ROOT, directory), { recursive: true, force: true });
  await bundle(join(ROOT, directory), release);
  for (const name of Object.keys(PLAYERS)) checkPlayer(`${directory}/${name}.js`);
}

/** @param {string} file relative to the root */
function checkPlayer(file) {
  const script = readFileSync(join(ROOT, file));
  const bytes = gzipSync(script).length;
  if (bytes > MAX_PLAYER_BYTES)
    fail(`${file} is ${bytes} bytes gzipped, of ${MAX_PLAYER_BYTES} allowed.`);
  // esbuild leaves regular expressions as they were written.
  if (script.some((byte) => byte > 127)) fail(`${file} must be ASCII: write \\u escapes.`);
  if (/<\/script|<!--/i.test(`${script}`)) fail(`${file} could not stand in a <script>.`);
}
