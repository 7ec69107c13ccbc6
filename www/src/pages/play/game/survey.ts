import type { Grid } from "../../../engine/index.ts";
import { arePeers } from "../../../ui/board/geometry.ts";
import type { Position } from "./position.ts";

const peersByShape = new Map<string, number[][]>();

function peersOf(grid: Grid): number[][] {
  const shape = `${grid.boxRows}x${grid.boxColumns}`;
  const cells = [...grid.cells.keys()];
  const peers =
    peersByShape.get(shape) ??
    cells.map((cell) => cells.filter((other) => other !== cell && arePeers(grid, cell, other)));
  peersByShape.set(shape, peers);
  return peers;
}

/** What can be seen in a position at a glance, with no solving. */
export class Survey {
  readonly position: Position;
  /** The givens and the entries. */
  readonly grid: Grid;
  readonly emptyCells: number[];
  /** For each cell, the values in its row, column and box. */
  readonly #seen: Set<number | undefined>[];

  constructor(givens: Grid, position: Position) {
    const cells = givens.cells.map((given, cell) => given || (position[cell]?.value ?? 0));
    this.position = position;
    this.grid = { ...givens, cells };
    this.emptyCells = [...cells.keys()].filter((cell) => !cells[cell]);
    this.#seen = peersOf(givens).map((peers) => new Set(peers.map((peer) => cells[peer])));
  }

  isEmpty(cell: number): boolean {
    return !this.grid.cells[cell];
  }

  allows(cell: number, value: number): boolean {
    return !this.#seen[cell]?.has(value);
  }

  clashes(cell: number): boolean {
    const value = this.position[cell]?.value;
    return value !== undefined && !this.allows(cell, value);
  }

  possible(cell: number): number[] {
    const values = Array.from({ length: this.grid.size }, (_, less) => less + 1);
    return values.filter((value) => this.allows(cell, value));
  }

  /** The marks on show. Cleaning only hides, so a slip of the finger costs no marks. */
  marks(cell: number, cleans: boolean): number[] {
    const written = (this.isEmpty(cell) && this.position[cell]?.marks) || [];
    return cleans ? written.filter((value) => this.allows(cell, value)) : written;
  }

  /** What an empty cell may still hold: its marks, or all that is possible if it has none or only `notes`. */
  candidates(cell: number, notes: number[] = []): number[] {
    const marks = notes.includes(cell) ? [] : this.marks(cell, true);
    return marks.length > 0 ? marks : this.possible(cell);
  }

  /** How many more of this value the grid needs. */
  left(value: number): number {
    const { size, cells } = this.grid;
    return Math.max(size - cells.filter((each) => each === value).length, 0);
  }
}
