/** What a board shows, as plain data. A cell is named by its index in `grid.cells`. */

import type { Grid } from "../../engine/index.ts";
import { type Bounds, contains } from "../grids.ts";

export interface Board {
  grid: Grid;
  /** The other values are entries. Without this, all values look alike. */
  givens?: ReadonlySet<number>;
  /** For a grid that is meant to be full, where a 0 is a fault and no empty cell. */
  showsZeros?: boolean;
  marks?: ReadonlyMap<number, CellMark>;
  /** A later one lies over an earlier one. */
  highlights?: readonly Highlight[];
  arrows?: readonly Arrow[];
}

/** Drawn in a cell, without changing its value. */
export interface CellMark {
  /** A solution's value. It shows while the cell is empty. */
  hint?: number;
  /** The values that the cell may still take. An empty list is drawn too, as ∅. */
  candidates?: readonly number[];
  /** Values just taken from the candidates. */
  struck?: readonly number[];
  look?: "clash" | "conflict" | "differs";
  /** The look, in words. */
  meaning?: string;
}

/** A rectangle, or the cells of a rule. Those are outlined only on a grid with rules. */
export type Highlight = { look: "lit" | "related" | "narrowed" | "failed" } & (
  | { bounds: Bounds; cells?: undefined }
  | { bounds?: undefined; cells: readonly number[] }
);

export interface Arrow {
  from: number;
  to: number;
}

/** The looks of a cell's highlights and of its mark, as a list of words for `data-look`. */
export function looksOf({ grid, marks, highlights = [] }: Board, cell: number): string | undefined {
  const [row, column] = [Math.floor(cell / grid.size), cell % grid.size];
  const around = highlights.filter(({ bounds, cells }) =>
    bounds ? contains(bounds, row, column) : cells.includes(cell),
  );
  return [...around, marks?.get(cell)].flatMap((each) => each?.look ?? []).join(" ") || undefined;
}

export interface Digit {
  value: number;
  kind?: "given" | "entry" | "hint";
}

export function digitOf(
  { grid, givens, marks, showsZeros }: Board,
  cell: number,
): Digit | undefined {
  const value = grid.cells[cell] ?? 0;
  if (value || showsZeros) return { value, kind: givens && (givens.has(cell) ? "given" : "entry") };
  const hint = marks?.get(cell)?.hint;
  return hint ? { value: hint, kind: "hint" } : undefined;
}
