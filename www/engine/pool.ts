// Workers that are kept warm between jobs. Nothing here knows the DOM, so it runs on Node too.

import type { Solution } from "#wasm/core";
import { loadModule } from "./assets.ts";
import type { Arguments, Calls, Job, Modules, News, Reply, Request, Returned } from "./protocol.ts";
import source from "./worker.ts?bundle";

/** More workers than this add memory and heat, but hardly any quality. */
const MAX_WORKERS = 8;
/** Wasm memory never shrinks, so a worker that has grown past this is replaced after its job. */
const MAX_IDLE_BYTES = 96 << 20;

/** Starts a thread that runs `source`, giving it a Web Worker's `postMessage` and `onmessage`. */
export type Spawn = (
  source: string,
  onMessage: (reply: Reply) => void,
  onError: (error: Error) => void,
) => { postMessage(request: Request): void; terminate(): unknown };

let sourceUrl: string | undefined;

/** From a Blob, since a page on file:// cannot start a worker from a file. */
export const spawnWebWorker: Spawn = (source, onMessage, onError) => {
  sourceUrl ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(sourceUrl);
  worker.onmessage = ({ data }) => onMessage(data);
  worker.onerror = (event) => onError(new Error(event.message || "a worker could not start"));
  return worker;
};

/** A job under way. */
export interface Task {
  /** Rejects with the tagged data that wasm threw, with an `Error` on a crash, or on `cancel`. */
  result: Promise<unknown>;
  /** Offers a grid to a search. */
  adopt(solution: Solution): void;
  cancel(): void;
}

interface Thread {
  post(request: Request): void;
  terminate(): void;
  /** Set while it has a job. */
  listener?: (reply: Reply) => void;
  onError?: (error: Error) => void;
}

export class Pool {
  /** How many workers one run uses, and how many are kept. */
  readonly size: number;
  /** The largest wasm memory that a worker has had, in bytes. */
  peakMemory = 0;
  readonly #spawn: Spawn;
  /** Longest idle first, and so warmest first. */
  #idle: Thread[] = [];
  readonly #tasks = new Set<Task>();
  #lastId = 0;
  #keepWarm = false;

  constructor(cores: number, spawn: Spawn = spawnWebWorker) {
    this.size = Math.max(1, Math.min(cores, MAX_WORKERS));
    this.#spawn = spawn;
  }

  /** Starts the workers ahead of need, and from now on replaces those that are terminated. */
  warm(): void {
    this.#keepWarm = true;
    while (this.#idle.length + this.#tasks.size < this.size) this.#idle.push(this.#newThread());
  }

  /** Ends every job and worker. A later job starts workers again. */
  close(): void {
    this.#keepWarm = false;
    for (const task of this.#tasks) task.cancel();
    for (const thread of this.#idle.splice(0)) thread.terminate();
  }

  /** Calls a function of the solver module in a worker. */
  call<Name extends keyof Calls<"solver">>(
    name: Name,
    args: Arguments<Calls<"solver">[Name]>,
    signal?: AbortSignal,
  ) {
    return this.callIn("solver", name, args, signal);
  }

  /** Calls a function of any module in a worker. The signal terminates that worker. */
  async callIn<Module extends keyof Modules, Name extends keyof Calls<Module> & string>(
    module: Module,
    name: Name,
    args: Arguments<Calls<Module>[Name]>,
    signal?: AbortSignal,
  ): Promise<Returned<Calls<Module>[Name]>> {
    const compiled = await unlessAborted(loadModule(module), signal);
    const task = this.start({ type: "call", module, compiled, name, args });
    const ended = unlessAborted(task.result, signal).finally(task.cancel);
    return ended as Promise<Returned<Calls<Module>[Name]>>;
  }

  /** Gives a job to an idle worker, or to a new one. */
  start(job: Job, onNews?: (news: News) => void): Task {
    const thread = this.#idle.shift() ?? this.#newThread();
    const id = ++this.#lastId;
    let memory = 0;
    let cancel: Task["cancel"] = () => {};
    const result = new Promise((resolve, reject) => {
      const end = (reusable: boolean) => {
        if (this.#tasks.delete(task)) this.#release(thread, reusable && memory <= MAX_IDLE_BYTES);
      };
      cancel = () => {
        end(job.type === "search");
        reject(new Error("the job was cancelled"));
      };
      thread.onError = (error) => {
        end(false);
        reject(error);
      };
      thread.listener = (reply) => {
        // A search that was cancelled may still have had something to say.
        if (reply.id !== id) return;
        memory = reply.memory;
        this.peakMemory = Math.max(this.peakMemory, memory);
        if (reply.type === "improved" || reply.type === "progress") return onNews?.(reply);
        end(reply.type !== "crashed");
        if (reply.type === "returned") resolve(reply.value);
        else reject(reply.type === "threw" ? reply.data : new Error(reply.message));
      };
    });
    const adopt = (solution: Solution) => {
      if (job.type !== "search" || !this.#tasks.has(task)) return;
      thread.post({ type: "adopt", solution });
    };
    const task: Task = { result, adopt, cancel };
    this.#tasks.add(task);
    thread.post({ type: "job", id, job });
    return task;
  }

  #newThread(): Thread {
    const onError = (error: Error) => {
      if (thread.onError) return thread.onError(error);
      // Not replaced until it is needed: where workers cannot start at all, that would never end.
      this.#idle = this.#idle.filter((other) => other !== thread);
      thread.terminate();
    };
    const worker = this.#spawn(source, (reply) => thread.listener?.(reply), onError);
    // Requests wait, in order, for the module, which is loaded when the first worker starts.
    const started = loadModule("solver").then((module) =>
      worker.postMessage({ type: "start", module }),
    );
    started.catch(onError);
    const thread: Thread = {
      post: (request) => void started.then(() => worker.postMessage(request)).catch(onError),
      terminate: () => void worker.terminate(),
    };
    return thread;
  }

  #release(thread: Thread, reusable: boolean): void {
    thread.listener = thread.onError = undefined;
    if (reusable && this.#idle.length < this.size) {
      thread.post({ type: "stop" });
      this.#idle.push(thread);
    } else {
      thread.terminate();
      if (this.#keepWarm) this.warm();
    }
  }
}

/** Settles as `promise` does, or rejects with the signal's reason if that comes first. */
function unlessAborted<Value>(promise: Promise<Value>, signal?: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}
