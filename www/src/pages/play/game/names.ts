/** Cells in words, named as the engine's hints name them. */

const LIST = new Intl.ListFormat("en-GB");

export function listed(items: string[]): string {
  return LIST.format(items);
}

/** As "r1c2 and r3c4". */
export function cellsNamed(cells: number[], size: number): string {
  return listed(cells.map((cell) => `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`));
}
