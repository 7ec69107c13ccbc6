/** The worker script of message-passing mode. */

import { expose, type Remote } from "comlink";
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
import { type Parent, startThreads } from "./roles.ts";
import { createService } from "./service.ts";

const thread = {
  join(module: WebAssembly.Module, id: number): void {
    initSync({ module });
    setThreadId(id);
  },
  checkShare,
};

let threads: Remote<typeof thread>[] = [];

async function runRound(puzzle: unknown, options: object): Promise<Validation> {
  const round = new Round(puzzle, options);
  const ask = async (worker: Remote<typeof thread>, index: number): Promise<void> =>
    round.receive(index, await worker.checkShare(round.request(index)));
  await Promise.all(threads.slice(0, round.workers()).map(ask));
  return round.finish();
}

let lastRound: Promise<unknown> = Promise.resolve();

/** One round at a time, so that under a flood of calls the answers come steadily. */
function validate(puzzle: unknown, options: object): Promise<Validation> {
  const round = lastRound.then(() => runRound(puzzle, options));
  lastRound = round.catch(() => {});
  return round;
}

const parent: Parent = {
  async lead(module, url) {
    initSync({ module });
    threads = await startThreads<typeof thread>(url, (worker, id) => worker.join(module, id));
  },
  call: createService({ decode, parse, format }, validate),
  stop() {
    // These threads never block, so terminating them is enough.
  },
};

expose({ ...parent, ...thread });
