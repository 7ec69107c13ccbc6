/** What every call of the engine has: options that are checked, progress, and a way to be aborted. */

import { onAbort, unlessAborted } from "../abort.ts";
import { closedError, SudokuError } from "../errors.ts";
import type { Host } from "../host/host.ts";
import { optionsOf, sizeOf } from "../input.ts";
import type { Job } from "../types.ts";
import { type Listeners, queueOn, type Run, type RunQueued, runOn } from "./run.ts";
import type { JobWorker } from "./workers.ts";

/** Reading more than this is a long job, which must not hold up the parent of the 27 threads. */
export const QUICK_BYTES = 256 * 1024;

const FINISHED = new Error("The call has ended.");

/** A call that is under way. */
export interface Running<Options> {
  /** For Rust: the caller's options, less its signal and its callbacks. */
  options: Options;
  /** Aborts when the call is aborted, and when it ends, which ends any parts that are left. */
  signal: AbortSignal;
  /** Runs a tool whose progress is the whole call's. */
  run: Run;
  /** For tools that have events, or are only parts of the call. */
  runner<Event>(listeners?: Listeners<Event>): Run;
  runQueued: RunQueued;
  /** Tells the caller how much is done. It never goes back, and reaches 1 only at the end. */
  report(fraction: number): void;
  /** How many workers to keep busy. */
  lanes(wanted?: number): number;
  /** Refuses a source that is too large, before any of it is read. */
  checkSizes(...sources: unknown[]): Promise<void>;
}

export type Work<Options, Result> = (job: Running<Options>) => Promise<Result>;

/** The calls of one engine. */
export class Jobs {
  readonly #workers: () => Host<JobWorker>;
  readonly #running = new Set<AbortController>();
  #closed = false;

  /** `workers` is asked only by a call that needs them. */
  constructor(workers: () => Host<JobWorker>) {
    this.#workers = workers;
  }

  async run<Options extends object, Result>(
    given: Options | undefined,
    work: Work<Options, Result>,
  ): Promise<Result> {
    const { signal, onProgress, options } = split<Options>(given);
    signal?.throwIfAborted();
    if (this.#closed) throw closedError();
    const call = new AbortController();
    const stopListening = signal && onAbort(signal, (reason) => call.abort(reason));
    this.#running.add(call);
    try {
      const result = await unlessAborted(work(this.#job(options, call, onProgress)), call.signal);
      onProgress?.(1);
      return result;
    } finally {
      stopListening?.();
      this.#running.delete(call);
      call.abort(FINISHED);
    }
  }

  close(): void {
    this.#closed = true;
    for (const call of this.#running) call.abort(closedError());
  }

  #job<Options>(
    options: Options,
    call: AbortController,
    onProgress: Job["onProgress"],
  ): Running<Options> {
    const { signal } = call;
    let furthest = 0;
    const report = (fraction: number): void => {
      furthest = Math.max(furthest, fraction);
      try {
        if (furthest < 1 && !signal.aborted) onProgress?.(furthest);
      } catch (thrown) {
        call.abort(thrown);
      }
    };
    const runner = (listeners?: Listeners): Run => runOn(this.#workers(), signal, listeners);
    const checkSizes = async (...sources: unknown[]): Promise<void> => {
      const largest = Math.max(...sources.map(sizeOf));
      if (largest > QUICK_BYTES) await runner()("checkSize", largest);
    };
    const run: Run = async (name, ...args) => {
      await checkSizes(...args);
      return runner({ onProgress: report })(name, ...args);
    };
    const lanes = (wanted = Number.POSITIVE_INFINITY) => Math.min(wanted, this.#workers().lanes);
    const runQueued: RunQueued = (name, calls) => queueOn(this.#workers(), signal)(name, calls);
    return { options, signal, run, runner, runQueued, report, lanes, checkSizes };
  }
}

/** Parts the options that stay on the page from those that go to Rust. A callback is named `on…`. */
function split<Options extends object>(given: Options | undefined): Job & { options: Options } {
  const all: Job = optionsOf(given);
  const { signal, onProgress } = all;
  // Not `instanceof`, which would refuse the signal of another frame.
  if (signal != null && typeof signal.throwIfAborted !== "function") {
    throw new SudokuError("bad-option", "signal must be an AbortSignal.");
  }
  const options: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(all)) {
    if (!/^on[A-Z]/.test(name)) {
      if (name !== "signal") options[name] = value;
    } else if (value != null && typeof value !== "function") {
      throw new SudokuError("bad-option", `${name} must be a function.`);
    }
  }
  return { signal, onProgress, options: options as Options };
}
