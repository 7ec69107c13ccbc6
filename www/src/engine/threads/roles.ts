/**
 * One script serves as the parent and as each of its threads. The page calls the parent through
 * Comlink. The parent sends its threads bare messages: they have one job each.
 */

import { STARTING } from "../silence.ts";
import { newThreadIds } from "./ids.ts";
import type { Service } from "./service.ts";

export const POOL_SIZE = 27;

/** Firefox may drop shared memory sent through a port that was just transferred. It is sent again. */
const LOST: string = "lost";

/** One end of the way between the parent and a thread. */
export interface Line {
  onmessage: ((event: MessageEvent) => void) | null;
  onmessageerror: ((event: MessageEvent) => void) | null;
  postMessage(message: unknown): void;
}

/** A port to each thread that the page has started, or the URL to start each from. */
export type Threads = { ports: MessagePort[] } | { urls: string[] };

export interface Parent {
  /** Without threads it can read and write, but not validate. */
  lead(module: WebAssembly.Module, threads?: Threads): Promise<void>;
  call: Service;
  /** Readies the threads for being terminated. */
  stop(): void;
}

/** Creates a thread's worker. It answers on `port`, or else to its creator. */
export function createThread(
  hire: (name: string) => Worker,
  threadId: number,
  module: WebAssembly.Module,
  port?: MessagePort,
): Worker {
  const worker = hire(`sudoku27 ${threadId.toString(16)}`);
  worker.postMessage({ threadId, module, port }, port ? [port] : []);
  return worker;
}

/** Whether `createThread` made this worker. */
export function isThread(): boolean {
  return /^sudoku27 [\da-f]{4}$/.test(self.name);
}

/** Sends a thread a message and waits for its answer. A thread is asked one thing at a time. */
function ask<Answer>(thread: Line, message: unknown): Promise<Answer> {
  return new Promise((resolve) => {
    thread.onmessage = ({ data }) => resolve(data);
    thread.postMessage(message);
  });
}

/** In the parent: gives each thread `setup`, and waits until all are ready. */
export async function gather<Setup>(
  module: WebAssembly.Module,
  threads: Threads,
  setup: Setup,
): Promise<Line[]> {
  postMessage(STARTING);
  const start = (id: number, url = ""): Line => {
    postMessage(STARTING);
    return createThread((name) => new Worker(url, { name }), id, module);
  };
  const lines: Line[] =
    "ports" in threads
      ? threads.ports
      : newThreadIds(POOL_SIZE).map((id, nth) => start(id, threads.urls[nth]));
  const setUp = async (line: Line): Promise<void> => {
    let answer = LOST;
    while (answer === LOST) answer = await ask(line, setup);
    postMessage(STARTING);
  };
  await Promise.all(lines.map(setUp));
  return lines;
}

export interface Joining<Setup> {
  threadId: number;
  module: WebAssembly.Module;
  setup: Setup;
  parent: Line;
}

/** Calls `join` if this worker was created as a thread, once the parent has sent its setup. */
export function onJoin<Setup>(join: (joining: Joining<Setup>) => void): void {
  self.onmessage = ({ data: { threadId, module, port } }) => {
    self.onmessage = null;
    if (!threadId) return;
    const parent: Line = port ?? self;
    parent.onmessageerror = () => parent.postMessage(LOST);
    parent.onmessage = ({ data: setup }) => {
      join({ threadId, module, setup, parent });
      parent.postMessage("ready");
    };
  };
}
