import { LitElement } from "lit";
import { type Stopwatch, timeInDigits } from "./game/stopwatch.ts";

/** A stopwatch's face. It is an element of its own, so that a tick does not draw the board again. */
class PlayTimer extends LitElement {
  static override properties = { stopwatch: { attribute: false, hasChanged: () => true } };

  declare stopwatch: Stopwatch;
  #tick?: ReturnType<typeof setTimeout>;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#tick);
  }

  override render(): string {
    const { milliseconds, isRunning } = this.stopwatch;
    clearTimeout(this.#tick);
    if (isRunning)
      this.#tick = setTimeout(() => this.requestUpdate(), 1000 - (milliseconds % 1000));
    return timeInDigits(milliseconds);
  }
}

customElements.define("play-timer", PlayTimer);
