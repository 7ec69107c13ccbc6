import type { Grid, Layout } from "../engine/index.ts";
import { type Box, isPlain, usualBox } from "./grids.ts";

/** Each layout's name for users, and how a file in it ends. */
export const LAYOUTS: Record<Layout, { label: string; ending: string }> = {
  tsv: { label: "Tabs", ending: ".txt" },
  csv: { label: "CSV", ending: ".csv" },
  line: { label: "One line", ending: "-line.txt" },
  pretty: { label: "Framed", ending: "-framed.txt" },
  json: { label: "JSON", ending: ".json" },
  fpuzzles: { label: "f-puzzles link", ending: "-fpuzzles.txt" },
};

/** The layouts to offer. Those that cannot hold a variant's rules stay, to say so when asked. */
export function layoutsFor(grid: Grid): Layout[] {
  return (Object.keys(LAYOUTS) as Layout[]).filter((name) => name !== "fpuzzles" || !isPlain(grid));
}

/** A warning, if a file in this layout would be read back with other boxes, or without the setter's words. */
export function lossOf(grid: Box & Pick<Grid, "about">, layout: Layout): string | undefined {
  const { boxRows, boxColumns, about } = grid;
  if (layout === "json" || layout === "fpuzzles") return undefined;
  if (about) return "This layout loses the setter's title and words. JSON keeps them.";
  const usual = usualBox(boxRows * boxColumns);
  if (!usual || usual.boxRows === boxRows || layout === "pretty") return undefined;
  return (
    `This layout loses the box shape: the file will open with ${usual.boxRows}×${usual.boxColumns} ` +
    `subgrids, not ${boxRows}×${boxColumns}. Framed and JSON keep it.`
  );
}
