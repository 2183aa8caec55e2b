// The wasm module of the calling thread.

import instantiateCore from "#wasm/core";
import { loadModule } from "./assets.ts";

/** Once this resolves, the functions of `#wasm/core` can be called. */
export async function loadCore(): Promise<void> {
  await instantiateCore({ module_or_path: await loadModule("core") });
}
