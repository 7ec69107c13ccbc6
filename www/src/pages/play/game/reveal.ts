/** The techniques know no variant, so its help comes from its solution. */

import { type Engine, SudokuError } from "../../../engine/index.ts";
import type { Game } from "./game.ts";

export interface Answer {
  solution: number[];
  /** The entries that differ from it. */
  mistakes: number[];
}

/** Throws unless the puzzle is known to have just one solution. */
export async function answerTo(engine: Engine, game: Game, signal: AbortSignal): Promise<Answer> {
  const { givens, position } = game;
  if (givens.unchecked) throw noHints("has a rule that is not checked");
  const { status, solution } = await engine.solve(givens, { unique: true, signal });
  if (status === "many") throw noHints("has more than one solution");
  if (!solution) throw noHints("has no solution");
  const { cells } = solution;
  const mistakes = position.flatMap(({ value }, cell) =>
    value && value !== cells[cell] ? cell : [],
  );
  return { solution: cells, mistakes };
}

function noHints(why: string): SudokuError {
  return new SudokuError("not-playable", `This puzzle ${why}, so it has no hints.`);
}
