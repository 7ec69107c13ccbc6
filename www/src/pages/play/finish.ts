import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import type { Validation } from "../../engine/index.ts";
import { icon } from "../../ui/icons.ts";
import { LongJob } from "../../ui/long-job.ts";
import { type Problem, problemOf, renderProblem } from "../../ui/problem.ts";
import { counted } from "../../ui/text.ts";
import { uncheckedIn } from "../../ui/variants.ts";
import { breachesOf, renderBreaches } from "./breaches.ts";
import type { Game } from "./game/game.ts";
import { timeInDigits } from "./game/stopwatch.ts";
import type { Session } from "./session.ts";

/** Has the threads check each full grid. Only they can call a game solved. */
export class Finish {
  readonly #host: ReactiveControllerHost;
  readonly #session: Session;
  readonly #job: LongJob;
  /** The game and the full grid that were last sent. */
  #asked?: string;
  #validation?: Validation;
  #problem?: Problem;

  constructor(host: ReactiveControllerHost, session: Session) {
    [this.#host, this.#session] = [host, session];
    this.#job = new LongJob(host);
  }

  get isFull(): boolean {
    return this.#asked !== undefined;
  }

  follow(game: Game | undefined): void {
    const full = game?.survey.emptyCells.length === 0 ? game : undefined;
    const asked = full && `${full.id} ${full.survey.grid.cells}`;
    if (asked !== this.#asked) {
      this.#asked = asked;
      this.#validation = undefined;
      this.#job.cancel();
      if (full) void this.#check(full);
    } else if (full && !full.isSolved && this.#validation?.verdict === "valid") {
      full.isSolved = true;
      this.#session.save();
    }
  }

  render({ stopwatch, hints, givens }: Game): TemplateResult | typeof nothing {
    if (this.#problem) return renderProblem(this.#problem);
    if (!this.#validation) return html`<p class="note">The threads are checking your grid…</p>`;
    const { verdict, threadsUsed, mode, regions, rules } = this.#validation;
    const threads = `${counted(threadsUsed, "thread")} (${mode.replace("-", " ")})`;
    const failed = regions.filter((region) => region.verdict !== "valid").length;
    const breaches = breachesOf(this.#validation);
    const faults = [
      failed > 0 && `a repeat in ${counted(failed, "region")}`,
      breaches.length > 0 && counted(breaches.length, "broken rule"),
    ].filter(Boolean);
    if (faults.length > 0) {
      return html`<p><b class="problem">${givens.unchecked ? "Not by the rules as read." : "Not yet."}</b> The grid is full, but ${threads} found ${faults.join(" and ")}.</p>
        ${renderBreaches(breaches, givens)}`;
    }
    if (verdict !== "valid") {
      return html`<p><b>Full, with no fault found</b> by ${threads}. The rest is for you to judge. ${uncheckedIn(givens)}</p>`;
    }
    const time =
      this.#session.settings.has("timer") && ` in ${timeInDigits(stopwatch.milliseconds)}`;
    return html`<p class="solved">${icon("valid")} Solved${time || nothing}, with ${hints ? counted(hints, "hint") : "no hints"}</p>
      <p>Confirmed by ${threads}: all ${regions.length} regions${rules ? ` and ${counted(rules.length, "rule")}` : ""} are valid, and every given is kept.</p>`;
  }

  async #check(game: Game): Promise<void> {
    const { survey, givens } = game;
    this.#problem = undefined;
    try {
      const validation = await this.#job.run((engine) => engine.validate(survey.grid, { givens }));
      if (validation) this.#validation = validation;
    } catch (error) {
      this.#problem = problemOf(error, () => this.#check(game), "The grid was not checked.");
    }
    this.#host.requestUpdate();
  }
}
