import type { Grid, RegionResult } from "../engine/index.ts";

/** A rectangle of cells, 0-based and inclusive. */
export type Bounds = Pick<RegionResult, "topRow" | "bottomRow" | "leftColumn" | "rightColumn">;

export function blankGrid(): Grid {
  return { size: 9, boxRows: 3, boxColumns: 3, cells: new Array(81).fill(0) };
}

export function withEdits(grid: Grid, edits: ReadonlyMap<number, number>): Grid {
  return { ...grid, cells: grid.cells.map((value, index) => edits.get(index) ?? value) };
}

export function contains(bounds: Bounds, row: number, column: number): boolean {
  return (
    row >= bounds.topRow &&
    row <= bounds.bottomRow &&
    column >= bounds.leftColumn &&
    column <= bounds.rightColumn
  );
}
