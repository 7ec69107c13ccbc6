import type { Grid } from "../../../engine/index.ts";
import { arePeers } from "../geometry.ts";
import { hasBoxes } from "./rule.ts";

const NO_REPEAT = ["region", "diagonal", "extra-region", "cage", "renban", "thermometer"];

/** For each cell, the others that may not hold its value. */
export function peersOf(grid: Grid): Set<number>[] {
  const { size, rules = [] } = grid;
  const shape = hasBoxes(grid) ? grid : { ...grid, boxRows: 1, boxColumns: size };
  const kinds = new Set(rules.map(({ kind }) => kind));
  const cells = [...grid.cells.keys()];
  const seeEachOther = (one: number, other: number): boolean => {
    const down = Math.abs(Math.floor(one / size) - Math.floor(other / size));
    const across = Math.abs((one % size) - (other % size));
    return (
      arePeers(shape, one, other) ||
      (down * across === 1 && kinds.has("anti-king")) ||
      (down * across === 2 && kinds.has("anti-knight"))
    );
  };
  const peers = cells.map((cell) => new Set(cells.filter((other) => seeEachOther(cell, other))));
  const sets = rules.filter(({ kind }) => NO_REPEAT.includes(kind)).map((rule) => rule.cells);
  if (kinds.has("disjoint-groups")) sets.push(...disjointGroups(grid));
  for (const set of sets) for (const cell of set) for (const other of set) peers[cell]?.add(other);
  for (const cell of cells) peers[cell]?.delete(cell);
  return peers;
}

/** The cells that have the same place in their boxes, or in a jigsaw's regions. */
function disjointGroups(grid: Grid): number[][] {
  const { size, boxRows, boxColumns, rules = [] } = grid;
  const regions = rules.filter(({ kind }) => kind === "region");
  const placeOf = (cell: number): number =>
    regions.find(({ cells }) => cells.includes(cell))?.cells.filter((other) => other < cell)
      .length ?? (Math.floor(cell / size) % boxRows) * boxColumns + (cell % boxColumns);
  const groups = Array.from({ length: size }, (): number[] => []);
  for (const cell of grid.cells.keys()) groups[placeOf(cell)]?.push(cell);
  return groups;
}
