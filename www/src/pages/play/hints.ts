import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import type { Hint, Step } from "../../engine/index.ts";
import { LongJob } from "../../ui/long-job.ts";
import { problemOf } from "../../ui/problem.ts";
import type { Game } from "./game/game.ts";
import { applyStep, mend } from "./game/moves.ts";
import type { Position } from "./game/position.ts";
import type { Session } from "./session.ts";

const STAGES = ["where", "technique", "drawn"] as const;

/** What a hint puts on the board. */
export interface Shown {
  area?: number[];
  step?: Step;
  mistakes?: number[];
}

/** All that a hint depends on. Colours are no part of it. */
function questionOf({ id, position }: Game): string {
  return JSON.stringify([id, position.map(({ value, marks }) => [value, marks])]);
}

/** One hint at a time, told in stages. */
export class Hints {
  readonly #session: Session;
  readonly #job: LongJob;
  #question?: string;
  #hint?: Hint;
  #stage = 0;

  constructor(host: ReactiveControllerHost, session: Session) {
    this.#session = session;
    this.#job = new LongJob(host);
  }

  get isOpen(): boolean {
    return this.#hint !== undefined || this.#job.running;
  }

  /** What the next press does. */
  get action(): "Hint" | "More" | "Apply" {
    if (!this.#hint) return "Hint";
    return this.#hint.step && STAGES[this.#stage] !== "drawn" ? "More" : "Apply";
  }

  get shown(): Shown {
    const { step, mistakes } = this.#hint ?? {};
    return STAGES[this.#stage] === "drawn" ? { step } : { area: step?.area, mistakes };
  }

  /** Drops a hint, or the wait for one, that is about another position. */
  follow(game: Game | undefined): void {
    if (this.isOpen && (!game || this.#question !== questionOf(game))) this.close();
  }

  close(): void {
    this.#hint = undefined;
    this.#stage = 0;
    this.#job.cancel();
  }

  /** Goes one stage on. After the last, it gives the position that the hint leads to. */
  press(game: Game): Position | undefined {
    const { step, mistakes = [] } = this.#hint ?? {};
    if (this.action === "Apply") {
      this.close();
      return step ? applyStep(game.survey, step) : mend(game.survey, mistakes);
    }
    if (this.action === "More") this.#stage++;
    else if (!this.#job.running) void this.#ask(game);
    return undefined;
  }

  render(): TemplateResult | typeof nothing {
    if (this.#job.running) return html`<p class="note">Looking for a step…</p>`;
    if (!this.#hint) return nothing;
    const { step, text, mistakes = [] } = this.#hint;
    if (!step) {
      const hasEntry = mistakes.some((cell) => !this.#session.game?.survey.isEmpty(cell));
      const cure = hasEntry ? "erases each wrong entry" : "marks all that is possible there";
      return html`<p><b class="problem">Mistake.</b> ${text} <span class="note">Apply ${cure}.</span></p>`;
    }
    const [lead, words] = [
      ["Where", step.look],
      [step.technique, step.meaning],
      [step.technique, step.text],
    ][this.#stage] as [string, string];
    const key = STAGES[this.#stage] === "drawn" && step.links.length > 0;
    return html`<p><span class="lead"><b>${lead}</b> <span class="count">${this.#stage + 1} of ${STAGES.length}</span></span> ${words}</p>
      ${key ? html`<p class="note">Solid arrow: then true. Dashed: then false.</p>` : nothing}`;
  }

  async #ask(game: Game): Promise<void> {
    const session = this.#session;
    const { survey, givens } = game;
    // A cell whose marks are all hidden looks as if it had none, and so counts as having none.
    const candidates = game.position.map((_, cell) =>
      survey.marks(cell, true).length > 0 ? survey.marks(cell, false) : [],
    );
    this.#question = questionOf(game);
    session.hush();
    try {
      const hint = await this.#job.run((engine, { signal }) =>
        engine.hint(survey.grid, { givens, candidates, signal }),
      );
      if (!hint || !session.game) return;
      if (hint.status === "solved") return session.say(hint.text);
      this.#hint = hint;
      session.game.hints++;
      session.save();
    } catch (error) {
      session.problem = problemOf(error, () => session.game && this.#ask(session.game));
      session.say("");
    }
  }
}
