/** The two experiments. In each the settings take turns, so that a busy moment slows them alike. */

import type { Engine, Grid, Job, Mode, RegionResult, Validation } from "../../../engine/index.ts";
import { nextTask } from "../../../engine/next-task.ts";
import { Clock } from "../../../ui/clock.ts";
import { threadPlans } from "../../../ui/thread-plans.ts";
import { type Spread, spreadOf } from "./statistics.ts";

export const RUNS = 100;
export const BATCH_RUNS = 5;
const WARM_UP_RUNS = 5;
const BATCH_MS = 200;
const DISTINCT_PUZZLES = 2000;
const MOST_COPIES = 100;
/** The engine gives a batch no more workers than this. */
const MOST_WORKERS = 27;

export interface Timing extends Spread {
  threads: number;
}

export interface GridRuns {
  mode: Mode;
  clock: Clock;
  regions: RegionResult[];
  /** From the fewest threads to the most. */
  timings: Timing[];
  /** The finishing order of each run on the most threads. */
  orders: number[][];
}

export interface BatchRuns {
  mode: Mode;
  clock: Clock;
  puzzles: number;
  /** One worker, then one for each core, if that is more. */
  timings: Timing[];
}

export async function measureGrid(
  engine: Engine,
  grid: Grid,
  job: Required<Job>,
): Promise<GridRuns> {
  const plans = threadPlans.map(({ threads }) => threads);
  const validate = (threads: (typeof plans)[number]) => engine.validate(grid, { threads });
  const runs = (await inTurns(plans, WARM_UP_RUNS + RUNS, job, validate)).map((validations) =>
    validations.slice(WARM_UP_RUNS),
  );
  const onMostThreads = runs.at(-1) ?? [];
  const { mode, regions, timeline } = onMostThreads.at(-1) as Validation;
  return {
    mode,
    clock: new Clock(timeline.resolution),
    regions,
    timings: runs.map((validations, at) => ({
      // With no workers every plan uses one thread, and only its name tells it from the others.
      threads: (mode === "single-thread" ? plans[at] : validations[0]?.threadsUsed) ?? 1,
      ...spreadOf(validations.map(({ milliseconds }) => milliseconds)),
    })),
    orders: onMostThreads.map(({ finishingOrder }) => finishingOrder),
  };
}

export async function measureBatch(
  engine: Engine,
  { step }: Clock,
  job: Required<Job>,
): Promise<BatchRuns> {
  const { signal } = job;
  const { mode } = engine;
  const cores = Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS);
  const most = mode === "single-thread" ? 1 : cores;
  const { puzzles } = await engine.generate({ count: DISTINCT_PUZZLES, signal });
  const lines = new Blob(puzzles.map(({ cells }) => `${cells.join("")}\n`));
  let [source, total] = [lines, 0];
  const time = async (threads: number): Promise<number> => {
    const start = performance.now();
    const batch = await engine.batch(source, { job: "solve", threads, signal });
    const milliseconds = performance.now() - start;
    total = batch.total;
    batch.dispose();
    return milliseconds;
  };

  // Sized twice, since a short, cold run is mostly overhead. This also warms every worker.
  let copies = 1;
  for (let pass = 0; pass < 2; pass++) {
    await time(most);
    const wanted = Math.round((copies * BATCH_MS) / Math.max(await time(1), step));
    copies = Math.max(1, Math.min(wanted, MOST_COPIES));
    source = new Blob(new Array(copies).fill(lines));
  }

  const settings = most > 1 ? [1, most] : [1];
  const times = await inTurns(settings, BATCH_RUNS, job, time);
  return {
    mode,
    clock: new Clock(Math.max(step, 1)),
    puzzles: total,
    timings: settings.map((threads, at) => ({ threads, ...spreadOf(times[at] ?? []) })),
  };
}

/** The results of each setting. Each round starts with the next one, so that none is always first. */
async function inTurns<Setting, Result>(
  settings: Setting[],
  rounds: number,
  { signal, onProgress }: Required<Job>,
  run: (setting: Setting) => Promise<Result>,
): Promise<Result[][]> {
  const series = settings.map((setting) => ({ setting, results: [] as Result[] }));
  for (let round = 0; round < rounds; round++) {
    const first = round % series.length;
    for (const { setting, results } of [...series.slice(first), ...series.slice(0, first)]) {
      signal.throwIfAborted();
      results.push(await run(setting));
    }
    onProgress((round + 1) / rounds);
    // With no workers, nothing else would let the page draw or hear Cancel.
    await nextTask();
  }
  return series.map(({ results }) => results);
}
