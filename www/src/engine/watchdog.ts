const TICK_MS = 250;

export class Stalled extends Error {}

/**
 * Fails the calls to a worker that has died or gone silent. Browsers do not report either
 * reliably: a parent that waits for a dead thread hears no event.
 *
 * It counts ticks, not time, so a busy page or a sleeping laptop is not taken for silence.
 */
export class Watchdog {
  readonly #waiting = new Set<(cause: unknown) => void>();
  #failure: Error | undefined;
  #silentTicks = 0;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(worker: Worker) {
    worker.addEventListener("message", () => {
      this.#silentTicks = 0;
    });
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      this.fail(new Error(event.message || "the browser refused to start a worker"));
    });
  }

  get failed(): boolean {
    return this.#failure !== undefined;
  }

  /** The answer, unless the worker fails or says nothing for `patience` milliseconds. */
  async watch<T>(ask: () => Promise<T>, patience: number): Promise<T> {
    if (this.#failure) throw this.#failure;
    if (this.#waiting.size === 0) this.#startTicking(patience);
    let reject: (cause: unknown) => void = () => {};
    try {
      return await new Promise<T>((resolve, rejectCall) => {
        reject = rejectCall;
        this.#waiting.add(reject);
        ask().then(resolve, reject);
      });
    } finally {
      this.#waiting.delete(reject);
      if (this.#waiting.size === 0) clearInterval(this.#timer);
    }
  }

  fail(failure: Error): void {
    this.#failure ??= failure;
    for (const reject of this.#waiting) reject(this.#failure);
  }

  #startTicking(patience: number): void {
    this.#silentTicks = 0;
    this.#timer = setInterval(() => {
      if (++this.#silentTicks * TICK_MS >= patience) {
        this.fail(new Stalled(`no answer from the threads for ${patience / 1000} s`));
      }
    }, TICK_MS);
  }
}
