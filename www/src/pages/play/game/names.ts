/** Cells in words, named as the engine's hints name them. */

import { cellName } from "../../../ui/text.ts";

const LIST = new Intl.ListFormat("en-GB");

export function listed(items: string[]): string {
  return LIST.format(items);
}

/** As "r1c2 and r3c4". */
export function cellsNamed(cells: number[], size: number): string {
  return listed(cells.map((cell) => cellName(cell, size)));
}
