import { SudokuError } from "../errors.ts";
import type { Puzzle, Searched, SearchOptions, SearchStep } from "../types.ts";
import type { OnSlice } from "./tools.ts";
import type { Workshop } from "./workshop.ts";

/** The job's events are its steps, and it waits for whatever `onSteps` returns. */
export async function search(
  workshop: Workshop,
  puzzle: Puzzle,
  { signal, onProgress, onSteps, ...options }: SearchOptions = {},
): Promise<Searched> {
  if (onSteps && typeof onSteps !== "function") {
    throw new SudokuError("bad-option", "onSteps must be a function.");
  }
  const onSlice: OnSlice = (progress, steps) => {
    onProgress?.(progress);
    return steps.length > 0 ? onSteps?.(steps as SearchStep[]) : undefined;
  };
  const run = workshop.runner(signal, onSlice);
  const searched = await run("search", puzzle, options, Boolean(onSteps));
  onProgress?.(1);
  return searched;
}
