// Each function installs one thing that the build or the tests need, unless it is there already.

import { cpSync, existsSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import {
  attempt,
  CACHE,
  fail,
  hashOf,
  npx,
  output,
  prependPath,
  ROOT,
  readJson,
  run,
  stamped,
  WINDOWS,
  which,
} from "./shell.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";
/** conda-forge's compiler and wasm standard library must be of one version. */
const CONDA_RUST = "1.96.0";
/** Where rustup cannot reach its server, it may wait for ever. */
const RUSTUP_MILLISECONDS = 90_000;

export function npmPackages() {
  const record = "node_modules/.package-lock.json";
  const installed = existsSync(join(ROOT, record)) ? readJson(record).packages : {};
  const current = Object.entries(readJson("package-lock.json").packages).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
  if (!current) run(["npm", "ci"]);
}

/** Leaves a Rust with the wasm target, rustfmt and clippy first on PATH. */
export function rust() {
  const hasWasm = () =>
    existsSync(output(["rustc", "--print=target-libdir", "--target", WASM_TARGET]));
  if (hasWasm()) return;
  const fallback = join(CACHE, "rust");
  if (!existsSync(join(fallback, "lib/rustlib", WASM_TARGET))) {
    /** @type {import("./shell.mjs").Options} */
    const bounded = { timeout: RUSTUP_MILLISECONDS, killSignal: "SIGKILL" };
    if (attempt(["rustup", "target", "add", WASM_TARGET], bounded) && hasWasm()) return;
    if (!conda(fallback, [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`])) {
      fail(`Rust with the ${WASM_TARGET} target is needed: install rustup, or micromamba.`);
    }
  }
  prependPath(join(fallback, "bin"));
}

/** Python with tools/requirements.txt, in build/venv. Returns the folder of its programs. */
export function python() {
  const programs = join(ROOT, "build/venv", WINDOWS ? "Scripts" : "bin");
  const [stamp, hash] = ["build/venv/stamp", hashOf(["tools/requirements.txt"])];
  if (!stamped(stamp, hash)) {
    const create = [WINDOWS ? "python" : "python3", "-m", "venv", "--clear", "build/venv"];
    if (!attempt(create)) {
      apt(["python3-venv"]);
      run(create);
    }
    run([join(programs, "python"), "-m", "pip", "install", "-qr", "tools/requirements.txt"]);
    writeFileSync(join(ROOT, stamp), hash);
  }
  return programs;
}

/** The browser for the tests. Where there is none, Playwright uses the one that it downloaded. */
export function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  return process.env.MASUME_CHROMIUM || names.map(which).find(Boolean);
}

export function chromium() {
  if (findChromium() || apt(["chromium"])) return;
  run(npx("playwright", "install", "chromium"));
}

/** A stock Firefox, in which the main tests run too. */
export function findFirefox() {
  return process.env.MASUME_FIREFOX || ["firefox-esr", "firefox"].map(which).find(Boolean);
}

/** Says whether it is there. */
export function firefox() {
  return Boolean(findFirefox()) || apt(["firefox-esr"]);
}

/** The tests read printed sheets with poppler. */
export function poppler() {
  if (which("pdftotext")) return;
  const fallback = join(CACHE, "poppler");
  if (!existsSync(fallback) && apt(["poppler-utils"])) return;
  if (!conda(fallback, ["poppler"])) fail("poppler is needed: install it, or micromamba.");
  // Last, so that the other programs in that folder hide none of the system's.
  process.env.PATH += `:${join(fallback, "bin")}`;
}

/** macOS and Windows come with Japanese fonts. */
export function japaneseFonts() {
  if (process.platform !== "linux" || output(["fc-list", ":lang=ja"])) return;
  if (apt(["fontconfig", "fonts-noto-cjk"])) return;
  const fallback = join(CACHE, "fonts");
  if (!conda(fallback, ["font-ttf-noto-cjk"])) fail("A Japanese font is needed: install Noto CJK.");
  cpSync(join(fallback, "fonts"), join(homedir(), ".local/share/fonts/masume"), {
    recursive: true,
  });
}

/** SCOWL and IPADIC, which the lexicons are compared with. Says whether they are there. */
export function dictionaries() {
  const folders = ["/usr/share/dict/scowl", "/usr/share/mecab/dic/ipadic"];
  return folders.every((folder) => existsSync(folder)) || apt(["scowl", "mecab-ipadic"]);
}

/**
 * Installs Debian packages, as root or through sudo. Says whether it could.
 * @param {string[]} packages
 */
export function apt(packages) {
  if (!which("apt-get")) return false;
  const sudo = process.stdin.isTTY ? ["sudo"] : ["sudo", "--non-interactive"];
  const root = process.getuid?.() === 0 ? [] : sudo;
  const aptGet = [...root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qy"];
  attempt([...aptGet, "update"]);
  return attempt([...aptGet, "install", "--no-install-recommends", ...packages]);
}

/**
 * Installs conda-forge packages into a folder, which needs no root. Says whether they are there.
 * @param {string} directory
 * @param {string[]} packages
 */
function conda(directory, packages) {
  const done = join(directory, "installed");
  if (existsSync(done)) return true;
  const create = ["micromamba", "create", "-y", "-p", directory, "-c", "conda-forge", ...packages];
  if (!attempt(create)) return false;
  writeFileSync(done, "");
  return true;
}
