import type { CellMark } from "../elements/sudoku-grid.ts";
import type { Engine, Grid } from "../engine/index.ts";

export type Answer = Awaited<ReturnType<Engine["solve"]>>;

/** The cells in which the two solutions differ. */
export function differences({ solution, alternative }: Answer): number[] {
  if (!solution || !alternative) return [];
  return [...solution.cells.keys()].filter(
    (index) => solution.cells[index] !== alternative.cells[index],
  );
}

/** What an answer draws in the grid. Only the `shown` solution gives its values away. */
export function marksOf(answer: Answer, shown: Grid | undefined): Map<number, CellMark> {
  const marks = new Map<number, CellMark>(shown?.cells.map((hint, index) => [index, { hint }]));
  for (const index of differences(answer)) {
    marks.set(index, {
      ...marks.get(index),
      look: "differs",
      meaning: "Two solutions differ here",
    });
  }
  for (const index of answer.conflict ?? []) {
    marks.set(index, {
      look: "conflict",
      meaning: "One of the entries that cannot stand together",
    });
  }
  return marks;
}
