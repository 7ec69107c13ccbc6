import { SudokuError } from "../../errors.ts";
import { type BlobRange, type Converted, sizeOf } from "../../input.ts";
import type { NamedSource, Source } from "../../types.ts";
import { movableCopy } from "../buffers.ts";

/** One file of a batch. Its parts are read only when a worker needs them. */
export interface BatchFile {
  name: string;
  size: number;
  data: Blob | Uint8Array;
  /** Present once the file has been converted. */
  savedAs?: Converted["savedAs"];
}

export function partOf({ data }: BatchFile, start: number, end: number): BlobRange | Uint8Array {
  if (data instanceof Blob) return { rangeOf: data, start, end };
  return movableCopy(data.subarray(start, end));
}

/** The file up to `end`, for a binding that takes a source. */
export function sourceOf(file: BatchFile, end = file.size): unknown {
  const { data, savedAs } = file;
  const start = data instanceof Blob ? data.slice(0, end) : partOf(file, 0, end);
  return savedAs === undefined ? start : { converted: start, savedAs };
}

export function convertedFile(name: string, { converted, savedAs }: Converted): BatchFile {
  return { name, size: converted.size, data: converted, savedAs };
}

export function filesOf(sources: Source | NamedSource[]): BatchFile[] {
  if (Array.isArray(sources)) return sources.map((entry) => fileOf(entry?.name, entry?.source));
  return [fileOf((sources as Partial<File> | null)?.name, sources)];
}

function fileOf(name: unknown, source: unknown): BatchFile {
  const data = typeof source === "string" ? new TextEncoder().encode(source) : source;
  if (!(data instanceof Blob || data instanceof Uint8Array)) {
    throw new SudokuError(
      "bad-argument",
      "A batch takes text, bytes or a file, or an array of { name, source }.",
    );
  }
  return { name: String(name ?? ""), size: sizeOf(data), data };
}
