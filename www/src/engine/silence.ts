/** Tells slow from dead. Browsers report neither a stalled download nor a worker that has died. */

const TICK_MS = 250;

/**
 * Watches a count of signs of life. It counts ticks, not time, so a busy page or a sleeping laptop is
 * not taken for silence.
 *
 * To start and stop a timer costs a tenth of a validation, so watches in a row share one. It stops at
 * the first tick that finds none.
 */
export class Watchdog {
  readonly #signs: () => number;
  readonly #watches = new Set<() => void>();
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(signs: () => number) {
    this.#signs = signs;
  }

  /** Calls `act` once the count has stood still for `patience` milliseconds. Returns a function that calls that off. */
  onSilence(patience: number, act: () => void): () => void {
    let [seen, silence] = [this.#signs(), 0];
    const callOff = (): void => void this.#watches.delete(watch);
    const watch = (): void => {
      silence = this.#signs() === seen ? silence + TICK_MS : 0;
      seen = this.#signs();
      if (silence < patience) return;
      callOff();
      act();
    };
    this.#watches.add(watch);
    this.#timer ??= setInterval(() => this.#tick(), TICK_MS);
    return callOff;
  }

  /** Calls off every watch, and leaves no timer to keep Node's process alive. */
  stop(): void {
    this.#watches.clear();
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  #tick(): void {
    if (this.#watches.size === 0) this.stop();
    for (const watch of this.#watches) watch();
  }
}

/** What a worker posts for each step of its start. */
export const STARTING = "starting";

let steps = 0;

/**
 * Counts a piece of a download, or a step of a worker's start. There is one count for the page,
 * since all starts share the network and the cores, and one may be waiting for another.
 */
export function noteStartProgress(): void {
  steps++;
}

export function startProgress(): number {
  return steps;
}
