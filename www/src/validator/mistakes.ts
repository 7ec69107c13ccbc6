import type { ReactiveControllerHost } from "lit";
import { messageOf } from "../engine/errors.ts";
import type { Grid } from "../engine/index.ts";
import { rulesKey } from "../ui/grids.ts";
import type { Blame, Finding } from "./blame.ts";

export type { Finding };

interface Search extends Blame {
  grid: Grid;
  givens: number[];
}

/** Finds the entries that keep a puzzle from being solved, when it is asked to. */
export class Mistakes {
  readonly #host: ReactiveControllerHost;
  #search?: Search;
  #stop?: AbortController;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  /**
   * What is known of this grid. After an edit the finding goes, but a wrong entry stays marked
   * until it changes, so that several can be mended one by one.
   */
  of(
    grid: Grid,
    givens: number[] | undefined,
  ): { cells: number[]; finding?: Finding; isAll?: boolean } {
    const search = this.#search;
    if (!search || puzzleKey(grid, givens) !== puzzleKey(search.grid, search.givens)) {
      this.forget();
      return { cells: [] };
    }
    const { cells = [], finding, isExact } = search;
    const isSame = (cell: number) => grid.cells[cell] === search.grid.cells[cell];
    if (grid.cells.every((_, cell) => isSame(cell))) return { cells, finding, isAll: isExact };
    if (!search.cells) this.forget();
    return { cells: isExact ? cells.filter(isSame) : [] };
  }

  forget(): void {
    this.#stop?.abort();
    this.#search = undefined;
  }

  async find(grid: Grid, givens: number[]): Promise<void> {
    this.forget();
    this.#stop = new AbortController();
    const { signal } = this.#stop;
    const search: Search = { grid, givens, finding: { words: "Looking for mistakes…" } };
    this.#search = search;
    this.#host.requestUpdate();
    try {
      const { blame } = await import("./blame.ts");
      Object.assign(search, await blame(grid, givens, signal));
    } catch (error) {
      search.finding = { words: `Could not look for mistakes. ${messageOf(error)}`, look: "bad" };
    }
    this.#host.requestUpdate();
  }
}

function puzzleKey(grid: Grid, givens: number[] | undefined): string {
  return `${givens} ${grid.boxRows}${rulesKey(grid)}`;
}
