import { html, nothing, type TemplateResult } from "lit";
import { isWorthRetrying } from "../../engine/errors.ts";
import type { Engine, Grid } from "../../engine/index.ts";
import { isPlain, keepsGivens } from "../../ui/grids.ts";
import { isVariant } from "../../ui/variants.ts";
import type { Checker, Former } from "../checker.ts";
import { type Entered, enteredOf } from "../entered.ts";
import { examples } from "../examples.ts";
import type { Finding } from "../mistakes.ts";
import type { Work } from "../work.ts";

interface Choice {
  /** The checker's `inputCount`, so that it ends with the next change. */
  at: number;
  isInherited: boolean;
  /** The same digits the other way, where they fit it. */
  other?: Former;
}

/**
 * Bare digits that replace a variant may be its solution, or a new classic puzzle. This chooses,
 * says which it chose, and offers the other.
 */
export class Inheritance {
  readonly #checker: Checker;
  readonly #work: Work;
  #choice?: Choice;
  /** The last try that took over, with the clues that it kept. A corrected try need keep only those. */
  #try?: { cells: string; clues: number[] };

  constructor(checker: Checker, work: Work) {
    [this.#checker, this.#work] = [checker, work];
  }

  async inherit(
    engine: Engine,
    source: string | Blob,
    { grid: former, givens }: Former,
  ): Promise<Entered | undefined> {
    const at = this.#checker.inputCount;
    if (!isVariant(former)) return undefined;
    const alone = await gridOf(engine, source);
    if (alone && !isPlain(alone)) return undefined;
    // Rows of a prime size are read only beside their puzzle.
    const read = alone ?? (former.boxRows < 2 ? await gridOf(engine, source, former) : undefined);
    if (!read) return undefined;

    const isLastTry = this.#try?.cells === `${former.cells}`;
    const clues = givens ?? (isLastTry ? this.#try?.clues : undefined) ?? former.cells;
    // Any grid keeps the clues of a killer that has none, but a new puzzle has gaps.
    const isTry =
      keepsGivens(read.cells, clues) &&
      (clues.some(Boolean) || !read.cells.includes(0)) &&
      !Object.values<unknown>(examples).includes(source);
    const heir = { grid: { ...former, cells: read.cells }, givens };
    const isInherited = isTry || !alone;
    const fits = read.size === former.size;
    const other = isInherited ? alone && { grid: alone } : fits ? heir : undefined;
    if (at === this.#checker.inputCount) this.#choice = { at, isInherited, other };
    if (!isInherited || !fits) return undefined;
    this.#try = { cells: `${read.cells}`, clues };
    return enteredOf(heir.grid, givens);
  }

  /** Beside the verdict, wherever that could be taken for a verdict under other rules. */
  get finding(): Finding | undefined {
    const choice = this.#current;
    if (choice?.isInherited) return { words: "Checked under the rules of the puzzle before." };
    const isSolution = choice?.other && !this.#checker.grid.cells.includes(0);
    return isSolution ? { words: "Checked as a classic grid." } : undefined;
  }

  render(): TemplateResult | typeof nothing {
    const choice = this.#current;
    if (!choice || (choice.isInherited && !choice.other)) return nothing;
    const { isInherited, other } = choice;
    const words = isInherited
      ? "These digits were taken as a try at the puzzle before."
      : "This is a new puzzle, without the rules of the one before.";
    const label = isInherited ? "Drop its rules" : "Apply those rules";
    return html`<div class="group inherited"><p class="note">${words}</p>
      ${other && html`<button class="small" part="button" @click=${() => this.#work.setGrid(other.grid, other.givens)}>${label}</button>`}
    </div>`;
  }

  get #current(): Choice | undefined {
    return this.#choice?.at === this.#checker.inputCount ? this.#choice : undefined;
  }
}

/** Undefined if it cannot be read, which the checker goes on to say. */
async function gridOf(
  engine: Engine,
  source: string | Blob,
  givens?: Grid,
): Promise<Grid | undefined> {
  try {
    return (await engine.validate(source, { givens })).grid;
  } catch (error) {
    if (isWorthRetrying(error)) throw error;
    return undefined;
  }
}
