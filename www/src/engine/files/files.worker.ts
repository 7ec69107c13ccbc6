/** The script of the worker that opens workbooks and zips, and tells encodings apart. */

import { expose } from "comlink";
import * as wasm from "../wasm/files/sudoku27.js";
import { readerOf } from "./reader.ts";

const worker = {
  start(module: WebAssembly.Module): void {
    wasm.initSync({ module });
  },
  ...readerOf(wasm),
};

export type FilesWorker = typeof worker;

expose(worker);
