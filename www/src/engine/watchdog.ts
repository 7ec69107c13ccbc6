const TICK_MS = 250;

export class Stalled extends Error {}

/** How long a wait may go without a sign of life, and what is waited for. */
export interface Limit {
  patience: number;
  subject: string;
}

/**
 * Fails waits that would never end. Browsers do not report a dead worker reliably: a parent that
 * waits for a dead thread hears no event.
 *
 * Calls are answered in order, so only the oldest is timed: a long queue is no fault, and answers
 * to later calls cannot hide a lost one. It counts ticks, not time, so a busy page or a sleeping
 * laptop is not taken for silence.
 */
export class Watchdog {
  /** Oldest first. */
  readonly #waiting = new Map<(cause: unknown) => void, Limit>();
  #failure: Error | undefined;
  #silentTicks = 0;
  #excuses = 0;
  #timer: ReturnType<typeof setInterval> | undefined;

  get failed(): boolean {
    return this.#failure !== undefined;
  }

  /** The answer, unless there is a failure or the limit passes. */
  async watch<T>(ask: () => Promise<T>, limit: Limit): Promise<T> {
    if (this.#failure) throw this.#failure;
    if (this.#waiting.size === 0) this.#timer = setInterval(() => this.#tick(), TICK_MS);
    let reject: (cause: unknown) => void = () => {};
    try {
      return await new Promise<T>((resolve, rejectCall) => {
        reject = rejectCall;
        this.#waiting.set(reject, limit);
        ask().then(resolve, reject);
      });
    } finally {
      const [oldest] = this.#waiting.keys();
      if (oldest === reject) this.noteProgress();
      this.#waiting.delete(reject);
      if (this.#waiting.size === 0) clearInterval(this.#timer);
    }
  }

  /** Silence does not count while the worker is waiting for the page. */
  async excusing(wait: unknown): Promise<void> {
    this.#excuses++;
    await wait;
    this.#excuses--;
    this.noteProgress();
  }

  noteProgress(): void {
    this.#silentTicks = 0;
  }

  fail(failure: Error): void {
    this.#failure ??= failure;
    for (const reject of this.#waiting.keys()) reject(this.#failure);
  }

  #tick(): void {
    if (this.#excuses > 0) return;
    const [limit] = this.#waiting.values();
    const silence = ++this.#silentTicks * TICK_MS;
    if (limit && silence + TICK_MS / 2 >= limit.patience) {
      this.fail(new Stalled(`no answer from ${limit.subject} for ${silence / 1000} s`));
    }
  }
}
