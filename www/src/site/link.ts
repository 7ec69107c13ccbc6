/** Reads share links. Every version that was released must keep opening: see docs/embedding.md. */

import type { Grid } from "../engine/index.ts";
import { SudokuError } from "../engine/index.ts";
import { type Box, decodeCells, LARGEST_SIZE, SMALLEST_PUZZLE_CELLS } from "../ui/grids.ts";
import type { Setup } from "../validator/index.ts";

export interface Link extends Partial<Setup> {
  /** Text stands in for a puzzle that could not be read, and for a variant that the engine has yet to admit. */
  puzzle: Grid | string;
  /** For a text. A grid has its own. */
  box?: Box;
  /** Written as the cells are. */
  givens?: string;
  /** The variant of a version 2 link. Its `puzzle` is blank until it is `unpacked`. */
  packed?: string;
}

/** A bare 9×9, which settings may follow. */
const PLAIN = /^[0-9.]{81}(?=&|$)/;

/** What a URL's fragment holds, if it holds a puzzle. Throws if it is damaged. */
export function decodeLink(hash: string): Link | undefined {
  const fragment = hash.slice(1).replace(PLAIN, "v=1&box=3x3&cells=$&");
  const fields = new URLSearchParams(fragment);
  const version = fields.get("v");
  if (version === null) {
    // Too long for an anchor: the reader either understands it or says what is wrong.
    const text = new URLSearchParams(`text=${fragment}`).get("text") ?? "";
    return text.length >= SMALLEST_PUZZLE_CELLS ? { puzzle: text } : undefined;
  }
  const packed = version === "2" ? fields.get("variant") || "-" : undefined;
  if (version !== "1" && !packed) throw badLink("it was made by a newer version of this site");

  const oneOf = <Value extends string | number>(name: string, ...values: Value[]) =>
    values.find((value) => `${value}` === fields.get(name)?.toLowerCase());
  const box = boxOf(fields.get("box") ?? "");
  const givens = fields.get("givens") || undefined;
  const cells = fields.get("cells");
  // As in a tag, givens alone are a puzzle.
  const text = fields.get("text") ?? (givens && !box && cells === null ? "" : undefined);
  return {
    puzzle: packed ? "" : (text ?? gridOf(box, cells ?? givens ?? "")),
    packed,
    box,
    givens,
    threads: oneOf("threads", 1, 11, 27),
    readonly: fields.has("readonly"),
    exercise: fields.has("exercise"),
    feedback: oneOf("feedback", "check"),
    panels: fields.get("panels") || undefined,
    theme: oneOf("theme", "light", "dark"),
  };
}

/** The link with its variant as JSON text. Any other link comes back as it is. Rejects if it is damaged. */
export async function unpacked({ packed, ...link }: Link): Promise<Link> {
  if (!packed) return link;
  const { unpack } = await import("./packed-variant.ts").catch(() => {
    throw badLink("its code could not be loaded. Check the network, and reload the page");
  });
  const { puzzle, givens = link.givens } = await unpack(packed).catch((error) => {
    throw badLink(error.message);
  });
  return { ...link, puzzle, givens, box: undefined };
}

export function boxOf(field: string): Box | undefined {
  const [, boxRows = 0, boxColumns = 0] = /^(\d\d?)x(\d\d?)$/.exec(field)?.map(Number) ?? [];
  return boxRows > 1 && boxColumns > 1 ? { boxRows, boxColumns } : undefined;
}

function gridOf(box: Box | undefined, digits: string): Grid {
  const { boxRows = 0, boxColumns = 0 } = box ?? {};
  const size = boxRows * boxColumns;
  const cells = decodeCells(digits);
  if (cells?.length !== size * size || !box || size > LARGEST_SIZE) {
    throw badLink("part of it is missing or changed. Ask for the whole link");
  }
  return { size, boxRows, boxColumns, cells };
}

export function badLink(why: string): SudokuError {
  return new SudokuError("bad-link", `This link cannot be opened: ${why}.`);
}
