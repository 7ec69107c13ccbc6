/** The script of a job worker. Without shared memory it is also that of a pool which checks variants. */

import { transfer } from "comlink";
import { SudokuError } from "../errors.ts";
import { takeRole } from "../threads/plain-roles.ts";
import * as wasm from "../wasm/tools/sudoku27.js";
import { type Standing, type Tool, Workbench } from "./workbench.ts";

/** Between turns the worker waits for the page, so they are long. Another call may be waiting too. */
const TURN_MS = 200;

const bench = new Workbench(wasm, TURN_MS, (progress) => postMessage({ progress }));

/** A piece's rows are a copy already, and need no other on their way to the page. */
function buffersOf({ result }: Standing): ArrayBuffer[] {
  const rows = (result as Partial<wasm.Checked> | undefined)?.rows;
  return rows instanceof Uint8Array ? [rows.buffer] : [];
}

const worker = {
  start(module: WebAssembly.Module): void {
    wasm.initSync({ module });
  },
  /** `buffers` were moved here with `args`, and go back with the answer unless the job still needs them. */
  async begin(id: number, name: Tool, args: unknown[], buffers: ArrayBuffer[]) {
    const standing = await bench.begin(id, name, args).catch((thrown) => {
      // An Error would lose its code on the way to the page.
      throw thrown instanceof SudokuError ? { ...thrown, message: thrown.message } : thrown;
    });
    const spare = standing.done ? buffers : [];
    return transfer({ standing, spare }, [...spare, ...buffersOf(standing)]);
  },
  resume: (id: number) => bench.resume(id),
  drop: (id: number) => bench.drop(id),
};

export type ToolWorker = typeof worker;

takeRole(wasm, worker);
