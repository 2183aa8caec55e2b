// A page opened from file:// cannot fetch, but it can run scripts. So the build packs each wasm
// module and table as pkg/NAME.js, a script that leaves it, gzipped, in `masumeAssets`.

declare global {
  var masumeAssets: Record<string, string> | undefined;
}

/** A table data/NAME.tsv, or a wasm module of tools/lib/wasm.mjs. */
export type AssetName =
  "core" | "solver" | "files" | "model" | "readings" | `lexicon-${"ja" | "en"}`;

/** Runs the script pkg/NAME.js. */
export type ScriptRunner = (name: AssetName) => Promise<unknown>;

let runScript: ScriptRunner;

/** The page and the npm package each say once how they reach pkg/. */
export function setScriptRunner(runner: ScriptRunner): void {
  runScript = runner;
}

/** A wasm module, ready to be instantiated here or posted to a worker. */
export const loadModule = once(async (name) => WebAssembly.compile(await unpack(name)));

export const loadTable = once(async (name) => new TextDecoder().decode(await unpack(name)));

/** Loads each asset once, however many ask at a time. After a failure, the next call tries again. */
function once<Asset>(load: (name: AssetName) => Promise<Asset>) {
  const loaded = new Map<AssetName, Promise<Asset>>();
  return (name: AssetName): Promise<Asset> => {
    const asset = loaded.get(name) ?? load(name);
    loaded.set(name, asset);
    asset.catch(() => loaded.get(name) === asset && loaded.delete(name));
    return asset;
  };
}

async function unpack(name: AssetName): Promise<Uint8Array<ArrayBuffer>> {
  if (!globalThis.masumeAssets?.[name]) await runScript(name);
  const base64 = globalThis.masumeAssets?.[name];
  // Another release of the npm package may be in the same program, and needs its own.
  delete globalThis.masumeAssets?.[name];
  if (!base64) throw new Error(`pkg/${name}.js is damaged`);
  const binary = atob(base64);
  const packed = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) packed[index] = binary.charCodeAt(index);
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
