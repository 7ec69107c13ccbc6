const MOST_INTERVALS = 4;

/** Rounds and writes times, to no finer than a clock can tell them apart. */
export class Clock {
  /** In milliseconds, to one digit: the measured step carries the noise of floating point. */
  readonly step: number;
  readonly #decimals: number;

  constructor(resolution: number) {
    const oneDigit = resolution.toExponential(0);
    this.step = Number(oneDigit);
    this.#decimals = Math.max(0, -Number(oneDigit.split("e")[1]));
  }

  /** The nearest whole count of steps. */
  steps(milliseconds: number): number {
    return Math.round(milliseconds / this.step);
  }

  /** A moment, without its unit. */
  reading(milliseconds: number): string {
    return (this.steps(milliseconds) * this.step).toFixed(this.#decimals);
  }

  /** A length of time, which is never truly zero. */
  span(milliseconds: number): string {
    return this.steps(milliseconds) > 0
      ? `${this.reading(milliseconds)} ms`
      : `under ${this.step} ms`;
  }
}

/** Round counts of a clock's steps: 1, 2, 4 or 10 times a power of ten apart. */
export function ticksUpTo(steps: number): number[] {
  const least = Math.max(1, steps / MOST_INTERVALS);
  const power = 10 ** Math.floor(Math.log10(least));
  const gap = power * ([1, 2, 4].find((factor) => factor * power >= least) ?? 10);
  return Array.from({ length: Math.floor(steps / gap) + 1 }, (_, at) => at * gap);
}
