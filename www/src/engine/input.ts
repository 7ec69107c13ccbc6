import { messageOf, SudokuError } from "./errors.ts";

/** What Rust can read: a `Blob` becomes its bytes, and all else is checked there. */
export async function plainInput(input: unknown): Promise<unknown> {
  return input instanceof Blob ? readBlob(input) : input;
}

export async function readBlob(blob: Blob): Promise<Uint8Array<ArrayBuffer>> {
  try {
    return new Uint8Array(await blob.arrayBuffer());
  } catch (cause) {
    throw new SudokuError("io", `The file could not be read: ${messageOf(cause)}`);
  }
}
