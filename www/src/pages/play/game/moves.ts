/** Each move makes the next position. A move on many cells treats them all alike. */

import type { Step } from "../../../engine/index.ts";
import { type Colour, edited, type Position } from "./position.ts";
import type { Survey } from "./survey.ts";

/** Takes the mark away if all the cells have it, and otherwise gives it to all. */
export function toggleMark(position: Position, cells: number[], value: number): Position {
  const removes = cells.every((cell) => position[cell]?.marks?.includes(value));
  return edited(position, cells, ({ marks = [] }) => ({
    marks: removes ? marks.filter((mark) => mark !== value) : [...marks, value],
  }));
}

/** Colours the cells, or one mark in them. If all have that colour, it takes it off. */
export function toggleColour(
  position: Position,
  cells: number[],
  colour: Colour,
  mark?: number,
): Position {
  const colourOf = (cell: number) =>
    mark ? position[cell]?.markColours?.[mark] : position[cell]?.colour;
  const next = cells.every((cell) => colourOf(cell) === colour) ? undefined : colour;
  return edited(position, cells, ({ markColours }) =>
    mark ? { markColours: { ...markColours, [mark]: next } } : { colour: next },
  );
}

export const ERASERS = {
  entries: { value: undefined },
  marks: { marks: undefined },
  colours: { colour: undefined, markColours: undefined },
};

export function erase(
  position: Position,
  cells: Iterable<number>,
  what: keyof typeof ERASERS,
): Position {
  return edited(position, cells, () => ERASERS[what]);
}

/** Marks all that is possible where there are no marks, and drops what is impossible from the rest. */
export function fillMarks(survey: Survey, cells: number[]): Position {
  return edited(survey.position, cells, (_, cell) => ({ marks: survey.candidates(cell) }));
}

/** An elimination lasts only as pencil marks, so a cell that has none, or only `notes`, gets all the others. */
export function applyStep(
  survey: Survey,
  { placements, eliminations }: Step,
  notes: number[],
): Position {
  const touched = [...placements, ...eliminations].map(({ cell }) => cell);
  return edited(survey.position, touched, (_, cell) => {
    const placed = placements.find((each) => each.cell === cell);
    if (placed) return { value: placed.value };
    const isOut = (value: number) =>
      eliminations.some((each) => each.cell === cell && each.value === value);
    return { marks: survey.candidates(cell, notes).filter((value) => !isOut(value)) };
  });
}

/** Erases wrong entries. Without any, it starts wrong marks afresh, which gives no answer away. */
export function mend(survey: Survey, mistakes: number[]): Position {
  const entries = mistakes.filter((cell) => !survey.isEmpty(cell));
  if (entries.length > 0) return erase(survey.position, entries, "entries");
  return edited(survey.position, mistakes, (_, cell) => ({ marks: survey.possible(cell) }));
}
