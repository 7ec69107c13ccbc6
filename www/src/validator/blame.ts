/** Asks the solver which entries are wrong. It loads when the solver does. */

import type { Grid } from "../engine/index.ts";
import { sharedEngine } from "../ui/shared-engine.ts";

export interface Finding {
  words: string;
  look?: "good" | "bad";
}

export interface Blame {
  finding: Finding;
  /** Absent until the answer is there. */
  cells?: number[];
  /** Whether each of those cells is wrong by itself, and not only with the others. */
  isExact?: boolean;
}

export async function blame(grid: Grid, givens: number[], signal: AbortSignal): Promise<Blame> {
  const engine = await sharedEngine.get();
  const { status, conflict: cells = [] } = await engine.solve(grid, { givens, signal });
  const bad = (words: string): Finding => ({ words, look: "bad" });
  if (status !== "none") {
    if (grid.unchecked) return { cells, finding: { words: "No mistakes in what is checked." } };
    const words = grid.cells.includes(0) ? "No mistakes: it can still be solved." : "No mistakes.";
    return { cells, finding: { words, look: "good" } };
  }
  const alone = await engine.solve({ ...grid, cells: givens }, { unique: true, signal });
  if (alone.status === "none") return { cells, finding: bad("The givens have no solution.") };
  const isExact = alone.status === "one" || cells.length === 1;
  const wrong = cells.length === 1 ? "1 entry is wrong." : `${cells.length} entries are wrong.`;
  const together = cells.length
    ? "One ringed entry or more is wrong."
    : "It can no longer be solved.";
  return { cells, isExact, finding: bad(isExact ? wrong : together) };
}
