import { Pool } from "../engine/pool.ts";

let workers: Pool | undefined;

export function startWorkers(module: WebAssembly.Module): void {
  workers = new Pool(module, navigator.hardwareConcurrency || 2);
  workers.warm();
}

/** The page's workers, which every kind of puzzle shares. */
export function pool(): Pool {
  if (!workers) throw new Error("the workers have not been started");
  return workers;
}
