import type { ReactiveControllerHost } from "lit";
import { messageOf } from "../engine/errors.ts";
import type { Grid } from "../engine/index.ts";
import { rulesKey } from "../ui/grids.ts";
import { sharedEngine } from "../ui/shared-engine.ts";

export interface Finding {
  words: string;
  look?: "good" | "bad";
}

interface Search {
  grid: Grid;
  givens: number[];
  finding: Finding;
  /** Absent until the answer is there. */
  cells?: number[];
  /** Whether each of those cells is wrong by itself, and not only with the others. */
  isExact?: boolean;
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

async function blame(grid: Grid, givens: number[], signal: AbortSignal): Promise<Partial<Search>> {
  const engine = await sharedEngine.get();
  const { status, conflict: cells = [] } = await engine.solve(grid, { givens, signal });
  const bad = (words: string): Finding => ({ words, look: "bad" });
  if (status !== "none") {
    if (grid.unchecked) return { cells, finding: { words: "No mistakes in what is checked." } };
    const words = grid.cells.includes(0) ? "No mistakes: it can still be solved." : "No mistakes.";
    return { cells, finding: { words, look: "good" } };
  }
  const alone = await engine.solve({ ...grid, cells: givens }, { unique: true, signal });
  if (alone.status === "none") return { cells, finding: bad("The givens have no solution.") };
  const isExact = alone.status === "one" || cells.length === 1;
  const wrong = cells.length === 1 ? "1 entry is wrong." : `${cells.length} entries are wrong.`;
  const together = cells.length
    ? "One ringed entry or more is wrong."
    : "It can no longer be solved.";
  return { cells, isExact, finding: bad(isExact ? wrong : together) };
}
