import type { Generated, GenerateOptions, Grid } from "../types.ts";
import { inLanes } from "./in-lanes.ts";
import { randomSeed } from "./seed.ts";
import type { Workshop } from "./workshop.ts";

const SHARE_MS = 20;

/** Deals ranges of puzzles to the workers. A puzzle depends only on the seed and its number. */
export async function generate(
  workshop: Workshop,
  { signal, onProgress, threads, ...given }: GenerateOptions = {},
): Promise<Generated> {
  const options = { ...given, seed: given.seed ?? randomSeed() };
  const lanes = workshop.lanes(threads);
  const { count, minimal, boxRows, boxColumns } = await workshop.runner(signal)(
    "planGenerate",
    options,
  );
  const size = boxRows * boxColumns;

  let done = 0;
  let share = 1;
  const make = async (from: number, length: number, signal: AbortSignal): Promise<Grid[]> => {
    let counted = 0;
    const advance = (puzzles: number): void => {
      done += puzzles - counted;
      counted = puzzles;
      onProgress?.(Math.min(1, done / count));
    };
    const start = performance.now();
    // A slice's progress is that of one puzzle.
    const { cells } = await workshop.runner(signal, advance)(
      "generate",
      options,
      from,
      from + length,
    );
    share = Math.ceil(length * Math.min(4, SHARE_MS / (performance.now() - start)));
    advance(length);
    return Array.from({ length }, (_, at) => {
      const values = new Array<number>(size * size);
      for (let cell = 0; cell < values.length; cell++)
        values[cell] = cells[at * values.length + cell] ?? 0;
      return { size, boxRows, boxColumns, cells: values };
    });
  };

  const shares = await inLanes(lanes, signal, function* (signal) {
    for (let next = 0; next < count; ) {
      const [from, length] = [next, Math.min(share, count - next)];
      next += length;
      yield () => make(from, length, signal);
    }
  });
  onProgress?.(1);
  return { seed: options.seed, minimal, puzzles: shares.flat() };
}
