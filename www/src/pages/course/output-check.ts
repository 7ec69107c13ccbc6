import { html, type LitElement, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { type CheckedReport, SudokuError } from "../../engine/index.ts";
import { SMALLEST_PUZZLE_CELLS } from "../../ui/grids.ts";
import { LongJob } from "../../ui/long-job.ts";
import { replaceIfWhole } from "../../ui/paste.ts";
import { onFilesDropped, renderPicker } from "../../ui/picker.ts";
import { type Problem, problemOf, renderProblem } from "../../ui/problem.ts";
import { reveal } from "../../ui/reveal.ts";
import type { Assignment } from "./assignment.ts";
import { renderCauses, renderFindings, renderOutcome, renderRuns } from "./findings.ts";
import { keepOutput, keptOutput } from "./kept.ts";

const TYPING_PAUSE_MS = 200;
/** A text area with more would freeze the page. A transcript has about 100 KB. */
const LARGEST_BYTES = 4 * 2 ** 20;

function refuseLargeOutput(bytes: number): void {
  if (bytes <= LARGEST_BYTES) return;
  throw new SudokuError("too-large", "It is over 4 MB, far too large to be a program's output.");
}

interface Texts {
  output: string;
  puzzle: string;
}

/** "Check my output": an output or a transcript, checked as it is typed. */
export class OutputCheck {
  readonly #host: LitElement;
  readonly #assignment: Assignment;
  readonly #job: LongJob;
  readonly #opening: LongJob;
  #texts: Texts = { output: "", puzzle: "" };
  #isKept = true;
  #fileName = "";
  /** The texts as they were last typed, so that opening a file loses nothing. */
  readonly #typed: Texts = { output: "", puzzle: "" };
  #result?: CheckedReport & { output: string };
  #problem?: Problem;
  #pause?: ReturnType<typeof setTimeout>;

  constructor(host: LitElement, assignment: Assignment) {
    this.#host = host;
    this.#assignment = assignment;
    this.#job = new LongJob(host);
    this.#opening = new LongJob(host);
    const { output = "", puzzle = "", fileName = "" } = keptOutput() ?? {};
    this.#texts = { output, puzzle };
    this.#fileName = fileName;
    Object.assign(this.#typed, fileName ? { puzzle } : this.#texts);
  }

  render(): TemplateResult {
    const replaced = (["output", "puzzle"] as const).filter(
      (name) => this.#typed[name] && this.#typed[name] !== this.#texts[name],
    );
    const putBack = (): void => {
      for (const name of replaced) this.#texts[name] = this.#typed[name];
      if (replaced.includes("output")) this.#fileName = "";
      void this.check();
    };
    const drop = this.#dropOn("output");
    const result = this.#result;
    return html`<section class="panel" aria-labelledby="check" @dragover=${drop} @drop=${drop}>
      <div class="panel-head">
        <h2 id="check" tabindex="-1">Check my output</h2>
        ${this.#fileName ? html`<p class="note">${this.#fileName}</p>` : nothing}
        ${replaced.length > 0 ? html`<button class="small" @click=${putBack}>Put back what I typed</button>` : nothing}
      </div>
      <div class="texts">
        ${this.#renderText("output", "Your program's output", "Paste all that it printed, or drop a file or transcript.txt here.")}
        <div class="options">
          ${this.#renderText("puzzle", "Puzzle (optional)", "Without one, the grid that the output prints is used.")}
          ${this.#assignment.renderPlan()}
        </div>
      </div>
      ${this.#isKept || !this.#texts.output ? nothing : html`<p class="message note">This browser cannot keep the text: a reload will lose it.</p>`}
      ${renderProblem(this.#problem)}
      <div class="verdict"><div role="status">${result && renderOutcome(result)}</div>${result && renderCauses(result.causes)}</div>
      ${result && [renderRuns(result.runs), renderFindings(result.findings, result.output, "Your")]}
    </section>`;
  }

  #renderText(name: keyof Texts, label: string, hint: string): TemplateResult {
    const type = (event: Event): void => {
      this.#opening.cancel();
      this.#job.cancel();
      this.#texts = { ...this.#texts, [name]: (event.target as HTMLTextAreaElement).value };
      this.#typed[name] = this.#texts[name];
      if (name === "output") this.#fileName = "";
      void this.#keep();
      clearTimeout(this.#pause);
      this.#pause = setTimeout(() => this.check(), TYPING_PAUSE_MS);
    };
    const drop = this.#dropOn(name);
    // An output may be copied from a terminal in pieces.
    const paste = name === "puzzle" ? replaceIfWhole(SMALLEST_PUZZLE_CELLS) : nothing;
    return html`<div class="text ${name}" @dragover=${drop} @drop=${drop}>
      <label for=${name}>${label}</label>
      ${renderPicker(`Open ${name}`, "file", ([file]) => this.#openFile(name, file))}
      <textarea id=${name} placeholder=${hint} spellcheck="false" autocapitalize="off"
        .value=${live(this.#texts[name])} @input=${type} @paste=${paste} @beforeinput=${paste}></textarea>
    </div>`;
  }

  #dropOn(name: keyof Texts): (event: DragEvent) => void {
    return onFilesDropped(({ files }) => {
      if (files.length === 1) return void this.#openFile(name, files[0]);
      this.#fail({
        message: "Drop one file here. For several, use Mark a class, on the teacher's side.",
      });
    });
  }

  async #openFile(name: keyof Texts, file?: File): Promise<void> {
    if (!file) return;
    try {
      refuseLargeOutput(file.size);
      const text = await this.#opening.run((engine) => engine.decode(file));
      if (text === undefined) return;
      // As a text area has it.
      this.#texts = { ...this.#texts, [name]: text.replace(/\r\n?/g, "\n") };
      if (name === "output") this.#fileName = file.name;
      await this.check();
      await reveal(this.#host, ".verdict");
    } catch (error) {
      this.#fail(
        problemOf(error, () => this.#openFile(name, file), `${file.name} cannot be opened.`),
      );
    }
  }

  async check(): Promise<void> {
    const { output, puzzle } = this.#texts;
    const { threads } = this.#assignment;
    void this.#keep();
    this.#problem = undefined;
    if (!output.trim()) {
      this.#result = undefined;
      return this.#job.cancel();
    }
    let subject = "The puzzle";
    try {
      const report = await this.#job.run(async (engine) => {
        // Read on its own first, or an error's line could be in either text.
        if (puzzle.trim()) await engine.format(puzzle, "json");
        subject = "The output";
        refuseLargeOutput(output.length);
        return engine.checkReport(output, { puzzle: puzzle.trim() ? puzzle : undefined, threads });
      });
      if (report) this.#result = { ...report, output };
      this.#host.requestUpdate();
    } catch (error) {
      this.#fail(problemOf(error, () => this.check(), `${subject} cannot be read.`));
    }
  }

  async #keep(): Promise<void> {
    this.#isKept = await keepOutput({ ...this.#texts, fileName: this.#fileName });
  }

  #fail(problem: Problem): void {
    this.#problem = problem;
    this.#result = undefined;
    this.#host.requestUpdate();
  }
}
