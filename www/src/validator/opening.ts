/** The puzzle that a page sets, and the work that was stored for it. */

import { SudokuError } from "../engine/index.ts";
import { decodeCells, encodeCells, keepsGivens, rulesKey, usualBox } from "../ui/grids.ts";
import { type Entered, isEntered, withGivens } from "./entered.ts";
import { isReadable, type SavedWork, type Steps, type WorkStore } from "./store.ts";

export interface Opening extends Steps {
  puzzle: Entered | Blob;
  /** As the attribute has them. */
  givens?: string;
  isExercise?: boolean;
  store?: WorkStore;
}

/** The puzzle with its givens locked. Undefined if that needs its grid, which is not read yet. */
export function startOf(
  puzzle: Entered,
  { givens: field, isExercise }: Opening,
): Entered | undefined {
  if (!field && !isExercise) return puzzle;
  const givens = field ? decodeCells(field) : undefined;
  const size = Math.sqrt(givens?.length ?? 0);
  const box = usualBox(size);
  // Only a puzzle without boxes can have a prime size, and givens alone are none.
  const isPrime = [5, 7, 11, 13].includes(size) && (puzzle.grid || puzzle.text.trim());
  if (field && !box && !isPrime)
    throw badGivens("They need a digit for each cell, with 0 where none is locked");
  const alone = givens && box && !puzzle.text.trim() ? { size, ...box, cells: givens } : undefined;
  const grid = puzzle.grid ?? alone;
  if (givens && grid && grid.size !== size) {
    throw badGivens(`They are ${size}×${size}, and the puzzle is ${grid.size}×${grid.size}`);
  }
  return grid && withGivens(puzzle, grid, givens ?? grid.cells);
}

export function nameOf({ text, grid, givens = [] }: Entered): string {
  return `${grid ? encodeCells(grid.cells) : text} ${encodeCells(givens)}${rulesKey(grid)}`;
}

/** An exercise takes its givens and its rules from the page, never from storage. */
export function savedFor(start: Entered, { store, isExercise }: Opening): SavedWork | undefined {
  const name = nameOf(start);
  const saved = store?.load(name);
  if (!isReadable(saved) || (saved.start ?? name) !== name) return undefined;
  const fits = ({ grid }: Entered) =>
    !isExercise ||
    (grid?.boxRows === start.grid?.boxRows && keepsGivens(grid?.cells ?? [], start.givens ?? []));
  const own = (step: Entered): Entered => {
    if (!isExercise || !start.grid || !step.grid) return step;
    return { ...step, grid: { ...start.grid, cells: step.grid.cells }, givens: start.givens };
  };
  if (!fits(saved)) return undefined;
  const [past, future] = [saved.past, saved.future].map((steps) =>
    stepsOf(steps).filter(fits).map(own),
  );
  return { ...saved, ...own(saved), past, future };
}

export function stepsOf(stored: unknown): Entered[] {
  return Array.isArray(stored) ? stored.filter(isEntered) : [];
}

function badGivens(why: string): SudokuError {
  return new SudokuError("bad-givens", `The givens of this puzzle cannot be used. ${why}.`);
}
