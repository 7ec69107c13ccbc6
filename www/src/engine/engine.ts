import { Calls } from "./calls.ts";
import { optionsOf } from "./input.ts";
import { unpackClass } from "./jobs/marks.ts";
import { Runtime } from "./runtime.ts";
import type {
  CheckedRun,
  ClassFile,
  EngineOptions,
  Grid,
  Job,
  Layout,
  Marks,
  MarksOptions,
  Mode,
} from "./types.ts";
import type { ExerciseFile, Handed } from "./wasm/tools/sudoku27.js";

export interface Engine extends Pick<Calls, keyof Calls> {
  /** The mode that validations run in. It steps down while workers fail, and climbs back. */
  readonly mode: Mode;
  /** Ends every worker. Calls that are waiting, and later ones, reject with the code `closed`. */
  close(): Promise<void>;
}

/**
 * Finds the best mode that works; its 27 threads start with the first validation. A mode that was
 * asked for starts now, or rejects with `mode-unavailable`.
 */
export async function createEngine(options?: EngineOptions): Promise<Engine> {
  const runtime = new Runtime(optionsOf(options ?? undefined).mode ?? undefined);
  try {
    await runtime.probe();
  } catch (error) {
    void runtime.close();
    throw error;
  }
  return engineOf(runtime);
}

function engineOf(runtime: Runtime): Engine {
  return {
    get mode() {
      return runtime.pools.mode;
    },
    ...new Calls(runtime),
    close: () => runtime.close(),
  };
}

/** @internal The engine of the site's own pages, with what is not public. */
export interface SiteEngine extends Engine {
  /** Why the mode is not a better one, in a few words. */
  reason(): string | undefined;
  formatEach(grids: Grid[], layout: Layout, job: Job): Promise<string[]>;
  /** Texts are quoted, and guarded so that a spreadsheet leaves them as text. */
  csvOf(rows: (string | number | boolean)[][]): Promise<string>;
  /** The two halves of `marks`, so that a page can keep a class and mark it again. */
  unpack(files: ClassFile[], job: Job): Promise<Handed[]>;
  markUnpacked(files: Handed[], options: MarksOptions): Promise<Marks>;
  /** Checks a run of the lab, whose text alone would not show that it hung. */
  checkRun(report: string, hasHung: boolean): Promise<CheckedRun>;
  /** The scripts of an autograder for Gradescope. */
  autograder(options: MarksOptions): Promise<ExerciseFile[]>;
}

/** @internal It starts nothing, so its `mode` may yet step down. `onClimb` hears of a better one. */
export function openEngine(onClimb: () => void): SiteEngine {
  const runtime = new Runtime(undefined, onClimb);
  const more: Omit<SiteEngine, keyof Engine> = {
    reason: () => runtime.pools.reason,
    formatEach: (grids, layout, job) =>
      runtime.jobs.run(job, ({ run }) => run("formatEach", grids, layout)),
    csvOf: (rows) => runtime.jobs.run({}, ({ run }) => run("csvOf", rows)),
    checkRun: (...args) => runtime.jobs.run({}, ({ run }) => run("checkEndedRun", ...args)),
    unpack: (files, given) =>
      runtime.jobs.run(given, (job) => unpackClass(job, files, runtime.converter)),
    markUnpacked: (files, given) =>
      runtime.jobs.run(given, (job) => job.run("marks", files, job.options)),
    autograder: (given) => runtime.jobs.run(given, (job) => job.run("autograder", job.options)),
  };
  return Object.assign(engineOf(runtime), more);
}
