import type { Game } from "../game/game.ts";
import type { Position } from "../game/position.ts";

/** Makes numbers of the digits that are typed with Shift: above 9×9, 1 and then 2 is the mark 12. */
export class ShiftedMarks {
  readonly #toggle: (value: number) => void;
  /** A digit that the next may extend, and the positions around its move. */
  #tens?: { digit: number; before: Position; after: Position };

  constructor(toggle: (value: number) => void) {
    this.#toggle = toggle;
  }

  /** Whether this digit belongs to the number just begun. It then needs no Shift. */
  continues(game: Game, digit: number): boolean {
    const tens = this.#tens;
    return tens?.after === game.position && tens.digit * 10 + digit <= game.givens.size;
  }

  type(game: Game, digit: number): void {
    const tens = this.continues(game, digit) ? this.#tens : undefined;
    const before = game.position;
    this.end();
    if (tens) {
      if (tens.before !== tens.after) game.step("undo");
      this.#toggle(tens.digit * 10 + digit);
    } else if (digit > 0) {
      this.#toggle(digit);
      this.#tens = { digit, before, after: game.position };
    }
  }

  end(): void {
    this.#tens = undefined;
  }
}
