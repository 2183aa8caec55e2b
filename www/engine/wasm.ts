// The wasm modules of the calling thread.

import instantiateCore from "#wasm/core";
import instantiateFiles, * as files from "#wasm/files";
import { loadAsset } from "./assets.ts";

let core: Promise<WebAssembly.Module> | undefined;

/** Once this resolves, the functions of `#wasm/core` can be called. Workers get the module. */
export function loadCore(): Promise<WebAssembly.Module> {
  core ??= (async () => {
    const module = await WebAssembly.compile(await loadAsset("core"));
    await instantiateCore({ module_or_path: module });
    return module;
  })();
  return core;
}

/** The readers of text files and workbooks, which are too large to load at start. */
export async function loadFiles(): Promise<typeof files> {
  await instantiateFiles({ module_or_path: await loadAsset("files") });
  return files;
}
