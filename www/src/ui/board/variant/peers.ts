import type { Grid } from "../../../engine/index.ts";
import { arePeers } from "../geometry.ts";
import { hasBoxes } from "./rule.ts";

const NO_REPEAT = ["region", "diagonal", "extra-region", "cage", "renban", "thermometer"];

/** For each cell, the others that may not hold its value. */
export function peersOf(grid: Grid): Set<number>[] {
  const { size, boxRows, boxColumns, rules = [] } = grid;
  const shape = hasBoxes(grid) ? grid : { ...grid, boxRows: 1, boxColumns: size };
  const kinds = new Set(rules.map(({ kind }) => kind));
  const cells = [...grid.cells.keys()];
  const seeEachOther = (one: number, other: number): boolean => {
    const down = Math.abs(Math.floor(one / size) - Math.floor(other / size));
    const across = Math.abs((one % size) - (other % size));
    return (
      arePeers(shape, one, other) ||
      (down * across === 1 && kinds.has("anti-king")) ||
      (down * across === 2 && kinds.has("anti-knight")) ||
      (down % boxRows === 0 && across % boxColumns === 0 && kinds.has("disjoint-groups"))
    );
  };
  const peers = cells.map((cell) => new Set(cells.filter((other) => seeEachOther(cell, other))));
  for (const rule of rules.filter(({ kind }) => NO_REPEAT.includes(kind))) {
    for (const cell of rule.cells) for (const other of rule.cells) peers[cell]?.add(other);
  }
  for (const cell of cells) peers[cell]?.delete(cell);
  return peers;
}
