import { html, type LitElement, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { onePress } from "../../ui/double-press.ts";
import { renderChoice } from "../../ui/form.ts";
import { renderProblem } from "../../ui/problem.ts";
import { counted } from "../../ui/text.ts";
import type { Paper } from "./link.ts";
import { largestSize, PER_SHEET, type PerSheet, scaleOf } from "./scales.ts";
import { planSheets } from "./sheets.ts";
import type { Studies } from "./studies.ts";

const CHOICES = Object.fromEntries(PER_SHEET.map((count) => [count, `${count}`]));
/** About how wide a grid is on A4 or Letter, by how many share the sheet. */
const GRID_MM: Record<number, number> = { 1: 186, 2: 107, 4: 89, 6: 68 };
const LEAST_CELL_MM = 5;

/** The choices for paper, and Print, which waits for the answers. */
export class Worksheet {
  paper: Paper = { hasAnswers: true };
  readonly #host: LitElement;
  readonly #onChange: () => void;
  /** The puzzles that are to be printed as soon as they are ready. */
  #awaited?: Studies;

  constructor(host: LitElement, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
  }

  /** `indexes` are those that would be printed. */
  render(studies: Studies, indexes: number[]): TemplateResult {
    const { puzzles, recipe } = studies.set;
    const plan = planSheets(studies, indexes, this.paper);
    const ready = indexes.filter((index) => studies.of(index)).length;
    if (this.#awaited !== studies || studies.problem) this.#awaited = undefined;
    if (this.#awaited && ready === indexes.length) {
      this.#awaited = undefined;
      // Printing draws the page again, which cannot be done from within this drawing.
      setTimeout(() => print());
    }
    const press = onePress(() => {
      if (ready === indexes.length || studies.problem) return print();
      this.#awaited = this.#awaited ? undefined : studies;
      this.#host.requestUpdate();
    });
    const size = largestSize(puzzles);
    const cellMm = (GRID_MM[plan.perSheet] ?? 0) / size;
    const notes = [
      `${counted(plan.puzzles.length, "sheet")}${plan.answers.length > 0 ? `, and ${plan.answers.length} of answers` : ""}.`,
      indexes.length < puzzles.length &&
        `Prints up to ${scaleOf(size).onPaper}, from this page on.`,
      cellMm < LEAST_CELL_MM && `A cell is only about ${Math.round(cellMm)} mm wide.`,
      ready < indexes.length &&
        (this.#awaited || !recipe) &&
        `Solving: ${ready} of ${indexes.length} done.`,
    ];
    const canAnswer = !recipe || recipe.solutions === "one";
    return html`<div class="worksheet" role="group" aria-label="Worksheet">
        ${renderChoice("Per sheet", CHOICES, `${plan.perSheet}`, (count) => this.#change({ perSheet: Number(count) as PerSheet }))}
        <label class="check"><input type="checkbox" ?disabled=${!canAnswer} .checked=${live(canAnswer && this.paper.hasAnswers)}
          @change=${() => this.#change({ hasAnswers: !this.paper.hasAnswers })}>Answers at the back</label>
        <p class="note">${notes.filter(Boolean).join(" ")}</p>
        <button @click=${press}>${this.#awaited ? "Cancel printing" : "Print"}</button>
      </div>
      ${renderProblem(studies.problem)}`;
  }

  #change(part: Partial<Paper>): void {
    this.paper = { ...this.paper, ...part };
    this.#onChange();
    this.#host.requestUpdate();
  }
}
