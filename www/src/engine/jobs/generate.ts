import type { Generated, GenerateOptions, Grid } from "../types.ts";
import { inLanes } from "./in-lanes.ts";
import type { Running } from "./job.ts";

const SHARE_MS = 20;

/** Deals ranges of puzzles to the workers. A puzzle depends only on the seed and its number. */
export async function generate(job: Running<GenerateOptions>): Promise<Generated> {
  const { count, threads, boxRows, boxColumns, result } = await job.run(
    "planGenerate",
    job.options,
  );
  const options = { ...job.options, seed: result.seed };
  const size = boxRows * boxColumns;

  let done = 0;
  let share = 1;
  const make = async (from: number, length: number): Promise<Grid[]> => {
    let counted = 0;
    const advance = (puzzles: number): void => {
      done += puzzles - counted;
      counted = puzzles;
      job.report(done / count);
    };
    const start = performance.now();
    // A slice's progress is that of one puzzle.
    const run = job.runner({ onProgress: advance });
    const { cells, variants } = await run("generate", options, from, from + length);
    share = Math.ceil(length * Math.min(4, SHARE_MS / (performance.now() - start)));
    advance(length);
    if (variants.length > 0) return variants;
    return Array.from({ length }, (_, at) => {
      const values = new Array<number>(size * size);
      for (let cell = 0; cell < values.length; cell++)
        values[cell] = cells[at * values.length + cell] ?? 0;
      return { size, boxRows, boxColumns, cells: values };
    });
  };

  function* shares(): Generator<() => Promise<Grid[]>> {
    for (let next = 0; next < count; ) {
      const [from, length] = [next, Math.min(share, count - next)];
      next += length;
      yield () => make(from, length);
    }
  }
  return { ...result, puzzles: (await inLanes(job.lanes(threads), shares())).flat() };
}
