/** Marks a class: the `files` build unpacks it, and the `tools` build marks what comes out. */

import { SudokuError } from "../errors.ts";
import type { Converter } from "../files/converter.ts";
import type { Packed } from "../files/reader.ts";
import { isSource, readBlob, sizeOf } from "../input.ts";
import type { ClassFile } from "../types.ts";
import type { Handed, Marks, MarksSettings } from "../wasm/tools/sudoku27.js";
import type { Running } from "./job.ts";

/** Files go to the worker in groups, since a message costs more than a small file. */
const GROUP_FILES = 200;
const GROUP_BYTES = 8 << 20;
/** Rust opens nothing larger, and needs only the size to say so. */
const LARGEST_BYTES = 500 << 20;
/** The part of the progress that unpacking stands for. */
const UNPACKING = 0.2;

export async function marks(
  job: Running<MarksSettings>,
  files: ClassFile[],
  converter: Converter,
): Promise<Marks> {
  // Wrong options are refused before any file is read.
  await job.runner()("marks", [], job.options);
  const report = (fraction: number) => job.report(UNPACKING * fraction);
  const handed = await unpackClass({ ...job, report }, files, converter);
  const onProgress = (fraction: number) => job.report(UNPACKING + (1 - UNPACKING) * fraction);
  return job.runner({ onProgress })("marks", handed, job.options);
}

export async function unpackClass(
  { signal, report, runner }: Running<unknown>,
  files: ClassFile[],
  converter: Converter,
): Promise<Handed[]> {
  if (
    !Array.isArray(files) ||
    !files.every((file) => typeof file?.path === "string" && isSource(file.source))
  ) {
    throw new SudokuError("bad-argument", "Expected an array of { path, source }.");
  }
  const handed: Handed[] = [];
  for (let next = 0, text = 0; next < files.length; report(next / files.length)) {
    let bytes = 0;
    const group = files.slice(next, next + GROUP_FILES).filter(({ source }, place) => {
      bytes += sizeOf(source);
      return place === 0 || bytes <= GROUP_BYTES;
    });
    next += group.length;
    for (const file of await converter.unpack(signal, await Promise.all(group.map(packed)))) {
      handed.push(file);
      text += file.text.length;
    }
    await runner()("checkClassSize", handed.length + files.length - next, text);
  }
  return handed;
}

async function packed({ path, source }: ClassFile): Promise<Packed> {
  if (source instanceof Blob) {
    const { size } = source;
    return {
      path,
      size,
      bytes: await readBlob(size > LARGEST_BYTES ? source.slice(0, 1024) : source),
    };
  }
  const bytes = typeof source === "string" ? new TextEncoder().encode(source) : source;
  return { path, size: bytes.length, bytes };
}
