/** Cuts files into pieces and keeps the workers fed. src/batch explains the pieces. */

import { SudokuError } from "../../errors.ts";
import { type Converter, needsConverting } from "../../files/converter.ts";
import type { Batch, BatchOptions, NamedSource, Source } from "../../types.ts";
import type { BatchPlan, Checked } from "../../wasm/tools/sudoku27.js";
import { inLanes } from "../in-lanes.ts";
import type { Jobs, Running } from "../job.ts";
import type { Run } from "../run.ts";
import { type BatchFile, convertedFile, filesOf, partOf, sourceOf } from "./files.ts";
import type { Piece } from "./pieces.ts";
import { resultsOf } from "./results.ts";

/** From cutting a stretch of a file to its result. Short, for smooth progress. */
const STRETCH_MS = 100;
const MIN_STRETCH_BYTES = 2048;
const MAX_GROWTH = 256;
/** A piece should still be in the cache when its worker comes to it. */
const MAX_PIECE_BYTES = 4_000_000;
/** Rows past this much go into blobs, which a browser may keep on disk. */
const HEAP_BYTES = 32 << 20;

type Task = () => Promise<Piece[]>;

/** `jobs` runs the calls that the finished batch makes later. */
export async function runBatch(
  job: Running<BatchOptions>,
  sources: Source | NamedSource[],
  jobs: Jobs,
  converter: Converter,
): Promise<Batch> {
  const { options } = job;
  const files = filesOf(sources);
  const plan = await job.run("planBatch", options);
  const lanes = job.lanes(plan.threads);

  const totalBytes = files.reduce((sum, file) => sum + file.size, 0);
  let [doneBytes, keptBytes] = [0, 0];
  const keep = (checked: Checked, bytes: number): Piece["checked"] => {
    doneBytes += bytes;
    job.report(doneBytes / (totalBytes || 1));
    keptBytes += checked.rows.length;
    return keptBytes > HEAP_BYTES ? { ...checked, rows: new Blob([checked.rows]) } : checked;
  };

  const cutter = { run: job.runner(), plan, options, lanes, keep, job, converter };
  async function* tasks(): AsyncGenerator<Task> {
    for (const file of files) yield* await tasksOf(file, cutter);
  }
  return resultsOf((await inLanes(lanes, tasks())).flat(), plan, jobs);
}

interface Cutter {
  run: Run;
  plan: BatchPlan;
  options: BatchOptions;
  lanes: number;
  job: Running<BatchOptions>;
  converter: Converter;
  /** Stores a result, which accounts for this many bytes of the input. */
  keep(checked: Checked, bytes: number): Piece["checked"];
}

async function tasksOf(file: BatchFile, cutter: Cutter): Promise<Iterable<Task>> {
  try {
    return await cut(file, cutter).catch((error) => {
      if (!needsConverting(error)) throw error;
      return cutConverted(file, cutter);
    });
  } catch (error) {
    const aboutTheFile =
      error instanceof SudokuError && /^(io|too-large|not-text)$/.test(error.code);
    if (!aboutTheFile) throw error;
    const refusal = await cutter.run("packRefusal", error.message);
    return packed(file, [refusal], cutter, () => Promise.reject(error));
  }
}

async function cut(file: BatchFile, cutter: Cutter): Promise<Iterable<Task>> {
  const { run, plan, options } = cutter;
  const format = await run("lineFormat", sourceOf(file, plan.headBytes), file.size, options);
  if (format !== undefined) return streamed(file, format, cutter);
  return packed(file, await run("pack", sourceOf(file), options), cutter, (run, { entry }) =>
    run("textOfEntry", sourceOf(file), entry, options),
  );
}

async function cutConverted(given: BatchFile, cutter: Cutter): Promise<Iterable<Task>> {
  const { run, plan, options, job, converter } = cutter;
  // `lineFormat` refuses a file that is too large, given how it starts.
  const converted = await converter.convert(job, given.data, (start) =>
    run("lineFormat", sourceOf(convertedFile("", start), plan.headBytes), given.size, options),
  );
  const file = convertedFile(given.name, converted);
  // Progress is counted in the bytes that were given.
  const keep: Cutter["keep"] = (checked, bytes) =>
    cutter.keep(checked, Math.floor((bytes * given.size) / (file.size || 1)));
  return cut(file, { ...cutter, keep });
}

function packed(
  file: BatchFile,
  pieces: Uint8Array[],
  cutter: Cutter,
  text: Piece["text"],
): Task[] {
  const { run, options, keep } = cutter;
  return pieces.map((piece) => async () => {
    const checked = await run("checkPacked", piece, options);
    return [{ file, checked: keep(checked, Math.floor(file.size / pieces.length)), text }];
  });
}

/** Each stretch is sized by the speed of those before it. The last are short, so that all end together. */
function* streamed(file: BatchFile, format: string, cutter: Cutter): Iterable<Task> {
  const { plan, lanes } = cutter;
  let bytes = plan.pieceBytes / 2;
  for (let next = 0; next < file.size; ) {
    const [from, left] = [next, file.size - next];
    const share = lanes > 1 ? left / (2 * lanes) : left;
    const length = Math.floor(Math.max(MIN_STRETCH_BYTES, Math.min(bytes, share)));
    next += length;
    yield async () => {
      const start = performance.now();
      const pieces = await checkStretch(file, format, from, length, cutter);
      bytes = length * Math.min(MAX_GROWTH, STRETCH_MS / (performance.now() - start));
      return pieces;
    };
  }
}

/** A long stretch has quick lines, so a worker would wait for its pieces if they came one by one. */
async function checkStretch(
  file: BatchFile,
  format: string,
  start: number,
  length: number,
  { run, plan, options, keep, job }: Cutter,
): Promise<Piece[]> {
  const count = Math.ceil(length / MAX_PIECE_BYTES);
  const cutAt = (nth: number) => start + Math.floor((length * nth) / count);
  const cuts = Array.from({ length: count }, (_, nth) => {
    const windowStart = Math.max(0, cutAt(nth) - plan.bytesBefore);
    const [from, to] = [cutAt(nth) - windowStart, cutAt(nth + 1) - windowStart];
    const window = () => partOf(file, windowStart, windowStart + to + plan.bytesAfter);
    const text: Piece["text"] = (run, { line }) =>
      run("textOfLine", window(), format, windowStart, from, to, line, options);
    const args = () => [window(), format, windowStart, from, to, options] as const;
    return { bytes: to - from, args, text };
  });
  const calls = cuts.map(({ args }) => args);
  const queued = count > 1 ? await job.runQueued("checkLines", calls) : [];
  const pieces: Piece[] = [];
  for (const [nth, { bytes, args, text }] of cuts.entries()) {
    const checked = queued[nth] ?? (await run("checkLines", ...args()));
    pieces.push({ file, checked: keep(checked, bytes), text });
  }
  return pieces;
}
