import { html, type ReactiveControllerHost, type TemplateResult } from "lit";
import type { Grid, RuleResult, Validation } from "../../engine/index.ts";
import { LongJob } from "../../ui/long-job.ts";
import { type Problem, problemOf, renderProblem } from "../../ui/problem.ts";
import type { Game } from "./game/game.ts";

const MOST_TOLD = 3;

/** The rules of a variant that the entries already break. Only the engine knows the rules, so it is asked after each entry. */
export class Breaches {
  /** They stay until the next answer, so that they do not flicker. */
  found: RuleResult[] = [];
  readonly #host: ReactiveControllerHost;
  readonly #job: LongJob;
  #givens?: Grid;
  #asked?: string;
  #problem?: Problem;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    this.#job = new LongJob(host);
  }

  /** Without a game, nothing is asked or shown. */
  follow(game: Game | undefined): void {
    const hasEntries = game?.givens.rules && game.position.some(({ value }) => value);
    const grid = hasEntries ? game.survey.grid : undefined;
    const asked = grid && `${game?.id} ${grid.cells}`;
    if (asked === this.#asked) return;
    if (!grid || game?.givens !== this.#givens) this.found = [];
    [this.#asked, this.#givens, this.#problem] = [asked, game?.givens, undefined];
    this.#job.cancel();
    if (grid) void this.#check(grid);
  }

  render(): TemplateResult {
    return html`${renderProblem(this.#problem)}${renderBreaches(this.found, this.#givens)}`;
  }

  async #check(grid: Grid): Promise<void> {
    this.#problem = undefined;
    try {
      const validation = await this.#job.run((engine) => engine.validate(grid));
      if (validation) this.found = breachesOf(validation);
    } catch (error) {
      this.found = [];
      this.#problem = problemOf(error, () => this.#check(grid), "The rules were not checked.");
    }
    this.#host.requestUpdate();
  }
}

export function breachesOf({ rules = [] }: Validation): RuleResult[] {
  return rules.filter(({ verdict }) => verdict === "invalid");
}

/** What is not checked may change a rule, as when prose has an arrow multiply. */
export function renderBreaches(breaches: RuleResult[], puzzle?: Grid): TemplateResult[] {
  const more = breaches.length - MOST_TOLD;
  const doubt = puzzle?.unchecked ? ", by the rule as read" : "";
  const told = breaches.slice(0, MOST_TOLD).map(({ detail }) => `${detail}${doubt}.`);
  return [...told, ...(more > 0 ? [`And ${more} more.`] : [])].map(
    (words) => html`<p class="problem">${words}</p>`,
  );
}
