import { html, type LitElement, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Exercise, Exercises } from "../../engine/index.ts";
import type { CellMark } from "../../ui/board/board.ts";
import { renderBoard } from "../../ui/board/render.ts";
import { LongJob } from "../../ui/long-job.ts";
import { type Problem, problemOf, renderProblem } from "../../ui/problem.ts";
import type { Assignment } from "./assignment.ts";
import { saveAutograder, saveGrids } from "./hand-outs.ts";

/** On a phone the pictures would put the marks five screens down. */
const IS_WIDE = innerWidth >= 600;

function renderExercise({ name, fault, grid, faultyCells }: Exercise): TemplateResult {
  const rows = grid.cells.map((value, cell) => `${cell % grid.size ? " " : ", "}${value}`).join("");
  const marks = new Map<number, CellMark>(faultyCells.map((cell) => [cell, { look: "clash" }]));
  return html`<li>
    <h3>${name}</h3>
    ${renderBoard({ grid, marks, showsZeros: true }, `${name}${rows}`)}
    <p class="note">Fault: ${fault}</p>
  </li>`;
}

/** "Test grids": the exercises of a seed, and what a teacher hands out. */
export class TestGrids {
  readonly #host: LitElement;
  readonly #assignment: Assignment;
  readonly #job: LongJob;
  #problem?: Problem;

  constructor(host: LitElement, assignment: Assignment) {
    this.#host = host;
    this.#assignment = assignment;
    this.#job = new LongJob(host);
  }

  /** With a class on show, the pictures fold away so that its marks are near. */
  render(hasClass: boolean): TemplateResult {
    const assignment = this.#assignment;
    const { set } = assignment;
    const withSet = (save: (set: Exercises) => unknown) => async (): Promise<void> => {
      const current = await assignment.current();
      if (current) save(current);
    };
    return html`<section class="panel" aria-labelledby="grids">
      <div class="panel-head"><h2 id="grids">Test grids</h2></div>
      <div class="fields">
        ${assignment.renderSeed()}
        <button @click=${() => assignment.useSeed(undefined)}>New seed</button>
        ${assignment.renderPlan()}
      </div>
      ${renderProblem(assignment.problem ?? this.#problem)}
      <ul class="ways">
        <li><button class="primary" @click=${withSet(saveGrids)}>Download zip</button>
          <p class="note">The grids, the answer key, and run-tests.sh, which writes the one file that a student hands in.</p></li>
        <li><button @click=${withSet((set) => this.#saveAutograder(set))}>Download autograder</button>
          <p class="note">For Gradescope, as it is. It builds and tests C, C++, Java and Python.</p></li>
        <li>${set ? html`<a href=${assignment.studentsLink}>Link for students</a>` : nothing}
          <p class="note">It opens the student's side with this seed, where they get the script and check their work.</p></li>
      </ul>
      ${
        set &&
        html`<details ?open=${IS_WIDE && !hasClass}><summary>The 14 grids, with their faults marked</summary>
          <ul class="exercises" aria-label="Exercises">${guard([set], () => set.exercises.map(renderExercise))}</ul>
        </details>`
      }
    </section>`;
  }

  async #saveAutograder(set: Exercises): Promise<void> {
    const options = { seed: set.seed, threads: this.#assignment.threads };
    this.#problem = undefined;
    try {
      await this.#job.run((engine, job) => saveAutograder(engine, { ...options, ...job }));
    } catch (error) {
      this.#problem = problemOf(
        error,
        () => this.#saveAutograder(set),
        "The autograder was not made.",
      );
    }
    this.#host.requestUpdate();
  }
}
