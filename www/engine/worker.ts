// The script of a worker. It needs only `postMessage` and `onmessage` of its host.

import * as core from "#wasm/core";
import * as files from "#wasm/files";
import * as model from "#wasm/model";
import * as solver from "#wasm/solver";
import type { Ending, Job, Modules, News, Reply, Request, Solving } from "./protocol.ts";

/** About a millisecond, so that a first grid is reported as soon as it is found. */
const STEP_WORK = 1000;
/** The longest that a search goes without hearing messages. */
const SLICE_MILLISECONDS = 15;
const PROGRESS_MILLISECONDS = 100;

const host = globalThis as unknown as {
  postMessage(reply: Reply): void;
  onmessage(event: { data: Request }): void;
};

const MODULES: Modules = { solver, core, files, model };
/** Of the modules that have been instantiated. */
const memories = new Set<WebAssembly.Memory>();
/** The search that is running. */
let current: solver.Searcher | undefined;

host.onmessage = ({ data }) => {
  if (data.type === "start") {
    instantiate("solver", data.module);
  } else if (data.type === "adopt") {
    current?.adopt(data.solution);
  } else {
    current = undefined;
    if (data.type === "job") serve(data.id, data.job);
  }
};

/** The glue keeps the first instance, so this may be asked again and again. */
function instantiate(name: keyof Modules, module: WebAssembly.Module): void {
  memories.add(MODULES[name].initSync({ module }).memory);
}

type Tell = (message: News | Ending) => void;

async function serve(id: number, job: Job): Promise<void> {
  const tell: Tell = (message) => {
    const memory = [...memories].reduce((sum, { buffer }) => sum + buffer.byteLength, 0);
    host.postMessage({ ...message, id, memory });
  };
  try {
    tell({ type: "returned", value: await perform(job, tell) });
  } catch (thrown) {
    const crashed = thrown instanceof Error;
    tell(crashed ? { type: "crashed", message: String(thrown) } : { type: "threw", data: thrown });
  }
}

function perform(job: Job, tell: Tell): unknown {
  if (job.type === "call") {
    instantiate(job.module, job.compiled);
    return Reflect.get(MODULES[job.module], job.name)(...job.args);
  }
  return job.type === "search" ? search(job, tell) : generate(job, tell);
}

async function search({ problem, effort, start, deadline }: Solving, tell: Tell): Promise<void> {
  const searcher = new solver.Searcher(problem, effort.seed);
  const report = progressReporter(tell);
  current = searcher;
  if (start) searcher.adopt(start);
  while (current === searcher && Date.now() < deadline) {
    const sliceEnd = Math.min(deadline, Date.now() + SLICE_MILLISECONDS);
    let solution: solver.Solution | undefined;
    do solution = searcher.step(STEP_WORK);
    while (!solution && Date.now() < sliceEnd);
    if (solution) tell({ type: "improved", solution });
    report(searcher.work, searcher.settled);
    await hearMessages();
  }
  tell({ type: "progress", work: searcher.work, settled: true });
  if (current === searcher) current = undefined;
  searcher.free();
}

function generate({ problem, effort, start, deadline }: Solving, tell: Tell): solver.Outcome {
  const report = progressReporter(tell);
  const improved = (solution: solver.Solution) => tell({ type: "improved", solution });
  return solver.generate(problem, effort, start, improved, (work: number) => {
    report(work, false);
    return Date.now() < deadline;
  });
}

/** Reports now and then, and at once when `settled` changes. */
function progressReporter(tell: Tell): (work: number, settled: boolean) => void {
  let last = { time: Date.now(), settled: false };
  return (work, settled) => {
    if (settled === last.settled && Date.now() < last.time + PROGRESS_MILLISECONDS) return;
    last = { time: Date.now(), settled };
    tell({ type: "progress", work, settled });
  };
}

/** Browsers delay a repeated `setTimeout` by 4 ms, and Node lets one port starve the others. */
function hearMessages(): Promise<unknown> {
  return new Promise((resolve) => {
    if ("setImmediate" in globalThis) return void setImmediate(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(undefined);
  });
}
