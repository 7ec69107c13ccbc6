import { html, nothing, type TemplateResult } from "lit";
import { hasCode } from "../../../engine/errors.ts";
import type { Grade, Grid } from "../../../engine/index.ts";
import { playAddressOf } from "../../../site/link-writer.ts";
import type { CellMark } from "../../../ui/board/board.ts";
import { DIFFICULTIES, isClassic } from "../../../ui/difficulties.ts";
import { LongJob } from "../../../ui/long-job.ts";
import { type Problem, problemOf, renderProblem } from "../../../ui/problem.ts";
import { counted } from "../../../ui/text.ts";
import { isVariant } from "../../../ui/variants.ts";
import type { Addition, ValidatorPort } from "../../../validator/index.ts";
import { graderStyles } from "./grader.styles.ts";
import { describeSpares, describeSymmetries, ratingOf, renderPath } from "./words.ts";

const SPARE: CellMark = { look: "differs", meaning: "A clue that could be dropped" };

/** All that is known of one puzzle. A change of its clues starts a new one. */
interface Grading {
  clues: Grid;
  /** Absent if no link can hold it. */
  playAddress?: string;
  isAsked?: boolean;
  grade?: Grade;
  problem?: Problem;
  marksSpares?: boolean;
}

/** Grades the validator's puzzle, if it is a classic 9×9 with one solution. With givens, they are the puzzle. A variant gets only its link to Play. */
export class Grader {
  readonly styles = graderStyles;
  readonly #validator: ValidatorPort;
  readonly #job: LongJob;
  readonly #mustWait: () => boolean;
  #grading?: Grading;
  /** A setter who is trying clues keeps these open from one grade to the next. */
  readonly #isOpen = { facts: false, path: false };

  /** It waits for the solver, so that one worker does for both, and a failed download is told once. */
  constructor(validator: ValidatorPort, mustWait: () => boolean) {
    this.#validator = validator;
    this.#mustWait = mustWait;
    this.#job = new LongJob(validator);
  }

  addition(): Addition {
    this.#follow();
    const grading = this.#grading;
    if (grading && isVariant(grading.clues)) {
      return {
        belowGrid: html`<div class="grade ungraded"><p class="note">Grades are for classic Sudoku only.</p>${renderPlay(grading)}</div>`,
      };
    }
    if (grading?.problem)
      return { belowGrid: html`<div class="grade">${renderProblem(grading.problem)}</div>` };
    if (!grading?.grade) return {};
    const { grade, marksSpares } = grading;
    return {
      marks: new Map(marksSpares ? grade.redundant.map((cell) => [cell, SPARE]) : []),
      belowGrid: this.#render(grading, grade),
    };
  }

  #follow(): void {
    const clues = this.#clues;
    if (JSON.stringify(clues) !== JSON.stringify(this.#grading?.clues)) {
      this.#job.cancel();
      this.#grading = clues && {
        clues,
        playAddress: addressToPlay(clues),
        isAsked: isVariant(clues),
      };
    }
    if (!this.#grading || this.#grading.isAsked || this.#mustWait()) return;
    this.#grading.isAsked = true;
    void this.#grade(this.#grading);
  }

  get #clues(): Grid | undefined {
    const { state, element } = this.#validator;
    const { outcome, grid, givens } = state;
    if (element.exercise || element.feedback === "check" || outcome.state !== "checked")
      return undefined;
    const cells = givens ?? grid.cells;
    const isPuzzle =
      (isClassic(grid) || isVariant(grid)) &&
      cells.length === grid.cells.length &&
      cells.includes(0);
    return isPuzzle ? { ...grid, cells } : undefined;
  }

  async #grade(grading: Grading): Promise<void> {
    grading.problem = undefined;
    try {
      grading.grade = await this.#job.run((engine, { signal }) =>
        engine.grade(grading.clues, { steps: true, signal }),
      );
    } catch (error) {
      // The verdict says so, if a puzzle has no solution or many.
      if (!hasCode(error, "not-unique")) {
        grading.problem = problemOf(error, () => this.#grade(grading), "Could not grade this.");
      }
    }
    this.#validator.requestUpdate();
  }

  #render(grading: Grading, grade: Grade): TemplateResult {
    const { difficulty, technique, above, clues, symmetries, redundant, steps = [] } = grade;
    const toggleSpares = (): void => {
      grading.marksSpares = !grading.marksSpares;
      this.#validator.requestUpdate();
    };
    const spares = html`<button class="small" aria-pressed=${Boolean(grading.marksSpares)} @click=${toggleSpares}>Mark on the grid</button>`;
    const facts = html`<dl>
        <dt>Hardest step</dt><dd>${above ? "None of the known techniques finishes it" : technique}</dd>
        <dt>Clues</dt><dd>${clues}${this.#validator.state.givens ? " givens. Entries do not count." : ""}</dd>
        <dt>Symmetry</dt><dd>${describeSymmetries(symmetries)}</dd>
        <dt>Spare clues</dt><dd>${describeSpares(redundant)} ${redundant.length > 0 ? spares : ""}</dd>
      </dl>
      ${this.#renderFold("path", `The path, in ${counted(steps.length, "step")}`, () => renderPath(steps))}`;
    const summary = html`<b>${DIFFICULTIES[difficulty]}</b>, rated ${ratingOf(grade)}`;
    return html`<div class="grade" role="group" aria-label="Grade">
      ${this.#renderFold("facts", summary, () => facts)}
      ${renderPlay(grading)}
    </div>`;
  }

  #renderFold(
    name: "facts" | "path",
    summary: unknown,
    content: () => TemplateResult,
  ): TemplateResult {
    const toggle = (event: Event): void => {
      this.#isOpen[name] = (event.target as HTMLDetailsElement).open;
      this.#validator.requestUpdate();
    };
    return html`<details class=${name} ?open=${this.#isOpen[name]} @toggle=${toggle}>
      <summary>${summary}</summary>${this.#isOpen[name] ? content() : ""}
    </details>`;
  }
}

function addressToPlay(puzzle: Grid): string | undefined {
  try {
    return playAddressOf(puzzle);
  } catch {
    return undefined;
  }
}

function renderPlay({ playAddress }: Grading): TemplateResult | typeof nothing {
  return playAddress ? html`<a href=${playAddress}>Play it</a>` : nothing;
}
