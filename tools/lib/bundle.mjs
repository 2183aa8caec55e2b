// Bundles the scripts, and packs the assets that they load.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { declarations } from "./declarations.mjs";
import { filesUnder, ROOT } from "./shell.mjs";
import { MODULES } from "./wasm.mjs";

/**
 * A player is the same in every build. It is ASCII, since sites still serve Shift_JIS.
 * @type {import("esbuild").BuildOptions}
 */
const PLAYER = { minify: true, charset: "ascii", plugins: [bundledAsText(true)] };
/** Each kind of puzzle has a script of its own, so that a page loads only what it plays. */
export const PLAYERS = {
  "masume-puzzle": "www/player/crossword/index.ts",
  "masume-sokoban": "www/player/sokoban/index.ts",
  "masume-sudoku": "www/player/sudoku/index.ts",
};

/**
 * Pages opened from file:// can run classic scripts only, so that is the default format.
 * @type {import("esbuild").BuildOptions[]}
 */
const BUNDLES = [
  { entryPoints: { maker: "www/maker/main.tsx" } },
  { entryPoints: PLAYERS, ...PLAYER },
  {
    entryPoints: { "npm/node": "www/npm/node.ts", "npm/browser": "www/npm/browser.ts" },
    format: "esm",
    external: ["node:*"],
  },
];

/**
 * Leaves `import("#pkg/solver.js")` in pkg/npm/ as a relative import, which any bundler can follow.
 * @type {import("esbuild").Plugin}
 */
const ASSET_IMPORTS = {
  name: "asset-imports",
  setup(plugin) {
    plugin.onResolve({ filter: /^#pkg\// }, ({ path }) => ({
      path: path.replace("#pkg", ".."),
      external: true,
    }));
  },
};

/** What www/engine/assets.ts can load: each name with its file. */
function assets() {
  const tables = filesUnder("data").flatMap((file) => {
    const name = /^data\/([\w-]+)\.tsv$/.exec(file)?.[1];
    return name ? [[name, file]] : [];
  });
  return [...MODULES.map(({ name }) => [name, `build/wasm/${name}_bg.wasm`]), ...tables];
}

/**
 * @param {string} directory
 * @param {boolean} release
 */
export async function bundle(directory, release) {
  mkdirSync(directory, { recursive: true });
  for (const [name = "", file = ""] of assets()) {
    const packed = gzipSync(readFileSync(join(ROOT, file)), { level: release ? 9 : 1 });
    const script = `(globalThis.masumeAssets??={})["${name}"]="${packed.toString("base64")}";\n`;
    writeFileSync(join(directory, `${name}.js`), script);
  }
  const common = options(release);
  await Promise.all(BUNDLES.map((own) => build({ ...common, outdir: directory, ...own })));
  writeFileSync(join(directory, "npm/index.d.ts"), declarations());
}

/**
 * @param {boolean} release
 * @returns {import("esbuild").BuildOptions}
 */
export function options(release) {
  return {
    absWorkingDir: ROOT,
    bundle: true,
    format: "iife",
    target: ["chrome111", "firefox115", "safari16.4"],
    charset: "utf8",
    minify: release,
    loader: { ".tsv": "text", ".txt": "text", ".svg": "dataurl" },
    logLevel: "warning",
    plugins: [bundledAsText(release), ASSET_IMPORTS],
  };
}

/**
 * `import source from "./worker.ts?bundle"` gives a script or a style sheet, bundled, as a string.
 * @param {boolean} release
 * @returns {import("esbuild").Plugin}
 */
function bundledAsText(release) {
  const namespace = "bundle";
  return {
    name: namespace,
    setup(plugin) {
      plugin.onResolve({ filter: /\?bundle$/ }, ({ path, resolveDir }) => ({
        path: resolve(resolveDir, path.replace(/\?bundle$/, "")),
        namespace,
      }));
      plugin.onLoad({ filter: /./, namespace }, async ({ path }) => {
        const own = Object.values(PLAYERS).some((entry) => path === join(ROOT, entry))
          ? PLAYER
          : {};
        const result = await build({
          ...options(release),
          ...own,
          entryPoints: [path],
          write: false,
        });
        return { contents: result.outputFiles[0]?.text ?? "", loader: "text" };
      });
    },
  };
}
