import type { Job, Puzzle, Solved } from "../types.ts";
import type { Workshop } from "./workshop.ts";

/** More racers than this add little, and each may need a hundred megabytes. */
const MAX_RACERS = 4;
const HEAD_START_MS = 50;

/**
 * The time for a large grid varies widely with the order of search. So if the first worker has no
 * answer soon, each other core tries an order of its own, and the first answer ends the rest.
 */
export function solve(
  workshop: Workshop,
  puzzle: Puzzle,
  { signal, onProgress, ...options }: Job = {},
): Promise<Solved> {
  const race = new AbortController();
  const onAbort = (): void => race.abort(signal?.reason);
  if (signal?.aborted) onAbort();
  signal?.addEventListener("abort", onAbort);

  return new Promise<Solved>((resolve, reject) => {
    let racers = 0;
    let furthest = 0;
    let firstSlice: number | undefined;
    const addRacer = (): void => {
      const late = firstSlice === undefined ? 0 : performance.now() - firstSlice;
      const finish = (solved: Solved): void => {
        onProgress?.(1);
        resolve({ ...solved, milliseconds: solved.milliseconds + late });
      };
      workshop
        .runner(race.signal, onSlice)("solve", puzzle, options, racers++)
        .then(finish)
        .catch(reject);
    };
    const onSlice = (progress: number): void => {
      furthest = Math.max(furthest, progress);
      onProgress?.(furthest);
      firstSlice ??= performance.now();
      if (performance.now() - firstSlice < HEAD_START_MS) return;
      while (racers < workshop.lanes(MAX_RACERS)) addRacer();
    };
    addRacer();
  }).finally(() => {
    signal?.removeEventListener("abort", onAbort);
    race.abort();
  });
}
