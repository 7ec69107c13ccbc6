/** How many grids suit a screen, a sheet and a print job, by their size. */

import type { Grid } from "../../engine/index.ts";

export const PER_SHEET = [1, 2, 4, 6] as const;
export type PerSheet = (typeof PER_SHEET)[number];

export interface Scale {
  upTo: number;
  name: "small" | "medium" | "large";
  onScreen: number;
  onPaper: number;
  perSheet: PerSheet;
  answersPerSheet: PerSheet | 12;
}

export const SCALES = [
  { upTo: 9, name: "small", onScreen: 12, onPaper: 600, perSheet: 6, answersPerSheet: 12 },
  { upTo: 16, name: "medium", onScreen: 6, onPaper: 100, perSheet: 2, answersPerSheet: 6 },
  { upTo: 25, name: "large", onScreen: 2, onPaper: 30, perSheet: 1, answersPerSheet: 2 },
  { upTo: 36, name: "large", onScreen: 2, onPaper: 30, perSheet: 1, answersPerSheet: 1 },
] as const satisfies Scale[];

export const MOST_ON_PAPER = SCALES[0].onPaper;

/** Looks at no more than are printed: a longer set is of one size. */
export function largestSize(puzzles: Grid[]): number {
  return Math.max(...puzzles.slice(0, MOST_ON_PAPER).map(({ size }) => size));
}

export function scaleOf(size: number): Scale {
  return SCALES.find(({ upTo }) => size <= upTo) ?? SCALES[3];
}

/** Whether one print job takes them all. In a mix of sizes, each takes its share. */
export function fitOnPaper(puzzles: Grid[]): boolean {
  if (puzzles.length > MOST_ON_PAPER) return false;
  const shares = puzzles.map(({ size }) => MOST_ON_PAPER / scaleOf(size).onPaper);
  return shares.reduce((sum, share) => sum + share, 0) <= MOST_ON_PAPER;
}
