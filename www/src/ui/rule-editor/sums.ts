/** The arithmetic of cages, which cannot wait for the engine if a slip is to be told as it is typed. */

import type { Rule } from "../../engine/index.ts";
import { cellName, counted } from "../text.ts";
import { allCells, type Draft, rulesOf } from "./draft.ts";

const MOST_NAMED = 3;

/** The least and the most that so many different values add up to. All between is possible too. */
export function rangeOf(count: number, size: number): [least: number, most: number] {
  const least = (count * (count + 1)) / 2;
  return [least, least + count * (size - count)];
}

/** Why no values can give a cage its sum. */
export function faultOf({ cells, sum }: Rule, size: number): string | undefined {
  const [least, most] = rangeOf(cells.length, size);
  if (cells.length > size) return `${cells.length} cells cannot all differ`;
  if (sum === undefined || (sum >= least && sum <= most)) return undefined;
  const range = least === most ? least : `${least} to ${most}`;
  return `${counted(cells.length, "cell")} can make ${least === most ? "only " : ""}${range}, not ${sum}`;
}

export interface Account {
  total: number;
  /** What all the grid's values add up to. */
  expected: number;
  uncaged: number[];
  /** Whether each cell counts once, and yet the totals differ. */
  isWrong: boolean;
}

export function accountOf(draft: Draft): Account {
  const { size } = draft;
  const cages = rulesOf(draft, "cage");
  const caged = cages.flatMap(({ cells }) => cells);
  const uncaged = allCells(size).filter((cell) => !caged.includes(cell));
  const total = cages.reduce((total, { sum = 0 }) => total + sum, 0);
  const expected = size * rangeOf(size, size)[0];
  const isComplete =
    uncaged.length === 0 &&
    caged.length === size * size &&
    cages.every(({ sum }) => sum !== undefined);
  return { total, expected, uncaged, isWrong: isComplete && total !== expected };
}

/** A few cells by name, or many by their count. */
export function listOf(cells: number[], size: number): string {
  return cells.length > MOST_NAMED
    ? counted(cells.length, "cell")
    : cells.map((cell) => cellName(cell, size)).join(", ");
}
