import { html, nothing, type TemplateResult } from "lit";
import type { Grid, Solved } from "../../../engine/index.ts";
import { onePress } from "../../../ui/double-press.ts";
import { LAYOUTS } from "../../../ui/layouts.ts";
import { LongJob } from "../../../ui/long-job.ts";
import { type Problem, problemOf, renderProblem } from "../../../ui/problem.ts";
import { sharedEngine } from "../../../ui/shared-engine.ts";
import { duration } from "../../../ui/text.ts";
import { download } from "../../../ui/transfer.ts";
import type { Addition, Finding, ValidatorPort } from "../../../validator/index.ts";
import { losslessLayout } from "../lossless-layout.ts";
import { differences, marksOf } from "./marks.ts";
import { solverStyles } from "./solver.styles.ts";

/** A larger grid can take minutes, so it is solved only when asked. */
const LARGEST_UNASKED = 16;

const FINDINGS: Record<Solved["status"], string> = {
  none: "It has no solution.",
  one: "It has one solution.",
  many: "It has many solutions.",
  "at-least-one": "It has at least one solution.",
};

/** All that is known of one grid. An edit starts a new one. */
interface Attempt {
  grid: Grid;
  givens?: number[];
  /** Someone who is typing is not shown where to look, until they ask. */
  isQuiet: boolean;
  answer?: Solved;
  /** The solution that the user asked to see, which may not be there yet. */
  wanted?: "solution" | "alternative";
  problem?: Problem;
}

/** Says whether the validator's unfinished grid can be solved, and draws the answer over it. The puzzle itself never changes. */
export class Solver {
  readonly styles = solverStyles;
  readonly #validator: ValidatorPort;
  readonly #job: LongJob;
  #attempt?: Attempt;

  constructor(validator: ValidatorPort) {
    this.#validator = validator;
    this.#job = new LongJob(validator);
  }

  /** Whether the grid is unfinished, and it has yet to say if that can be solved. */
  get isUnsettled(): boolean {
    const { outcome } = this.#validator.state;
    const isOpen = outcome.state === "checked" && outcome.validation.verdict === "incomplete";
    return isOpen && !this.#attempt?.answer;
  }

  /** An edit ends the attempt, and a verdict on an unfinished grid starts one. */
  #follow(): void {
    const { state, work, element } = this.#validator;
    const { outcome, grid, givens } = state;
    const isWanted = !element.exercise && element.feedback !== "check";
    const validation = isWanted && outcome.state === "checked" ? outcome.validation : undefined;
    const last = [this.#attempt?.grid, this.#attempt?.givens];
    if (!validation || JSON.stringify([grid, givens]) !== JSON.stringify(last)) {
      this.#job.cancel();
      this.#attempt = undefined;
    }
    // The grid on screen runs ahead of its verdict.
    if (this.#attempt || validation?.grid !== grid || !grid.cells.includes(0)) return;
    // Nobody has asked about a grid that is only about to be typed in.
    if (work.isTyped && !grid.cells.some(Boolean)) return;
    // Under rules that may be misread, a setter's clues are not ringed unasked.
    const isQuiet = work.isTyped || givens !== undefined || grid.unchecked !== undefined;
    this.#attempt = { grid, givens, isQuiet };
    if (validation.verdict === "incomplete" && grid.size <= LARGEST_UNASKED) {
      void this.#solve(this.#attempt, true);
    }
  }

  addition(): Addition {
    this.#follow();
    const attempt = this.#attempt;
    const { outcome } = this.#validator.state;
    if (!attempt || outcome.state !== "checked") return {};
    // The validator has marked what breaks the rules.
    if (outcome.validation.verdict === "invalid") return { finding: findingOf(attempt, "none") };
    const { answer, wanted } = attempt;
    const shown = wanted && answer?.[wanted];
    const isTold = shown || !attempt.isQuiet;
    const details = this.#renderDetails(attempt, isTold ? answer : undefined, shown);
    return {
      finding: findingOf(attempt, answer?.status),
      action: answer?.status === "none" ? this.#renderWhy(attempt) : this.#renderAction(attempt),
      marks: answer && isTold ? marksOf(answer, shown) : undefined,
      belowGrid:
        details.length > 0
          ? html`<div class="solving" role="group" aria-label="Solving">${details}</div>`
          : nothing,
    };
  }

  /** With givens, that is what "Show my mistakes" is for. */
  #renderWhy(attempt: Attempt): TemplateResult | typeof nothing {
    if (!attempt.isQuiet || attempt.givens) return nothing;
    const tell = (): void => {
      attempt.isQuiet = false;
      this.#validator.requestUpdate();
    };
    return html`<button @click=${tell}>Why?</button>`;
  }

