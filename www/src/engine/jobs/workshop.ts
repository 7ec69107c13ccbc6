import { closedError, SudokuError, toSudokuError } from "../errors.ts";
import type { Mode } from "../types.ts";
import { type Runner, startLocalRunner, startWorkerRunner } from "./runner.ts";
import type { Run } from "./tools.ts";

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

  /** Runs each call on whichever worker is free, until `signal` aborts. */
  runner(signal?: AbortSignal): Run {
    return (name, ...args) => this.withWorker(signal, (run) => run(name, ...args));
  }

  /** Lends `work` one worker, for calls that build on each other. */
  async withWorker<T>(signal: AbortSignal | undefined, work: (run: Run) => Promise<T>): Promise<T> {
    signal?.throwIfAborted();
    if (this.#closed) throw closedError();
    const loan = new AbortController();
    const cancel = (reason: unknown): void => loan.abort(reason);
    const onAbort = (): void => cancel(signal?.reason);
    signal?.addEventListener("abort", onAbort);
    this.#cancels.add(cancel);
    try {
      return await new Promise<T>((resolve, reject) => {
        loan.signal.addEventListener("abort", () => reject(loan.signal.reason));
        this.#lend(loan.signal, work).then(resolve, reject);
      });
    } finally {
      signal?.removeEventListener("abort", onAbort);
      this.#cancels.delete(cancel);
    }
  }

  close(): void {
    this.#closed = true;
    for (const cancel of this.#cancels) cancel(closedError());
    this.#endIdle();
  }

  get #isLocal(): boolean {
    return this.#mode() === "single-thread";
  }

  async #lend<T>(signal: AbortSignal, work: (run: Run) => Promise<T>): Promise<T> {
    // One more than a job takes, so that a quick call need not wait for a slow one.
    if (this.#busy > this.lanes()) await new Promise<void>((resume) => this.#waiting.push(resume));
    else this.#busy++;
    let runner: Runner | undefined;
    const stop = (): void => {
      runner?.stop();
      runner = undefined;
    };
    const run = async (name: Parameters<Run>[0], ...args: unknown[]): Promise<unknown> => {
      try {
        signal.throwIfAborted();
        runner ??=
          this.#idle.pop() ?? (await (this.#isLocal ? startLocalRunner : startWorkerRunner)());
        signal.throwIfAborted();
        return await runner.call(name, args);
      } catch (thrown) {
        const error = toSudokuError(thrown);
        if (error.code === "worker-failed") stop();
        throw error;
      }
    };
    signal.addEventListener("abort", stop);
    try {
      return await work(run as Run);
    } finally {
      signal.removeEventListener("abort", stop);
      // An abort may have come while the worker was starting.
      if (signal.aborted) stop();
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
