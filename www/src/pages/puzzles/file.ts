import type { SiteEngine } from "../../engine/engine.ts";
import type { Grid, Job, Layout } from "../../engine/index.ts";
import { isVariant } from "../../ui/variants.ts";

/** Enough to hide the round trips, and few enough for smooth progress. */
const CELLS_AT_ONCE = 20_000;

/** The layouts that can hold all of these. */
export function layoutsFor(puzzles: Grid[]): Layout[] {
  return puzzles.some(isVariant) ? ["json", "fpuzzles"] : ["tsv", "csv", "line", "pretty", "json"];
}

/** All the puzzles as one file, which the reader takes back. */
export async function fileOf(
  engine: SiteEngine,
  puzzles: Grid[],
  layout: Layout,
  { signal, onProgress }: Required<Job>,
): Promise<Blob> {
  const texts: string[] = [];
  const atOnce = Math.ceil(CELLS_AT_ONCE / (puzzles[0]?.cells.length ?? 1));
  for (let start = 0; start < puzzles.length; start += atOnce) {
    onProgress(start / puzzles.length);
    texts.push(
      ...(await engine.formatEach(puzzles.slice(start, start + atOnce), layout, { signal })),
    );
  }
  if (layout === "json")
    return new Blob([`[\n${texts.map((text) => text.trim()).join(",\n")}\n]\n`]);
  return new Blob([texts.join(layout === "line" || layout === "fpuzzles" ? "" : "\n")]);
}
