/** The worker script of message-passing mode. */

import { expose } from "comlink";
import {
  checkShare,
  decode,
  format,
  initSync,
  parse,
  Round,
  setThreadId,
} from "../../wasm/plain/sudoku27.js";
import type { Validation } from "../types.ts";
import { ask, onJoin, type Parent, startThreads } from "./roles.ts";
import { createService } from "./service.ts";

onJoin<WebAssembly.Module>((threadId, module) => {
  initSync({ module });
  setThreadId(threadId);
  self.onmessage = ({ data }) => postMessage(checkShare(data));
});

let threads: Worker[] = [];

async function runRound(puzzle: unknown, options: object): Promise<Validation> {
  const round = new Round(puzzle, options);
  const handOut = async (thread: Worker, index: number): Promise<void> =>
    round.receive(index, await ask(thread, round.request(index)));
  await Promise.all(threads.slice(0, round.workers()).map(handOut));
  return round.finish();
}

let lastRound: Promise<unknown> = Promise.resolve();

/** One round at a time, since a thread is asked one thing at a time. */
function validate(puzzle: unknown, options: object): Promise<Validation> {
  const round = lastRound.then(() => runRound(puzzle, options));
  lastRound = round.catch(() => {});
  return round;
}

const parent: Parent = {
  async lead(module, url) {
    initSync({ module });
    threads = await startThreads(url, module);
  },
  call: createService({ decode, parse, format }, validate),
  stop() {
    // These threads never block, so terminating them is enough.
  },
};

expose(parent);
