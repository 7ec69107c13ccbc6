import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import type { Hint, Step } from "../../engine/index.ts";
import { LongJob } from "../../ui/long-job.ts";
import { problemOf } from "../../ui/problem.ts";
import type { Game } from "./game/game.ts";
import { applyStep, mend } from "./game/moves.ts";
import type { Position } from "./game/position.ts";
import { renderLackingMarks, renderStep, renderWrongEntries, STAGES } from "./hint-text.ts";
import { Notes } from "./notes.ts";
import type { Session } from "./session.ts";

/** What a hint puts on the board. */
export interface Shown {
  area?: number[];
  step?: Step;
  /** Wrong entries, and cells whose marks lack the right digit. */
  mistakes?: number[];
  /** The cells that the step counts as unmarked. */
  notes?: number[];
}

/** All that a hint depends on. Colours are no part of it. */
function questionOf({ id, position }: Game): string {
  return JSON.stringify([id, position.map(({ value, marks }) => [value, marks])]);
}

/** One hint at a time, told in stages. */
export class Hints {
  readonly #session: Session;
  readonly #job: LongJob;
  readonly #notes = new Notes();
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

  /** Whether it only points out marks that lack the right digit. */
  get isAboutMarks(): boolean {
    const survey = this.#session.game?.survey;
    const { step, mistakes } = this.#hint ?? {};
    return Boolean(!step && mistakes?.every((cell) => survey?.isEmpty(cell)));
  }

  get shown(): Shown {
    const { step, mistakes } = this.#hint ?? {};
    if (!step || STAGES[this.#stage] !== "drawn") return { area: step?.area, mistakes };
    // A digit's only place is its only place in that area.
    const keepsArea = step.placements.length > 0 && step.links.length === 0;
    return { step, area: keepsArea ? step.area : undefined, notes: this.#noteCells };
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
      return step ? applyStep(game.survey, step, this.#noteCells) : mend(game.survey, mistakes);
    }
    if (this.action === "More") this.#stage++;
    else if (!this.#job.running) void this.#ask(game);
    return undefined;
  }

  /** Asks again, as if the marks that were pointed out were not there. */
  skipMarks(game: Game): void {
    if (!this.isAboutMarks) return;
    this.#notes.add(game, this.#hint?.mistakes ?? []);
    this.close();
    void this.#ask(game);
  }

  render(): TemplateResult | typeof nothing {
    if (this.#job.running) return html`<p class="note">Looking for a step…</p>`;
    if (!this.#hint) return nothing;
    const { step, text } = this.#hint;
    if (step) return renderStep(step, this.#stage, this.#noteCells);
    return this.isAboutMarks ? renderLackingMarks(text) : renderWrongEntries(text);
  }

  get #noteCells(): number[] {
    const { game } = this.#session;
    return game ? this.#notes.cellsIn(game) : [];
  }

  async #ask(game: Game): Promise<void> {
    const session = this.#session;
    const { survey, givens } = game;
    const notes = this.#noteCells;
    // A cell whose marks are all hidden looks as if it had none, and so counts as having none.
    const candidates = game.position.map((_, cell) =>
      survey.marks(cell, true).length > 0 && !notes.includes(cell) ? survey.marks(cell, false) : [],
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
