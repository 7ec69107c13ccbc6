import type { Grid, RegionResult, RuleResult, Validation } from "../engine/index.ts";
import type { Board, CellMark } from "../ui/board/board.ts";

interface Shown {
  givens?: number[];
  validation?: Validation;
  lit?: RegionResult | RuleResult;
  /** Marks that a page adds. */
  added?: Board["marks"];
  /** With `isAll`, every other entry is right, whatever it clashes with. */
  mistakes: { cells: number[]; isAll?: boolean };
}

/** The cells that are locked. A given that a text has changed is not, so that it can be put right. */
export function lockedCells(
  { cells }: Grid,
  givens: number[] | undefined,
): Set<number> | undefined {
  return (
    givens && new Set([...cells.keys()].filter((at) => givens[at] && givens[at] === cells[at]))
  );
}

/** The grid with its clashes, mistakes and changed givens ringed, and one region or rule lit. */
export function boardOf(grid: Grid, { givens, validation, lit, added, mistakes }: Shown): Board {
  const locked = lockedCells(grid, givens);
  const marks = new Map<number, CellMark>(added);
  const { regions = [], rules = [] } = (!mistakes.isAll && validation) || {};
  for (const result of [...regions, ...rules]) {
    const { clashes } = result;
    const entries = clashes.filter((cell) => !locked?.has(cell));
    // Where an entry clashes with a given, the entry is at fault. Under a rule they need not be equal.
    const isExcused = (cell: number) =>
      locked?.has(cell) &&
      entries.some((entry) => "cells" in result || grid.cells[entry] === grid.cells[cell]);
    for (const cell of clashes) if (!isExcused(cell)) marks.set(cell, { look: "clash" });
  }
  for (const cell of mistakes.cells) marks.set(cell, { look: "clash", meaning: "A mistake" });
  for (const cell of validation?.changedGivens ?? []) {
    marks.set(cell, { look: "conflict", meaning: "The puzzle gives another value here" });
  }
  const place = lit && ("cells" in lit ? { cells: lit.cells } : { bounds: lit });
  return { grid, givens: locked, marks, highlights: place && [{ ...place, look: "lit" }] };
}
