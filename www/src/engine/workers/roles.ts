/**
 * One script serves as the parent and as each of its threads. The page calls the parent through
 * Comlink. The parent sends its threads bare messages: they have one job each.
 */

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

/** Sends a thread a message and waits for its answer. A thread is asked one thing at a time. */
export function ask<Answer>(thread: Worker, message: unknown): Promise<Answer> {
  return new Promise((resolve, reject) => {
    thread.onmessage = ({ data }) => resolve(data);
    // Left unhandled, the error also goes on to the page, which then stops the pool.
    thread.onerror = (event) => reject(new Error(event.message || "a worker was refused"));
    thread.postMessage(message);
  });
}

/** Starts the pool's workers, and gives each an id and `setup`. */
export function startThreads<Setup>(url: string, setup: Setup): Promise<Worker[]> {
  const start = async (threadId: number): Promise<Worker> => {
    const thread = new Worker(url, { name: `sudoku27 ${threadId.toString(16)}` });
    await ask(thread, { threadId, setup });
    // Any message tells the page's watchdog that the start goes on.
    postMessage("started");
    return thread;
  };
  return Promise.all(newThreadIds(POOL_SIZE).map(start));
}

/** Calls `join` if a parent makes this worker one of its threads. */
export function onJoin<Setup>(join: (threadId: number, setup: Setup) => void): void {
  self.onmessage = ({ data }) => {
    self.onmessage = null;
    if (!data.threadId) return;
    join(data.threadId, data.setup);
    postMessage("ready");
  };
}
