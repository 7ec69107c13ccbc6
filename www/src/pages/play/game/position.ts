/** A player's work, as plain data that is never changed in place. */

export const COLOURS = ["blue", "green", "yellow", "orange", "red", "violet"] as const;

export type Colour = (typeof COLOURS)[number];

export interface Cell {
  /** An entry. A given is no part of the position. */
  value?: number;
  /** In rising order. They stay under an entry, and are back when it is erased. */
  marks?: number[];
  colour?: Colour;
  markColours?: Partial<Record<number, Colour>>;
}

export type Position = readonly Cell[];

/** Gives one form to cells that mean the same, so that they compare equal as JSON. */
export function tidy({ value, marks = [], colour, markColours = {} }: Cell): Cell {
  const coloured = marks.filter((mark) => markColours[mark]);
  return {
    ...(value && { value }),
    ...(marks.length > 0 && { marks: [...new Set(marks)].sort((a, b) => a - b) }),
    ...(colour && { colour }),
    ...(coloured.length > 0 && {
      markColours: Object.fromEntries(coloured.map((mark) => [mark, markColours[mark]])),
    }),
  };
}

/** Changes these cells. One that ends as it was stays the same object, which is how changes are found. */
export function edited(
  position: Position,
  cells: Iterable<number>,
  change: (before: Cell, cell: number) => Cell,
): Position {
  const chosen = new Set(cells);
  return position.map((before, cell) => {
    if (!chosen.has(cell)) return before;
    const after = tidy({ ...before, ...change(before, cell) });
    return JSON.stringify(after) === JSON.stringify(before) ? before : after;
  });
}

export function changedCells(one: Position, other: Position): number[] {
  return [...one.keys()].filter((cell) => one[cell] !== other[cell]);
}

export function positionOf(entries: number[]): Position {
  return entries.map((value) => tidy({ value }));
}
