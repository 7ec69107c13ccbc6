/** Writes share links. The validator page loads this only to share one. */

import type { Grid } from "../engine/index.ts";
import { encodeCells, isPlain } from "../ui/grids.ts";
import type { Link } from "./link.ts";
import { pack } from "./packed-variant.ts";
import { addressOf } from "./page-address.ts";

/** The settings that differ from their defaults. A link's fields and a tag's attributes have the same names. */
export function settingsOf(link: Link): [name: string, value: string | true][] {
  const { threads = 27, readonly, exercise, feedback, panels, theme, givens } = link;
  const settings = {
    threads: threads !== 27 && `${threads}`,
    readonly,
    exercise,
    feedback: feedback !== "live" && feedback,
    panels,
    theme: theme !== "auto" && theme,
    givens,
  };
  return Object.entries(settings).flatMap(([name, value]) => (value ? [[name, value]] : []));
}

/** Version 1 wherever that holds the puzzle. Throws `too-large` for a variant that no link would open. */
export function encodeLink(link: Link): string {
  const { puzzle, box, givens } = link;
  if (typeof puzzle !== "string" && !isPlain(puzzle)) {
    // No digits stand in the clear, where a reader could take them for a classic grid.
    const settings = fieldsOf({ ...link, givens: undefined });
    return `#${["v=2", ...settings, `variant=${pack(puzzle, givens)}`].join("&")}`;
  }
  const fields = ["v=1", ...fieldsOf(link)];
  const shape = typeof puzzle === "string" ? box : puzzle;
  if (shape) fields.push(`box=${shape.boxRows}x${shape.boxColumns}`);
  if (typeof puzzle === "string") fields.push(String(new URLSearchParams({ text: puzzle })));
  else fields.push(`cells=${encodeCells(puzzle.cells)}`);
  return `#${fields.join("&")}`;
}

/** Where a classic 9×9 or a variant is played. Throws as `encodeLink` does. */
export function playAddressOf(puzzle: Grid): string {
  return addressOf(
    "play.html",
    isPlain(puzzle) ? `#${puzzle.cells.join("")}` : encodeLink({ puzzle }),
  );
}

function fieldsOf(link: Link): string[] {
  return settingsOf(link).map(([name, value]) =>
    value === true ? name : `${name}=${encodeURIComponent(value).replaceAll("%2C", ",")}`,
  );
}
