import type * as bindings from "../wasm/files/sudoku27.js";

/** A file of a class. Of one that is too large to be read, `bytes` is only the start. */
export interface Packed {
  path: string;
  size: number;
  bytes: Uint8Array;
}

/** The calls of the `files` build: in its worker, or on the page. */
export function readerOf(wasm: typeof bindings) {
  return {
    sniff: (head: Uint8Array) => wasm.sniff(head),
    /** As a blob, a long text reaches the page without being copied. */
    workbookText: (bytes: Uint8Array) => new Blob([wasm.workbookText(bytes)]),
    unpack: (files: Packed[]) =>
      files.flatMap(({ path, size, bytes }) => wasm.unpack(path, size, bytes)),
  };
}

export type Reader = ReturnType<typeof readerOf>;
