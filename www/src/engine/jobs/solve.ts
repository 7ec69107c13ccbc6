import type { Solved, SolveOptions } from "../types.ts";
import type { Running } from "./job.ts";

/** More racers than this add little. */
const MAX_RACERS = 4;
const HEAD_START_MS = 50;

/**
 * If the first worker has no answer soon, each other core joins in, and the first answer ends the
 * rest. Each searches a part of its own first, or in an order of its own, and in the end the whole.
 */
export async function solve(job: Running<SolveOptions>, puzzle: unknown): Promise<Solved> {
  await job.checkSizes(puzzle);
  const lanes = job.lanes(MAX_RACERS);
  return new Promise((resolve, reject) => {
    let racers = 0;
    let firstSlice: number | undefined;
    const addRacer = (): void => {
      const late = firstSlice === undefined ? 0 : performance.now() - firstSlice;
      job
        .runner({ onProgress })("solve", puzzle, job.options, racers++, lanes)
        .then((solved) => resolve({ ...solved, milliseconds: solved.milliseconds + late }), reject);
    };
    const onProgress = (progress: number): void => {
      job.report(progress);
      firstSlice ??= performance.now();
      if (performance.now() - firstSlice < HEAD_START_MS) return;
      while (racers < lanes) addRacer();
    };
    addRacer();
  });
}
