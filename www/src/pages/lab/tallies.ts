import type { Lab } from "../../engine/index.ts";
import type { Setting } from "./link.ts";

export type Tally = Pick<Lab, "runs" | "wrong">;

/** All the runs since the page was opened, by their setting. */
export class Tallies {
  readonly #sums = new Map<string, Tally>();

  of(setting: Setting): Tally {
    return this.#sums.get(keyOf(setting)) ?? { runs: 0, wrong: 0 };
  }

  add(lab: Lab): void {
    const { runs, wrong } = this.of(lab);
    this.#sums.set(keyOf(lab), { runs: runs + lab.runs, wrong: wrong + lab.wrong });
  }

  clear(): void {
    this.#sums.clear();
  }
}

function keyOf({ fault, fixed, delay }: Setting): string {
  return [fault, fixed, delay].join();
}
