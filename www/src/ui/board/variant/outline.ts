/** The shape of a set of cells. */

import { CELL, centreOf, type Point } from "../geometry.ts";

/** Up, left, down and right. */
export const SIDES: Point[] = [
  { x: 0, y: -1 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 1, y: 0 },
];

/** The cell one step away, or -1 beyond the edge. */
export function beside(cell: number, { x, y }: Point, size: number): number {
  const [row, column] = [Math.floor(cell / size) + y, (cell % size) + x];
  return Math.min(row, column) < 0 || Math.max(row, column) >= size ? -1 : row * size + column;
}

/** The pieces that hang together by their sides. Each starts with its first cell in reading order. */
export function piecesOf(cells: readonly number[], size: number): number[][] {
  const left = new Set([...cells].sort((a, b) => a - b));
  const pieces: number[][] = [];
  for (const first of left) {
    const piece = [first];
    left.delete(first);
    for (const cell of piece) {
      piece.push(
        ...SIDES.map((side) => beside(cell, side, size)).filter((next) => left.delete(next)),
      );
    }
    pieces.push(piece);
  }
  return pieces;
}

/**
 * The edge as a path of whole straight runs, so that dashes are even. `gapAt` gives the room to
 * leave for a label at a cell's top left corner.
 */
export function outlineOf(
  cells: readonly number[],
  size: number,
  inset: number,
  gapAt?: (cell: number) => Point | undefined,
): string {
  const inside = new Set(cells);
  const has = (cell: number, step: Point) => inside.has(beside(cell, step, size));
  const reach = CELL / 2 - inset;
  const runs = SIDES.flatMap((out) => {
    const on = { x: Math.abs(out.y), y: Math.abs(out.x) };
    const back = { x: -on.x, y: -on.y };
    const goesOn = (cell: number, way: Point) =>
      has(cell, way) && !has(beside(cell, way, size), out);
    // At an inner corner the run goes past its cell, to meet the next.
    const endOf = (cell: number, way: Point, gap = 0): string => {
      const { x, y } = centreOf(cell, size);
      const along = has(cell, way) ? CELL - reach : reach - gap;
      return `${x + out.x * reach + way.x * along} ${y + out.y * reach + way.y * along}`;
    };
    return [...inside]
      .filter((cell) => !has(cell, out) && !goesOn(cell, back))
      .map((first) => {
        let last = first;
        while (goesOn(last, on)) last = beside(last, on, size);
        const gap = out.x + out.y < 0 ? gapAt?.(first) : undefined;
        return `M${endOf(first, back, gap && gap.x * on.x + gap.y * on.y)}L${endOf(last, on)}`;
      });
  });
  return runs.join("");
}

/** The cells as one path to fill. */
export function areaOf(cells: readonly number[], size: number): string {
  const square = (cell: number): string => {
    const { x, y } = centreOf(cell, size);
    return `M${x - CELL / 2} ${y - CELL / 2}h${CELL}v${CELL}h${-CELL}z`;
  };
  return cells.map(square).join("");
}
