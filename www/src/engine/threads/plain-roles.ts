/** The parent and the threads of message-passing mode, for either build that has it. */

import { expose } from "comlink";
import type * as bindings from "../wasm/plain/sudoku27.js";
import { runLab } from "./lab-messages.ts";
import { gather, isThread, type Line, onJoin, type Parent } from "./roles.ts";
import { handOut, reply } from "./round.ts";
import { createService } from "./service.ts";

type Wasm = Pick<
  typeof bindings,
  | "checkRegion"
  | "checkShare"
  | "decode"
  | "format"
  | "LabParent"
  | "labWork"
  | "parse"
  | "Round"
  | "setThreadId"
> & {
  initSync(source: { module: WebAssembly.Module }): unknown;
};

/** A worker that was created as a thread joins its parent. Any other can be the parent, and answers `more` too. */
export function takeRole(wasm: Wasm, more?: object): void {
  const { decode, format, initSync, LabParent, labWork, parse, Round, setThreadId } = wasm;
  onJoin(({ threadId, module, parent }) => {
    initSync({ module });
    setThreadId(threadId);
    const send = (message: unknown): void => parent.postMessage(message);
    parent.onmessage = ({ data }) =>
      typeof data === "object"
        ? labWork(data.settings, data.region, send)
        : send(reply(wasm, threadId, data));
  });

  let threads: Line[] = [];

  const validate = (puzzle: unknown, options: object) =>
    handOut(new Round(puzzle, options), threads);

  const lab = (settings: bindings.LabSettings) =>
    runLab(new LabParent(settings), threads, settings);

  const parent: Parent = {
    async lead(module, started) {
      initSync({ module });
      if (started) threads = await gather(module, started, null);
    },
    call: createService({ decode, parse, format, validate, lab }),
    stop() {
      // These threads never block, so terminating them is enough.
    },
  };
  // Comlink would look into each of a thread's requests.
  if (!isThread()) expose({ ...more, ...parent });
}
