import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import type { Hint, Step } from "../../engine/index.ts";
import type { Cursor } from "../../ui/board/cursor.ts";
import { LongJob } from "../../ui/long-job.ts";
import { problemOf } from "../../ui/problem.ts";
import { isVariant } from "../../ui/variants.ts";
import type { Game } from "./game/game.ts";
import { applyStep, mend } from "./game/moves.ts";
import { edited, type Position } from "./game/position.ts";
import { type Answer, answerTo } from "./game/reveal.ts";
import {
  renderAnswer,
  renderLackingMarks,
  renderStep,
  renderWrongEntries,
  STAGES,
} from "./hint-text.ts";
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
  readonly #cursor: Cursor;
  #question?: string;
  #hint?: Hint;
  /** What a variant has in place of a hint. */
  #answer?: Answer;
  #stage = 0;

  constructor(host: ReactiveControllerHost, session: Session, cursor: Cursor) {
    [this.#session, this.#cursor] = [session, cursor];
    this.#job = new LongJob(host);
  }

  get isOpen(): boolean {
    return (this.#hint ?? this.#answer) !== undefined || this.#job.running;
  }

  /** What the next press does. */
  get action(): "Hint" | "More" | "Apply" | "Reveal" {
    if (this.#answer) return this.#answer.mistakes.length > 0 ? "Apply" : "Reveal";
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
    if (this.action === "Reveal") return { area: [this.#cellToReveal] };
    if (this.#answer) return { mistakes: this.#answer.mistakes };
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
    this.#hint = this.#answer = undefined;
    this.#stage = 0;
    this.#job.cancel();
  }

  /** Goes one stage on. After the last, it gives the position that the hint leads to. */
  press(game: Game): Position | undefined {
    const { step, mistakes = this.#answer?.mistakes ?? [] } = this.#hint ?? {};
    if (this.action === "Reveal") {
      const { solution } = this.#answer as Answer;
      this.close();
      return edited(game.position, [this.#cellToReveal], (_, cell) => ({ value: solution[cell] }));
    }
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
    const { game } = this.#session;
    const sought = game && isVariant(game.givens) ? "mistakes" : "a step";
    if (this.#job.running) return html`<p class="note">Looking for ${sought}…</p>`;
    if (game && this.#answer)
      return renderAnswer(this.#answer.mistakes, this.#cellToReveal, game.givens.size);
    if (!this.#hint) return nothing;
    const { step, text } = this.#hint;
    if (step) return renderStep(step, this.#stage, this.#noteCells);
    return this.isAboutMarks ? renderLackingMarks(text) : renderWrongEntries(text);
  }

  /** That of the cursor, or else the next that is empty. */
  get #cellToReveal(): number {
    const empty = this.#session.game?.survey.emptyCells ?? [];
    return empty.find((cell) => cell >= this.#cursor.cell) ?? empty[0] ?? 0;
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
      const hint = await this.#job.run<Hint | Answer>((engine, { signal }) =>
        isVariant(givens)
          ? answerTo(engine, game, signal)
          : engine.hint(survey.grid, { givens, candidates, signal }),
      );
      if (!hint || !session.game) return;
      if ("solution" in hint) {
        if (hint.mistakes.length + survey.emptyCells.length === 0) return;
        this.#answer = hint;
      } else if (hint.status === "solved") return session.say(hint.text);
      else this.#hint = hint;
      session.game.hints++;
      session.save();
    } catch (error) {
      session.problem = problemOf(error, () => session.game && this.#ask(session.game));
      session.say("");
    }
  }
}
