/** One script serves as the parent and as each of its threads: the first call decides which. */

import { type Remote, wrap } from "comlink";
import { newThreadIds } from "./ids.ts";
import type { Call } from "./service.ts";

export const POOL_SIZE = 27;

export interface Parent {
  /** Starts the threads from this same script. */
  lead(module: WebAssembly.Module, url: string): Promise<void>;
  call(name: Call, input: unknown, options: object): unknown;
  /** Readies the threads for being terminated. */
  stop(): void;
}

/** Starts the pool's workers. Any message to the page tells its watchdog that the start goes on. */
export function startThreads<Thread>(
  url: string,
  join: (thread: Remote<Thread>, id: number) => Promise<void>,
): Promise<Remote<Thread>[]> {
  const start = async (id: number): Promise<{ thread: Remote<Thread> }> => {
    const worker = new Worker(url, { name: `sudoku27 ${id.toString(16)}` });
    const thread = wrap<Thread>(worker);
    await new Promise((resolve, reject) => {
      // Unhandled, the error also goes on to the page, which fails the calls that wait.
      worker.onerror = (event) => reject(new Error(event.message || "a worker was refused"));
      join(thread, id).then(resolve, reject);
    });
    postMessage("started");
    return { thread };
  };
  return Promise.all(newThreadIds(POOL_SIZE).map(start)).then((started) =>
    started.map(({ thread }) => thread),
  );
}
