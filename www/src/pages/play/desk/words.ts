/** The board, in words for screen readers. */

import type { Candidate } from "../../../engine/index.ts";
import type { Game } from "../game/game.ts";
import type { Shown } from "../hints.ts";
import type { Settings } from "../saving/settings.ts";

export function nameOf(cell: number, size: number): string {
  return `Row ${Math.floor(cell / size) + 1}, column ${(cell % size) + 1}`;
}

/** All that a cell shows besides its digit. */
export function contentsOf({ survey, position }: Game, cell: number, settings: Settings): string[] {
  const { colour, markColours = {} } = position[cell] ?? {};
  const marks = survey
    .marks(cell, settings.has("clean"))
    .map((mark) => (markColours[mark] ? `${markColours[mark]} ${mark}` : mark));
  return [
    settings.has("clashes") && survey.clashes(cell) && "repeated",
    colour && `${colour} cell`,
    marks.length > 0 && `marks ${marks.join(", ")}`,
  ].filter((words) => typeof words === "string");
}

/** What a hint draws on a cell. */
export function hintedAt(
  { survey }: Game,
  { area, step, mistakes }: Shown,
  cell: number,
): string[] {
  const listed = (lead: string, candidates: Candidate[] = []) => {
    const values = candidates.filter((each) => each.cell === cell).map(({ value }) => value);
    return values.length > 0 && `${lead} ${values.join(", ")}`;
  };
  return [
    mistakes?.includes(cell) &&
      (survey.isEmpty(cell) ? "the right digit is not marked" : "a mistake"),
    area?.includes(cell) && "look here",
    listed("hint uses", step?.pattern) || (step?.cells.includes(cell) && "in the hint"),
    listed("hint places", step?.placements),
    listed("hint removes", step?.eliminations),
  ].filter((words) => typeof words === "string");
}
