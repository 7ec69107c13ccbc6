import type { Grid, RegionResult } from "../engine/index.ts";

/** A rectangle of cells, 0-based and inclusive. */
export type Bounds = Pick<RegionResult, "topRow" | "bottomRow" | "leftColumn" | "rightColumn">;

export type Box = Pick<Grid, "boxRows" | "boxColumns">;

export const SMALLEST_PUZZLE_CELLS = 16;
export const LARGEST_SIZE = 36;

/** Every box shape that tiles a grid of this size. */
export function boxesOf(size: number): Box[] {
  return Array.from({ length: size }, (_, rows) => ({
    boxRows: rows,
    boxColumns: size / rows,
  })).filter(({ boxRows, boxColumns }) => boxRows > 1 && Number.isInteger(boxColumns));
}

/** The shape that bare rows are read with: the squarest, and no taller than wide. */
export function usualBox(size: number): Box | undefined {
  return boxesOf(size).findLast((box) => box.boxRows <= box.boxColumns);
}

/** Every size that boxes can tile. */
export const SIZES = [...Array(LARGEST_SIZE + 1).keys()].filter(usualBox);

/** The grid's box shape, unless it is the usual one or the grid has no boxes. */
export function unusualBox({ size, boxRows, boxColumns }: Grid): Box | undefined {
  return boxRows < 2 || usualBox(size)?.boxRows === boxRows ? undefined : { boxRows, boxColumns };
}

/** Whether its shape and its cells are all of it, so that bare rows or a version 1 link can hold it. */
export function isPlain({ rules, about, unchecked }: Grid): boolean {
  return !(rules || about || unchecked);
}

/** For telling whether two grids have the same rules. Empty for a classic grid. */
export function rulesKey(grid: Grid | undefined): string {
  return JSON.stringify(grid?.rules) ?? "";
}

export function blankGrid(size = 9): Grid {
  return { size, ...(usualBox(size) as Box), cells: new Array(size * size).fill(0) };
}

export function withEdits(grid: Grid, edits: ReadonlyMap<number, number>): Grid {
  return { ...grid, cells: grid.cells.map((value, index) => edits.get(index) ?? value) };
}

/** Whether the cells are as many as the givens, and have each of them. */
export function keepsGivens(cells: number[], givens: number[]): boolean {
  return (
    cells.length === givens.length && givens.every((given, cell) => !given || given === cells[cell])
  );
}

/** As a link has them: `-` separates the values if any is above 9. */
export function encodeCells(cells: number[]): string {
  return cells.join(cells.some((value) => value > 9) ? "-" : "");
}

export function decodeCells(field: string): number[] | undefined {
  const digits = field.replace(/\s/g, "").replaceAll(".", "0");
  const cells = digits.split(digits.includes("-") ? "-" : "");
  return cells.every((cell) => /^\d\d?$/.test(cell)) ? cells.map(Number) : undefined;
}

export function contains(bounds: Bounds, row: number, column: number): boolean {
  return (
    row >= bounds.topRow &&
    row <= bounds.bottomRow &&
    column >= bounds.leftColumn &&
    column <= bounds.rightColumn
  );
}