  /** One button serves each state, so that it keeps the focus. */
  #renderAction(attempt: Attempt): TemplateResult {
    const { grid, answer, wanted } = attempt;
    const waiting = wanted && !answer;
    const act = onePress(() => {
      this.#want(attempt, wanted ? undefined : "solution");
      if (wanted) this.#job.cancel();
      else if (!answer && !this.#job.running)
        void this.#solve(attempt, grid.size <= LARGEST_UNASKED);
    });
    const label = waiting ? "Cancel" : wanted ? "Hide" : "Solve";
    return html`<button class=${wanted || attempt.isQuiet ? "" : "primary"} aria-label=${label === "Hide" ? "Hide the solution" : nothing} @click=${act}>${label}</button>`;
  }

  #renderDetails(attempt: Attempt, answer?: Solved, shown?: Grid): TemplateResult[] {
    const { grid, wanted, problem } = attempt;
    const differing = answer ? differences(answer).length : 0;
    const unasked = !attempt.answer && !this.#job.running && grid.size > LARGEST_UNASKED;
    return [
      unasked &&
        html`<p class="note prompt">A grid this large can take a while, so it waits for Solve.</p>`,
      answer &&
        shown &&
        renderKey(
          "hint",
          `The solution is in underlined italics. It took ${duration(answer.milliseconds)}.`,
        ),
      differing > 0 &&
        renderKey("differs", `Two of its solutions differ in the ${differing} dashed cells.`),
      answer?.status === "none" && renderConflict(answer),
      answer && shown && this.#renderChoices(attempt, answer, shown),
      wanted && this.#job.running && html`${this.#job.renderProgress()}`,
      problem && renderProblem(problem),
    ].filter((part) => typeof part === "object");
  }

  #renderChoices(attempt: Attempt, answer: Solved, shown: Grid): TemplateResult {
    const swap = () => this.#want(attempt, shown === answer.solution ? "alternative" : "solution");
    const prove = () => this.#solve(attempt, true);
    return html`<div class="group">
      ${answer.alternative ? html`<button class="small" @click=${swap}>Show the other solution</button>` : nothing}
      ${answer.status === "at-least-one" ? this.#job.renderButton("Prove it is the only one", prove, "small") : nothing}
      <button class="small" @click=${() => this.#save(attempt, shown)}>Download the solution</button>
    </div>`;
  }

  #want(attempt: Attempt, wanted: Attempt["wanted"]): void {
    attempt.wanted = wanted;
    this.#validator.requestUpdate();
  }

  async #solve(attempt: Attempt, unique: boolean): Promise<void> {
    attempt.problem = undefined;
    try {
      const answer = await this.#job.run((engine, job) =>
        engine.solve(attempt.grid, { unique, givens: attempt.givens, ...job }),
      );
      if (answer) attempt.answer = answer;
    } catch (error) {
      attempt.problem = problemOf(
        error,
        () => this.#solve(attempt, unique),
        "Could not solve this.",
      );
      if (!attempt.answer) attempt.wanted = undefined;
    }
    this.#validator.requestUpdate();
  }

  async #save(attempt: Attempt, solution: Grid): Promise<void> {
    attempt.problem = undefined;
    const layout = losslessLayout(solution);
    try {
      const text = await (await sharedEngine.get()).format(solution, layout);
      download(text, `SudokuSolution${LAYOUTS[layout].ending}`);
    } catch (error) {
      attempt.problem = problemOf(error, () => this.#save(attempt, solution));
    }
    this.#validator.requestUpdate();
  }
}

/** A grid can break no rule and still be past solving, so this is a line of its own. */
function findingOf(attempt: Attempt, status: Solved["status"] | undefined): Finding {
  if (!status) return { words: "" };
  const finding = findingUnderRules(attempt, status);
  if (!attempt.grid.unchecked) return finding;
  return { words: finding.words.replace("It", "As far as it is checked, it") };
}

function findingUnderRules({ grid, givens }: Attempt, status: Solved["status"]): Finding {
  const look = status === "none" ? "bad" : "good";
  if (givens && `${givens}` !== `${grid.cells}`) {
    return { words: `It can ${status === "none" ? "no longer" : "still"} be solved.`, look };
  }
  return {
    words: FINDINGS[status],
    look: status === "none" || status === "one" ? look : undefined,
  };
}

function renderKey(look: string, meaning: string): TemplateResult {
  return html`<p><span class="key ${look}" aria-hidden="true">${look === "hint" ? "5" : "\u00a0"}</span>${meaning}</p>`;
}

function renderConflict({ conflict, milliseconds }: Solved): TemplateResult {
  const time = `It took ${duration(milliseconds)}.`;
  if (!conflict?.length) return html`<p>The entries cannot all stand together. ${time}</p>`;
  return renderKey(
    "conflict",
    `The ${conflict.length} ringed entries cannot stand together, so at least one is wrong. Without any one of them, the other ringed ones could. ${time}`,
  );
}
