/** Runs the `files` build, which is downloaded only for a class, or for a file that is not UTF-8. */

import { wrap } from "comlink";
import { messageOf, SudokuError } from "../errors.ts";
import { startCrew } from "../host/crew.ts";
import { Host } from "../host/host.ts";
import { startLocally } from "../host/local.ts";
import { type Instance, workerOrPage } from "../host/rung.ts";
import type { Mode } from "../types.ts";
import type { FilesWorker } from "./files.worker.ts";
import { type Reader, readerOf } from "./reader.ts";

export interface FileWorker extends Instance {
  call<Name extends keyof Reader>(
    name: Name,
    input: Input<Name>,
  ): Promise<ReturnType<Reader[Name]>>;
}

type Input<Name extends keyof Reader = keyof Reader> = Parameters<Reader[Name]>[0];

const bytesIn = (input: Input): number =>
  input instanceof Uint8Array
    ? input.length
    : input.reduce((sum, { bytes }) => sum + bytes.length, 0);

/** A workbook leaves a large memory behind. */
const IDLE_MS = 5000;
const PATIENCE_MS = 20_000;
/** A workbook is read in one step, and unpacks to many times its size. */
const BYTES_PER_MS = 20;

export function hostFileWorker(wanted: Mode | undefined): Host<FileWorker> {
  return new Host({
    rungs: workerOrPage(wanted, "files", startWorker, startOnPage),
    most: 1,
    idleMs: IDLE_MS,
    cannotStart: (cause) =>
      new SudokuError("wasm-missing", `Could not start it (${messageOf(cause)}). Reload the page.`),
  });
}

function startWorker(signal: AbortSignal): Promise<FileWorker> {
  return startCrew("files", signal, async (crew, module) => {
    const remote = wrap<FilesWorker>(crew.hire("sudoku27 files"));
    await remote.start(module);
    const call = (name: keyof Reader, input: Input) =>
      crew.answer<unknown>(
        remote[name](input as never),
        PATIENCE_MS + bytesIn(input) / BYTES_PER_MS,
      );
    return {
      get spent() {
        return crew.ended;
      },
      call: call as FileWorker["call"],
      interrupt: () => void crew.end(),
      stop: () => crew.end(),
    };
  });
}

async function startOnPage(): Promise<FileWorker> {
  const local = await startLocally("files", import("../wasm/files/sudoku27.js"));
  const reader = readerOf(local.wasm);
  const call = (name: keyof Reader, input: Input) =>
    local.answer(() => reader[name](input as never));
  return Object.assign(local, { call: call as FileWorker["call"] });
}
