/** The race lab in message-passing mode. src/lab/messages.rs says what the messages mean. */

import type { LabParent, LabSettings, LabSlice } from "../wasm/plain/sudoku27.js";
import type { Line } from "./roles.ts";

export async function runLab(
  parent: LabParent,
  threads: Line[],
  settings: LabSettings,
): Promise<LabSlice> {
  const handOut = (thread: Line, region: number) =>
    new Promise<void>((resolve) => {
      thread.onmessage = ({ data }) => parent.receive(region, data) && resolve();
      thread.postMessage({ settings, region });
    });
  for (;;) {
    const sleep = parent.begin();
    const workers = Promise.all(threads.map(handOut));
    await (sleep === undefined ? workers : new Promise((resolve) => setTimeout(resolve, sleep)));
    parent.sumUp();
    // A late message must not reach the next run, or a validation.
    await workers;
    const slice = parent.end();
    if (slice) {
      parent.free();
      return slice;
    }
  }
}
