import { readFileSync } from "node:fs";
import { PROJECT } from "./host.js";

export const VALID = readFileSync(`${PROJECT}tests/fixtures/SudokuPuzzle.txt`, "utf8");
export const VALID_LINE = VALID.replace(/\s/g, "");

/** A seeded stream of whole numbers below a limit. */
export function seeded(seed) {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

export function solvedGrid(boxRows, boxColumns) {
  const size = boxRows * boxColumns;
  const cells = Array.from({ length: size * size }, (_, cell) => {
    const row = Math.floor(cell / size);
    return (((row % boxRows) * boxColumns + Math.floor(row / boxRows) + cell) % size) + 1;
  });
  return { size, boxRows, boxColumns, cells };
}

/** The verdict of each column, row and subgrid, found the plain way. */
export function oracle({ size, boxRows, boxColumns, cells }) {
  const regions = Array.from({ length: 3 * size }, () => []);
  cells.forEach((value, cell) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    const box = Math.floor(row / boxRows) * boxRows + Math.floor(column / boxColumns);
    for (const region of [column, size + row, 2 * size + box]) regions[region].push(value);
  });
  return regions.map((values) => {
    const filled = values.filter((value) => value > 0);
    if (new Set(filled).size < filled.length || Math.max(...values) > size) return "invalid";
    return filled.length < size ? "incomplete" : "valid";
  });
}
