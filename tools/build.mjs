// node tools/build.mjs [--release] [--open]

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { attempt, ROOT, WINDOWS } from "./lib/shell.mjs";
import { buildForTests, buildRelease } from "./lib/site.mjs";

const { release, open } = parseArgs({
  options: { release: { type: "boolean" }, open: { type: "boolean" } },
}).values;

await (release ? buildRelease() : buildForTests());
const page = pathToFileURL(join(ROOT, release ? "" : "build", "index.html")).href;
console.log(`The page is ${page}`);
if (open)
  attempt([WINDOWS ? "explorer" : process.platform === "darwin" ? "open" : "xdg-open", page]);
