/** Cuts files into pieces and keeps the workers fed. src/batch explains the pieces. */

import { SudokuError } from "../../errors.ts";
import { type Converter, needsConverting } from "../../files/converter.ts";
import { nextTask } from "../../next-task.ts";
import type { Batch, BatchOptions, NamedSource, Source } from "../../types.ts";
import type { BatchPlan, Checked } from "../../wasm/tools/sudoku27.js";
import { inLanes, limited } from "../in-lanes.ts";
import type { Jobs, Running } from "../job.ts";
import type { Run } from "../run.ts";
import { type BatchFile, convertedFile, filesOf, partOf, sourceOf } from "./files.ts";
import type { Piece } from "./pieces.ts";
import { resultsOf } from "./results.ts";

/** From cutting a piece to its result, with its wait for a worker. Short, for smooth progress. */
const PIECE_MS = 40;
const MIN_PIECE_BYTES = 2048;
const MAX_PIECE_BYTES = 8_000_000;
/** Rows past this much go into blobs, which a browser may keep on disk. */
const HEAP_BYTES = 32 << 20;

type Task = () => Promise<Piece>;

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

  const cutter = { run: limited(job.runner(), lanes), plan, options, lanes, keep, job, converter };
  async function* tasks(): AsyncGenerator<Task> {
    for (const file of files) yield* await tasksOf(file, cutter);
  }
  // One task more than workers: its piece is copied while they work.
  return resultsOf(await inLanes(lanes + 1, tasks()), plan, jobs);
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
  return pieces.map((piece) => async () => ({
    file,
    checked: keep(await run("checkPacked", piece, options), Math.floor(file.size / pieces.length)),
    text,
  }));
}

/** Each piece is sized by the speed of those before it. The last are small, so that all end together. */
function* streamed(file: BatchFile, format: string, cutter: Cutter): Iterable<Task> {
  const { run, plan, options, lanes, keep } = cutter;
  let bytes = plan.pieceBytes / 2;
  for (let next = 0; next < file.size; ) {
    const share = lanes > 1 ? (file.size - next) / (2 * lanes) : MAX_PIECE_BYTES;
    const length = Math.floor(Math.max(MIN_PIECE_BYTES, Math.min(bytes, share, MAX_PIECE_BYTES)));
    const windowStart = Math.max(0, next - plan.bytesBefore);
    const from = next - windowStart;
    const to = from + length;
    const window = () => partOf(file, windowStart, windowStart + to + plan.bytesAfter);
    next += length;
    yield async () => {
      // A worker has just come free, and must get its next piece before the page copies this one.
      await nextTask();
      const start = performance.now();
      const checked = await run("checkLines", window(), format, windowStart, from, to, options);
      bytes = length * Math.min(4, PIECE_MS / (performance.now() - start));
      return {
        file,
        checked: keep(checked, length),
        text: (run, { line }) =>
          run("textOfLine", window(), format, windowStart, from, to, line, options),
      };
    };
  }
}
