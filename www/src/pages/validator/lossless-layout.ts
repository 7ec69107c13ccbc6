import type { Grid, Layout } from "../../engine/index.ts";
import { isPlain, unusualBox } from "../../ui/grids.ts";

/** The simplest layout that is read back as the same grid. */
export function losslessLayout(grid: Grid): Layout {
  if (!isPlain(grid)) return "json";
  return unusualBox(grid) ? "pretty" : "tsv";
}
