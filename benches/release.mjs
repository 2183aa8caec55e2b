// The release that the benchmarks measure, and how they run it.

import { execFileSync } from "node:child_process";
import { join, resolve } from "node:path";
import * as setup from "../tools/lib/setup.mjs";
import { ROOT } from "../tools/lib/shell.mjs";

/** Holds index.html and pkg/. */
export const SITE = resolve(process.env.MASUME_SITE ?? ROOT);
export const MASUME =
  process.env.MASUME ?? resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "release/masume");
export const SCRATCH = join(ROOT, "build/bench");

/**
 * What the command line prints.
 * @param {unknown[]} args
 */
export function masume(...args) {
  const options = /** @type {const} */ ({ encoding: "utf8", stdio: "pipe", maxBuffer: Infinity });
  return execFileSync(MASUME, args.map(String), options);
}

export async function launch() {
  setup.chromium();
  const { chromium } = await import("@playwright/test");
  return chromium.launch({ executablePath: setup.findChromium() });
}
