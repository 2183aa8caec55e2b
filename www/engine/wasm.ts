// The wasm modules of the calling thread.

import instantiateCore from "#wasm/core";
import instantiateFiles, * as files from "#wasm/files";
import { loadModule } from "./assets.ts";

/** Once this resolves, the functions of `#wasm/core` can be called. */
export async function loadCore(): Promise<void> {
  await instantiateCore({ module_or_path: await loadModule("core") });
}

/** The readers of text files and workbooks, which are too large to load at start. */
export async function loadFiles(): Promise<typeof files> {
  await instantiateFiles({ module_or_path: await loadModule("files") });
  return files;
}
