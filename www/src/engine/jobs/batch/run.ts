/** Cuts files into pieces and keeps the workers fed. src/batch explains the pieces. */

import { SudokuError } from "../../errors.ts";
import { type Converter, needsConverting } from "../../files/converter.ts";
import type { Batch, BatchOptions, NamedSource, Source } from "../../types.ts";
import type { BatchPlan, Checked } from "../../wasm/tools/sudoku27.js";
import { BUFFER_BYTES } from "../buffers.ts";
import { inLanes } from "../in-lanes.ts";
import type { Jobs, Running } from "../job.ts";
import type { Queued, Run } from "../run.ts";
import { type BatchFile, convertedFile, filesOf, partOf, sourceOf } from "./files.ts";
import type { Piece } from "./pieces.ts";
import { resultsOf } from "./results.ts";

/** From cutting a piece to its result. Short, for smooth progress. */
const PIECE_MS = 100;
const MIN_PIECE_BYTES = 2048;
const MAX_GROWTH = 16;
/** Each read of a file takes the browser some milliseconds, however short it is. */
const MAX_READ_BYTES = 8_000_000;
/** Rows past this much go into blobs, which a browser may keep on disk. */
const HEAP_BYTES = 32 << 20;

type Checking = Piece & { checked: Checked };
type Task = () => Promise<void>;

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
  const store = ({ checked, ...piece }: Checking, bytes: number): Piece => {
    doneBytes += bytes;
    job.report(doneBytes / (totalBytes || 1));
    keptBytes += checked.rows.length;
    const rows = keptBytes > HEAP_BYTES ? new Blob([checked.rows]) : checked.rows;
    return { ...piece, checked: { ...checked, rows } };
  };

  const cutter = { run: job.runner(), plan, options, lanes, job, converter };
  const byFile: Piece[][] = [];
  async function* tasks(): AsyncGenerator<Task> {
    for (const file of files) {
      const pieces: Piece[] = [];
      byFile.push(pieces);
      const keep: Cutter["keep"] = (nth, piece, bytes) => {
        pieces[nth] = store(piece, bytes);
      };
      yield* await tasksOf(file, { ...cutter, keep });
    }
  }
  await inLanes(lanes, tasks());
  return resultsOf(byFile.flat(), plan, jobs);
}

interface Cutter {
  run: Run;
  plan: BatchPlan;
  options: BatchOptions;
  lanes: number;
  job: Running<BatchOptions>;
  converter: Converter;
  /** Stores the file's `nth` piece, which accounts for this many bytes of the input. */
  keep(nth: number, piece: Checking, bytes: number): void;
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
  const keep: Cutter["keep"] = (nth, piece, bytes) =>
    cutter.keep(nth, piece, Math.floor((bytes * given.size) / (file.size || 1)));
  return cut(file, { ...cutter, keep });
}

function packed(
  file: BatchFile,
  pieces: Uint8Array[],
  cutter: Cutter,
  text: Piece["text"],
): Task[] {
  const { run, options, keep } = cutter;
  return pieces.map((piece, nth) => async () => {
    const checked = await run("checkPacked", piece, options);
    keep(nth, { file, checked, text }, Math.floor(file.size / pieces.length));
  });
}

/** Each piece is sized by the speed of those before it. The last are short, so that all end together. */
function* streamed(file: BatchFile, format: string, cutter: Cutter): Iterable<Task> {
  const { run, plan, options, lanes, keep, job } = cutter;
  const mostCopied = BUFFER_BYTES - plan.bytesBefore - plan.bytesAfter;
  const most = file.data instanceof Blob ? MAX_READ_BYTES : mostCopied;
  let [next, count, bytes] = [0, 0, plan.pieceBytes / 2];

  const cutNext = (): Queued<"checkLines"> => {
    const [nth, left, started] = [count++, file.size - next, performance.now()];
    const share = lanes > 1 ? left / (2 * lanes) : left;
    const wanted = Math.max(MIN_PIECE_BYTES, Math.min(bytes, share, most));
    const length = Math.min(left, Math.floor(wanted));
    const windowStart = Math.max(0, next - plan.bytesBefore);
    const [from, to] = [next - windowStart, next + length - windowStart];
    next += length;
    const window = () => partOf(file, windowStart, windowStart + to + plan.bytesAfter);
    const text: Piece["text"] = (run, { line }) =>
      run("textOfLine", window(), format, windowStart, from, to, line, options);
    return {
      args: () => [window(), format, windowStart, from, to, options],
      onResult(checked) {
        bytes = length * Math.min(MAX_GROWTH, PIECE_MS / (performance.now() - started));
        keep(nth, { file, checked, text }, length);
      },
    };
  };
  function* onFrom(first: Queued<"checkLines">): Iterator<Queued<"checkLines">> {
    yield first;
    while (next < file.size) yield cutNext();
  }

  while (next < file.size) {
    const piece = cutNext();
    // A worker would wait for quick pieces if they came one by one. Slow ones must be free to go to any.
    yield plan.isQuick
      ? () => job.runQueued("checkLines", onFrom(piece))
      : () => run("checkLines", ...piece.args()).then(piece.onResult);
  }
}
