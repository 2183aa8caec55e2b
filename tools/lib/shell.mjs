// Paths, processes and hashes for the other tools. Needs no npm package, since it installs them.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

/** @typedef {import("node:child_process").SpawnSyncOptions} Options */

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** What is slow to make and the same for every checkout. */
export const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "masume");
export const WINDOWS = process.platform === "win32";

/**
 * Runs a command in the project's root, and says whether it succeeded.
 * @param {string[]} command
 * @param {Options} [options]
 */
export function attempt([program = "", ...args], options) {
  // On Windows, npm is a batch file.
  const shell = WINDOWS && program.endsWith("npm");
  return spawnSync(program, args, { cwd: ROOT, stdio: "inherit", shell, ...options }).status === 0;
}

/**
 * Runs a command that has to succeed.
 * @param {string[]} command
 * @param {Options} [options]
 */
export function run(command, options) {
  if (!attempt(command, options)) fail(`failed: ${command.join(" ")}`);
}

/**
 * What a command prints, or nothing when it is missing or fails.
 * @param {string[]} command
 */
export function output([program = "", ...args]) {
  const result = spawnSync(program, args, { cwd: ROOT, encoding: "utf8", maxBuffer: Infinity });
  return result.status === 0 ? result.stdout.trim() : "";
}

/**
 * The command that runs one of the npm packages' programs.
 * @param {string} program
 * @param {string[]} args
 */
export function npx(program, ...args) {
  return ["npm", "exec", "--no", "--", program, ...args];
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * The full path of a program on PATH.
 * @param {string} program
 */
export function which(program) {
  const directories = (process.env.PATH ?? "").split(delimiter);
  const name = WINDOWS ? `${program}.exe` : program;
  return directories.map((directory) => join(directory, name)).find(existsSync);
}

/** @param {string} directory */
export function prependPath(directory) {
  process.env.PATH = directory + delimiter + process.env.PATH;
}

/** @param {string} path relative to the root */
export function readJson(path) {
  return JSON.parse(readFileSync(join(ROOT, path), "utf8"));
}

/**
 * The files at or under a path, in a fixed order, without hidden ones.
 * @param {string} path relative to the root
 * @returns {string[]}
 */
export function filesUnder(path) {
  const entry = statSync(join(ROOT, path), { throwIfNoEntry: false });
  if (!entry?.isDirectory()) return entry ? [path] : [];
  const names = readdirSync(join(ROOT, path)).filter((name) => !name.startsWith("."));
  return names.sort().flatMap((name) => filesUnder(`${path}/${name}`));
}

/**
 * A hash of the names and contents of the files at or under some paths.
 * @param {string[]} paths relative to the root
 */
export function hashOf(paths) {
  const hash = createHash("sha256");
  for (const file of paths.flatMap(filesUnder)) {
    hash.update(`${file}\0`).update(readFileSync(join(ROOT, file)));
  }
  return hash.digest("hex");
}

/**
 * Whether a stamp file holds `value`.
 * @param {string} path relative to the root
 * @param {string} value
 */
export function stamped(path, value) {
  return existsSync(join(ROOT, path)) && readFileSync(join(ROOT, path), "utf8").trim() === value;
}
