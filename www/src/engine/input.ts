import { messageOf, SudokuError } from "./errors.ts";
import type { Source } from "./types.ts";
import type { sniff } from "./wasm/files/sudoku27.js";

/** The text of a file that was not UTF-8. Every binding that takes a source takes this too. */
export interface Converted {
  converted: Blob;
  savedAs: ReturnType<typeof sniff>["savedAs"];
}

/**
 * A part of a file, for a worker to cut out. Chromium may copy what is sliced from a blob, and keeps the
 * copy until its garbage is collected. On a page that only waits, the copies would use up its quota.
 */
export interface BlobRange {
  rangeOf: Blob;
  start: number;
  end: number;
}

export function isSource(value: unknown): value is Source {
  return typeof value === "string" || value instanceof Uint8Array || value instanceof Blob;
}

function isConverted(value: unknown): value is Converted {
  return (value as Partial<Converted> | null | undefined)?.converted instanceof Blob;
}

function isRange(value: unknown): value is BlobRange {
  return (value as Partial<BlobRange> | null | undefined)?.rangeOf instanceof Blob;
}

/** In bytes, or characters for a text. An array or a grid counts as nothing. */
export function sizeOf(value: unknown): number {
  if (isConverted(value)) return value.converted.size;
  if (isRange(value)) return value.end - value.start;
  if (!isSource(value)) return 0;
  return value instanceof Blob ? value.size : value.length;
}

/** What Rust can read: a `Blob` becomes its bytes, and all else is checked there. */
export async function plainInput(input: unknown): Promise<unknown> {
  if (isConverted(input)) return { ...input, converted: await readBlob(input.converted) };
  if (isRange(input)) return readBlob(input.rangeOf.slice(input.start, input.end));
  return input instanceof Blob ? readBlob(input) : input;
}

export async function readBlob(blob: Blob): Promise<Uint8Array<ArrayBuffer>> {
  try {
    return new Uint8Array(await blob.arrayBuffer());
  } catch (cause) {
    throw new SudokuError("io", `The file could not be read: ${messageOf(cause)}`);
  }
}

/** Rust checks the options' fields. This checks that they are an object. */
export function optionsOf<Options extends object>(given: Options | undefined): Partial<Options> {
  if (given === undefined) return {};
  if (typeof given === "object" && given !== null && !Array.isArray(given)) return given;
  throw new SudokuError("bad-option", "The options must be an object, or be left out.");
}
