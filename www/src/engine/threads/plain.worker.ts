/** The worker script of message-passing mode. */

import { expose } from "comlink";
import {
  checkShare,
  decode,
  format,
  initSync,
  type LabSettings,
  labWork,
  parse,
  Round,
  setThreadId,
  type Validation,
} from "../wasm/plain/sudoku27.js";
import { runLab } from "./lab-messages.ts";
import { ask, gather, type Line, onJoin, type Parent } from "./roles.ts";
import { createService } from "./service.ts";

onJoin(({ threadId, module, parent }) => {
  initSync({ module });
  setThreadId(threadId);
  const send = (message: unknown): void => parent.postMessage(message);
  parent.onmessage = ({ data }) =>
    data.settings ? labWork(data.settings, data.region, send) : send(checkShare(data));
});

let threads: Line[] = [];

async function runRound(puzzle: unknown, options: object): Promise<Validation> {
  const round = new Round(puzzle, options);
  const handOut = async (thread: Line, index: number): Promise<void> =>
    round.receive(index, await ask(thread, round.request(index)));
  await Promise.all(threads.slice(0, round.workers()).map(handOut));
  return round.finish();
}

const parent: Parent = {
  async lead(module, started) {
    initSync({ module });
    if (started) threads = await gather(module, started, null);
  },
  call: createService({
    decode,
    parse,
    format,
    validate: runRound,
    lab: (settings: LabSettings) => runLab(threads, settings),
  }),
  stop() {
    // These threads never block, so terminating them is enough.
  },
};

expose(parent);
