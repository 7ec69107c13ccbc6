/** Finds each puzzle's answer and difficulty ahead of printing, which cannot wait for them. */

import type { ReactiveControllerHost } from "lit";
import { onAbort } from "../../engine/abort.ts";
import type { Difficulty, Engine, Grid, Solved } from "../../engine/index.ts";
import { DIFFICULTIES, isClassic } from "../../ui/difficulties.ts";
import { LongJob } from "../../ui/long-job.ts";
import { type Problem, problemOf } from "../../ui/problem.ts";
import { isVariant } from "../../ui/variants.ts";
import { difficultyIn } from "./make.ts";
import type { PuzzleSet } from "./puzzle-set.ts";

/** A large grid can take hours, and would hold up all the others. */
const PATIENCE_SECONDS = 20;
const REDRAW_MS = 100;

/** Why a puzzle has no answer. */
export const FLAWS = {
  none: "No solution",
  many: "Many solutions",
  unsettled: `Not solved in ${PATIENCE_SECONDS} s`,
  unchecked: "Not fully checked",
};

export interface Study {
  /** Only if it is the only solution. */
  answer?: Grid;
  flaw?: keyof typeof FLAWS;
  difficulty?: Difficulty;
}

export class Studies {
  problem?: Problem;
  readonly set: PuzzleSet;
  readonly #host: ReactiveControllerHost;
  readonly #job: LongJob;
  readonly #done = new Map<number, Study>();
  #wanted: number[] = [];
  #redraw?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveControllerHost, set: PuzzleSet) {
    this.#host = host;
    this.set = set;
    this.#job = new LongJob(host);
  }

  /** Undefined until it is known. */
  of(index: number): Study | undefined {
    const solutions = this.set.recipe?.solutions ?? "one";
    return solutions === "one" ? this.#done.get(index) : { flaw: solutions };
  }

  /** Its difficulty or its flaw, if either is known. */
  labelOf(index: number): string | undefined {
    const { recipe } = this.set;
    const { flaw, difficulty = recipe && difficultyIn(recipe, index) } = this.of(index) ?? {};
    return flaw ? FLAWS[flaw] : difficulty && DIFFICULTIES[difficulty];
  }

  /** Works through these, in this order, in place of any that were wanted before. */
  want(indexes: number[]): void {
    this.#wanted = indexes;
    if (!this.#job.running && !this.problem && this.#next !== undefined) void this.#work();
  }

  stop(): void {
    this.#job.cancel();
  }

  get #next(): number | undefined {
    return this.#wanted.find((index) => !this.of(index));
  }

  async #work(): Promise<void> {
    this.problem = undefined;
    try {
      await this.#job.run(async (engine, { signal }) => {
        for (let index = this.#next; index !== undefined; index = this.#next) {
          this.#done.set(index, await this.#study(engine, index, signal));
          this.#showSoon();
        }
      });
    } catch (error) {
      this.problem = problemOf(error, () => this.#work(), "Could not find the answers.");
      this.#host.requestUpdate();
    }
  }

  /** Drawing the page costs more than most puzzles do. */
  #showSoon(): void {
    this.#redraw ??= setTimeout(() => {
      this.#redraw = undefined;
      this.#host.requestUpdate();
    }, REDRAW_MS);
  }

  async #study(engine: Engine, index: number, signal: AbortSignal): Promise<Study> {
    const { recipe, puzzles } = this.set;
    const grid = puzzles[index] as Grid;
    if (grid.unchecked) return { flaw: "unchecked" };
    // A recipe's puzzles were proved to have one solution as they were made.
    const solved = await solveInTime(engine, grid, !recipe, signal);
    if (!solved) return { flaw: "unsettled" };
    if (solved.status === "none" || solved.status === "many") return { flaw: solved.status };
    const needsGrade =
      isClassic(grid) && !isVariant(grid) && !recipe?.difficulty && grid.cells.includes(0);
    const grade = needsGrade ? await engine.grade(grid, { signal }) : undefined;
    return { answer: solved.solution, difficulty: grade?.difficulty };
  }
}

/** Undefined if time runs out. That counts from the first progress, so a slow download takes none. */
async function solveInTime(
  engine: Engine,
  grid: Grid,
  unique: boolean,
  signal: AbortSignal,
): Promise<Solved | undefined> {
  const limit = new AbortController();
  const stopListening = onAbort(signal, () => limit.abort());
  let timer: ReturnType<typeof setTimeout> | undefined;
  const onProgress = (): void => {
    timer ??= setTimeout(() => limit.abort(), PATIENCE_SECONDS * 1000);
  };
  try {
    return await engine.solve(grid, { unique, onProgress, signal: limit.signal });
  } catch (error) {
    if (signal.aborted || !limit.signal.aborted) throw error;
    return undefined;
  } finally {
    clearTimeout(timer);
    stopListening();
  }
}
