/** Time played. It goes by the monotonic clock, so setting the device's clock changes nothing. */
export class Stopwatch {
  #banked: number;
  #since?: number;

  constructor(milliseconds = 0) {
    this.#banked = milliseconds;
  }

  get milliseconds(): number {
    const running = this.#since === undefined ? 0 : performance.now() - this.#since;
    return Math.round(this.#banked + running);
  }

  get isRunning(): boolean {
    return this.#since !== undefined;
  }

  run(runs: boolean): void {
    this.#banked = this.milliseconds;
    this.#since = runs ? performance.now() : undefined;
  }
}

/** As 4:07, or 1:04:07. */
export function timeInDigits(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (count: number) => `${count}`.padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}
