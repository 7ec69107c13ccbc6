import type { Grid } from "../../../engine/index.ts";
import { peersOf } from "../../../ui/board/variant/peers.ts";
import type { Position } from "./position.ts";

const peersByPuzzle = new WeakMap<Grid, number[][]>();

function peersIn(givens: Grid): number[][] {
  const peers = peersByPuzzle.get(givens) ?? peersOf(givens).map((each) => [...each]);
  peersByPuzzle.set(givens, peers);
  return peers;
}

/** What can be seen in a position at a glance, with no solving. */
export class Survey {
  readonly position: Position;
  /** The givens and the entries. */
  readonly grid: Grid;
  readonly emptyCells: number[];
  readonly #givens: Grid;
  /** For each cell, the values that it may not repeat. A list of saved games never needs them. */
  #seen?: Set<number | undefined>[];

  constructor(givens: Grid, position: Position) {
    const cells = givens.cells.map((given, cell) => given || (position[cell]?.value ?? 0));
    this.position = position;
    this.grid = { ...givens, cells };
    this.emptyCells = [...cells.keys()].filter((cell) => !cells[cell]);
    this.#givens = givens;
  }

  isEmpty(cell: number): boolean {
    return !this.grid.cells[cell];
  }

  allows(cell: number, value: number): boolean {
    const { cells } = this.grid;
    this.#seen ??= peersIn(this.#givens).map((peers) => new Set(peers.map((peer) => cells[peer])));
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
