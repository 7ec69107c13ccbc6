/** Where a puzzle comes from, and what kind it is. */

import type { SiteEngine } from "../../../engine/engine.ts";
import { type Grid, type Job, type Reading, SudokuError } from "../../../engine/index.ts";
import { badLink, decodeLink, unpacked } from "../../../site/link.ts";
import { encodeLink } from "../../../site/link-writer.ts";
import {
  blankGrid,
  decodeCells,
  encodeCells,
  isPlain,
  keepsGivens,
  SIZES,
} from "../../../ui/grids.ts";
import { isVariant } from "../../../ui/variants.ts";
import { Game, type Level } from "./game.ts";
import { cellsNamed } from "./names.ts";
import { positionOf } from "./position.ts";

const CLASSIC = 9;

export const MANY_SOLUTIONS =
  "This puzzle has more than one solution, so it has no hints. A clue may be missing.";

interface Verdict {
  level: Level;
  /** Absent if the puzzle has one solution. */
  warning?: string;
  /** The clues that cannot stand together. */
  conflict?: number[];
}

/** Empty for a variant that is too large for a link. */
export function fragmentOf(puzzle: Grid): string {
  if (puzzle.size === CLASSIC && isPlain(puzzle)) return `#${encodeCells(puzzle.cells)}`;
  try {
    return encodeLink({ puzzle });
  } catch {
    return "";
  }
}

/** The same for grids that ask the same, whatever their titles. */
export function identityOf({ boxRows, cells, rules, unchecked }: Grid): string {
  return JSON.stringify([boxRows, cells, rules, unchecked]);
}

/** Throws if the grid leaves nothing to play. */
export function newGame(givens: Grid): Game {
  const { size, cells } = givens;
  const stray = cells.find((value) => value > size);
  const refusal = stray
    ? `This puzzle has no solution: a ${size}×${size} grid cannot hold ${stray}.`
    : !cells.includes(0) && "This grid is already full. The Validator page checks such a grid.";
  if (refusal) throw new SudokuError("not-playable", refusal);
  return new Game(givens);
}

/** A link that has givens apart from its cells brings its entries along. */
export async function gameOfLink(
  engine: SiteEngine,
  hash: string,
  reading?: Reading,
): Promise<Game> {
  const packed = decodeLink(hash);
  const link = packed && (await unpacked(packed));
  const damaged = badLink("part of it is missing or changed. Ask for the whole link");
  if (!link) throw damaged;
  const { puzzle, box } = link;
  const givens = link.givens ? decodeCells(link.givens) : undefined;
  const size = Math.sqrt(givens?.length ?? 0);
  let grid = typeof puzzle === "string" ? undefined : puzzle;
  if (typeof puzzle === "string" && puzzle) {
    const { puzzles } = await engine.parse(puzzle, { ...box, ...reading });
    if (puzzles.length > 1) throw badLink("it holds several puzzles");
    grid = puzzles[0]?.grid;
  } else if (!grid && givens && SIZES.includes(size)) {
    grid = { ...blankGrid(size), cells: givens };
  }
  if (!grid) throw damaged;
  if (!link.givens) return newGame(grid);
  if (!givens || !keepsGivens(grid.cells, givens) || grid.cells.some((value) => value > size)) {
    throw badLink("its cells do not fit its givens");
  }
  const game = newGame({ ...grid, cells: givens });
  game.move(positionOf(grid.cells.map((value, cell) => (givens[cell] ? 0 : value))));
  return game;
}

export async function verdictOn(engine: SiteEngine, givens: Grid, job: Job): Promise<Verdict> {
  // A count under only some of its rules would say nothing of the puzzle.
  if (givens.unchecked) return { level: "unchecked" };
  const { status, conflict = [] } = await engine.solve(givens, { unique: true, ...job });
  if (status === "many") return { level: status, warning: MANY_SOLUTIONS };
  if (status === "none") {
    const warning = `This puzzle has no solution. ${blame(givens, conflict)}`;
    return { level: status, warning, conflict };
  }
  const isGraded = givens.size === CLASSIC && !isVariant(givens);
  return { level: isGraded ? (await engine.grade(givens, job)).difficulty : "one" };
}

function blame({ size, cells, rules }: Grid, conflict: number[]): string {
  if (conflict.length === 0) return `Look for a clue${rules ? " or a rule" : ""} that is wrong.`;
  const clues = conflict.map((cell) => cells[cell]);
  const which = clues.every((clue) => clue === clues[0]) ? `${clues[0]}s` : "clues";
  if (rules && conflict.length === 1)
    return `The ${clues[0]} in ${cellsNamed(conflict, size)} does not fit the rules (r is the row, c the column).`;
  const all = conflict.length === 2 ? "both" : "all";
  return `The ${which} in ${cellsNamed(conflict, size)} cannot ${all} be right (r is the row, c the column).`;
}
