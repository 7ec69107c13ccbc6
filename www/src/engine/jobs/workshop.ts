import { closedError, SudokuError, toSudokuError } from "../errors.ts";
import type { Mode } from "../types.ts";
import { type Runner, startLocalRunner, startWorkerRunner } from "./runner.ts";
import type { OnSlice, Run, Tool } from "./tools.ts";

/** A worker's memory never shrinks, so one that has nothing to do is ended. */
const IDLE_MS = 20_000;

/**
 * The workers for long jobs, apart from the 27 threads so that `validate` never waits for a job.
 * They start when first needed, each with a memory of its own, and an abort simply ends one.
 */
export class Workshop {
  readonly #mode: () => Mode;
  readonly #idle: Runner[] = [];
  readonly #waiting: (() => void)[] = [];
  readonly #cancels = new Set<(reason: unknown) => void>();
  #busy = 0;
  #idleTimer: ReturnType<typeof setTimeout> | undefined;
  #closed = false;

  constructor(mode: () => Mode) {
    this.#mode = mode;
  }

  /** How many workers a job should keep busy. */
  lanes(wanted?: number): number {
    if (wanted !== undefined && !(Number.isInteger(wanted) && wanted >= 1)) {
      throw new SudokuError("bad-option", "threads must be a whole number, 1 or more.");
    }
    if (this.#isLocal) return 1;
    return Math.min(wanted ?? Number.POSITIVE_INFINITY, navigator.hardwareConcurrency || 2, 27);
  }

  /** Runs each call on whichever worker is free, until `signal` aborts or `listener` throws. */
  runner(signal?: AbortSignal, listener?: OnSlice): Run {
    const run = async (name: Tool, ...args: unknown[]): Promise<unknown> => {
      signal?.throwIfAborted();
      if (this.#closed) throw closedError();
      const call = new AbortController();
      const cancel = (reason: unknown): void => call.abort(reason);
      const onAbort = (): void => cancel(signal?.reason);
      const ended = new Promise((resolve) => call.signal.addEventListener("abort", resolve));
      const onSlice: OnSlice = async (progress, events) => {
        try {
          const wait = listener?.(progress, events);
          if (events.length > 0) await Promise.race([wait, ended]);
        } catch (thrown) {
          cancel(thrown);
        }
      };
      signal?.addEventListener("abort", onAbort);
      this.#cancels.add(cancel);
      try {
        return await new Promise((resolve, reject) => {
          call.signal.addEventListener("abort", () => reject(call.signal.reason));
          this.#lend(call.signal, (runner) => runner.call(name, args, onSlice)).then(
            resolve,
            reject,
          );
        });
      } finally {
        signal?.removeEventListener("abort", onAbort);
        this.#cancels.delete(cancel);
      }
    };
    return run as Run;
  }

  close(): void {
    this.#closed = true;
    for (const cancel of this.#cancels) cancel(closedError());
    this.#endIdle();
  }

  get #isLocal(): boolean {
    return this.#mode() === "single-thread";
  }

  async #lend<T>(signal: AbortSignal, work: (runner: Runner) => Promise<T>): Promise<T> {
    // One more than a job takes, so that a quick call need not wait for a slow one.
    if (this.#busy > this.lanes()) await new Promise<void>((resume) => this.#waiting.push(resume));
    else this.#busy++;
    let runner: Runner | undefined;
    const stop = (): void => {
      runner?.stop();
      runner = undefined;
    };
    signal.addEventListener("abort", stop);
    try {
      signal.throwIfAborted();
      runner = this.#idle.pop() ?? (await (this.#isLocal ? startLocalRunner : startWorkerRunner)());
      signal.throwIfAborted();
      return await work(runner);
    } catch (thrown) {
      const error = toSudokuError(thrown);
      // An abort may have come while the worker was starting.
      if (error.code === "worker-failed" || signal.aborted) stop();
      throw error;
    } finally {
      signal.removeEventListener("abort", stop);
      if (runner) this.#rest(runner);
      const next = this.#waiting.shift();
      if (next) next();
      else this.#busy--;
    }
  }

  #rest(runner: Runner): void {
    this.#idle.push(runner);
    clearTimeout(this.#idleTimer);
    // In Node, a timer would keep the process alive.
    if (!this.#isLocal) this.#idleTimer = setTimeout(() => this.#endIdle(), IDLE_MS);
  }

  #endIdle(): void {
    clearTimeout(this.#idleTimer);
    for (const runner of this.#idle.splice(0)) runner.stop();
  }
}
