import type { Game } from "./game/game.ts";

/** The cells whose marks the player has called mere notes. A hint counts them as unmarked. */
export class Notes {
  #game?: string;
  /** Each cell's marks as they then were. An undo can bring them back. */
  readonly #marks = new Map<number, string>();

  add(game: Game, cells: number[]): void {
    if (game.id !== this.#game) this.#marks.clear();
    this.#game = game.id;
    for (const cell of cells) this.#marks.set(cell, marksOf(game, cell));
  }

  /** Those whose marks are still the same. */
  cellsIn(game: Game): number[] {
    if (game.id !== this.#game) return [];
    return game.survey.emptyCells.filter((cell) => this.#marks.get(cell) === marksOf(game, cell));
  }
}

function marksOf({ position }: Game, cell: number): string {
  return `${position[cell]?.marks}`;
}
