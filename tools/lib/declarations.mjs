// The npm package's index.d.ts.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./shell.mjs";

const IMPORT = /^[\s\S]*?^import type \{([^}]*)\} from "#wasm\/core";\n/m;
/** A type of wasm-bindgen's output, with the comment above it. */
const DECLARATION =
  /^(?:\/\*\*\n(?: \*.*\n)+)?export (?:interface (\w+) \{\n[\s\S]*?^\}|type (\w+) = .*)$/gm;

/**
 * www/npm/api.d.ts with the Rust types that it reaches, and no others: the rest of the wasm
 * module's declarations would be taken for the package's API, and need the DOM's types.
 */
export function declarations() {
  const api = readFileSync(join(ROOT, "www/npm/api.d.ts"), "utf8");
  const generated = readFileSync(join(ROOT, "build/wasm/core.d.ts"), "utf8");
  const types = new Map([...generated.matchAll(DECLARATION)].map(([text, a, b]) => [a ?? b, text]));
  // A set's iterator also visits what is added on the way.
  const reached = new Set(IMPORT.exec(api)?.[1]?.match(/\w+/g));
  for (const name of reached) {
    const code = types.get(name)?.replace(/\/\*\*[\s\S]*?\*\//g, "");
    for (const used of code?.match(/\w+/g) ?? []) if (types.has(used)) reached.add(used);
  }
  return [api.replace(IMPORT, "").trim(), ...[...reached].map((name) => types.get(name)), ""].join(
    "\n\n",
  );
}
