/** Turns a file that is not UTF-8 into text that every build reads. */

import { hasCode, SudokuError } from "../errors.ts";
import type { Host } from "../host/host.ts";
import { type Converted, readBlob } from "../input.ts";
import type { Running } from "../jobs/job.ts";
import type { Source } from "../types.ts";
import type { Handed } from "../wasm/files/sudoku27.js";
import type { Packed } from "./reader.ts";
import type { FileWorker } from "./workers.ts";

/** How much of a file's start `sniff` looks at. */
const HEAD_BYTES = 1 << 16;
/** Decoding this much takes the page a few milliseconds. */
const SLICE_BYTES = 1 << 20;

/** Whether a binding has asked for its sources to be converted. */
export function needsConverting(error: unknown): boolean {
  return hasCode(error, "needs-files");
}

export class Converter {
  readonly #workers: Host<FileWorker>;

  constructor(workers: Host<FileWorker>) {
    this.#workers = workers;
  }

  /** `vet` sees the start of a long text, and may refuse it before the rest is decoded. */
  async convert(
    { signal, checkSizes }: Running<unknown>,
    source: Source,
    vet?: (start: Converted) => Promise<unknown>,
  ): Promise<Converted> {
    const file = source instanceof Blob ? source : new Blob([source as BlobPart]);
    const head = await readBlob(file.slice(0, HEAD_BYTES));
    const { encoding, savedAs } = await this.#use(signal, (worker) => worker.call("sniff", head));
    if (encoding === undefined) {
      await checkSizes(file);
      const bytes = await readBlob(file);
      const read = (worker: FileWorker) => worker.call("workbookText", bytes).catch(blameWorkbook);
      return { converted: await this.#use(signal, read), savedAs };
    }

    // Each slice becomes a blob, which a browser may keep on disk.
    const decoder = new TextDecoder(encoding);
    const slices: Blob[] = [];
    for (let start = 0; start < file.size; start += SLICE_BYTES) {
      if (slices.length === 1) await vet?.({ converted: new Blob(slices), savedAs });
      const bytes = await readBlob(file.slice(start, start + SLICE_BYTES));
      signal.throwIfAborted();
      slices.push(new Blob([decoder.decode(bytes, { stream: true })]));
    }
    return { converted: new Blob([...slices, decoder.decode()]), savedAs };
  }

  unpack(signal: AbortSignal, files: Packed[]): Promise<Handed[]> {
    return this.#workers.use(signal, (turn) => turn((worker) => worker.call("unpack", files)));
  }

  async #use<T>(signal: AbortSignal, step: (worker: FileWorker) => Promise<T>): Promise<T> {
    try {
      return await this.#workers.use(signal, (turn) => turn(step));
    } catch (error) {
      if (!hasCode(error, "wasm-missing")) throw error;
      const lead = "This file is not UTF-8 text, and the reader for other files is missing.";
      throw new SudokuError(error.code, `${lead} ${error.message}`);
    }
  }
}

/** The same workbook would stop the reader again, and must not fail the other files of a batch. */
function blameWorkbook(error: unknown): never {
  if (!hasCode(error, "worker-failed")) throw error;
  throw new SudokuError(
    "not-text",
    "This workbook is damaged, or too large to be read. Save its sheet as CSV, and open that.",
  );
}
