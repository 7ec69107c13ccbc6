/** The script of a job worker. */

import { expose } from "comlink";
import * as wasm from "../../wasm/tools/sudoku27.js";
import { SudokuError } from "../errors.ts";
import { callTool, type Tool } from "../jobs/tools.ts";

const worker = {
  start(module: WebAssembly.Module): void {
    wasm.initSync({ module });
  },
  call(name: Tool, args: unknown[]): Promise<unknown> {
    return callTool(wasm, name, args, (progress) => postMessage({ progress })).catch((thrown) => {
      // An Error would lose its code on the way to the page.
      throw thrown instanceof SudokuError ? { ...thrown, message: thrown.message } : thrown;
    });
  },
};

export type ToolWorker = typeof worker;

expose(worker);
