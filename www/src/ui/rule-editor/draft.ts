/** The rules while they are edited, when they may be unfinished. */

import type { Grid, Rule } from "../../engine/index.ts";
import { type Box, usualBox } from "../grids.ts";

export const SMALLEST_VARIANT = 4;
export const LARGEST_VARIANT = 16;

export interface Draft {
  size: number;
  /** One for each row. An empty one keeps its place, so that the others keep their numbers. */
  regions: number[][];
  /** All but the regions. */
  rules: Rule[];
}

export function draftOf({ size, rules = [] }: Pick<Grid, "size" | "rules">): Draft {
  const regions = rules.filter(({ kind }) => kind === "region");
  return {
    size,
    regions: Array.from({ length: size }, (_, place) => sorted(regions[place]?.cells ?? [])),
    rules: rules.filter(({ kind }) => kind !== "region"),
  };
}

/** The original's values and words under the draft's rules. */
export function gridOf(draft: Draft, original: Grid): Grid {
  const { size } = draft;
  const { rules: _replaced, ...rest } = original;
  const regions = draft.regions.filter((cells) => cells.length > 0);
  const rules = [...regions.map((cells) => ({ kind: "region", cells })), ...draft.rules];
  const isBoxless = isJigsaw(draft) || has(draft, "no-boxes");
  return {
    ...rest,
    size,
    ...((!isBoxless && boxOf(size, original)) || { boxRows: 1, boxColumns: size }),
    cells: size === original.size ? original.cells : allCells(size).fill(0),
    ...(rules.length > 0 && { rules }),
  };
}

/** The boxes that a grid has without its regions. A prime size has none. */
export function boxOf(size: number, original: Grid): Box | undefined {
  const { boxRows, boxColumns } = original;
  return size === original.size && boxRows > 1 ? { boxRows, boxColumns } : usualBox(size);
}

export function isJigsaw({ regions }: Draft): boolean {
  return regions.some((cells) => cells.length > 0);
}

export function has({ rules }: Draft, kind: string): boolean {
  return rules.some((rule) => rule.kind === kind);
}

export function rulesOf({ rules }: Draft, kind: string): Rule[] {
  return rules.filter((rule) => rule.kind === kind);
}

export function allCells(size: number): number[] {
  return [...Array(size * size).keys()];
}

export function sorted(cells: readonly number[]): number[] {
  return [...cells].sort((a, b) => a - b);
}

export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
