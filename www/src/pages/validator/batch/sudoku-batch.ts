import { html, LitElement, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { messageOf } from "../../../engine/errors.ts";
import { type Batch, type BatchRow, type NamedSource, SudokuError } from "../../../engine/index.ts";
import { onePress } from "../../../ui/double-press.ts";
import { LongJob } from "../../../ui/long-job.ts";
import { BYTE_ORDER_MARK } from "../../../ui/save-csv.ts";
import { counted } from "../../../ui/text.ts";
import { toolStyles } from "../../../ui/tool.styles.ts";
import { download } from "../../../ui/transfer.ts";
import type { ValidatorPort } from "../../../validator/index.ts";
import { GoTo } from "./go-to.ts";
import { isFailure, renderResult, resultsIn } from "./results.ts";
import { RowOpener } from "./row-opener.ts";
import { RowTable } from "./row-table.ts";
import { countOf, RowWindow } from "./row-window.ts";
import { batchStyles } from "./sudoku-batch.styles.ts";
import { TASKS, type Task } from "./tasks.ts";
import { renderSecondGrids, renderSkipped } from "./unchecked.ts";

interface Done {
  name: "done";
  batch: Batch;
  filter: string;
  rows: RowWindow;
  opener: RowOpener;
  saving?: boolean;
  problem?: string;
}

type State = { name: "running" } | { name: "stopped"; why: string } | Done;

/** One batch: its progress, then its totals and rows. */
export class SudokuBatch extends LitElement {
  static override styles = [toolStyles, batchStyles];

  readonly #table = new RowTable(this, (row) => {
    if (this.#state?.name === "done") void this.#state.opener.open(row);
  });
  readonly #goTo = new GoTo(this, this.#table);
  readonly #job = new LongJob(this);
  readonly #validator: ValidatorPort;
  readonly #onClose: () => void;
  #sources: NamedSource[] = [];
  #task: Task = "validate";
  /** Puts the batch's source back in the validator, if it came from there. */
  #editSource?: () => void;
  /** The validator holds the batch's whole source, so the batch goes when that changes. */
  #mirrorsText = false;
  #state?: State;

  /** `onClose` is called when the user closes the view. */
  constructor(validator: ValidatorPort, onClose: () => void) {
    super();
    this.#validator = validator;
    this.#onClose = onClose;
  }

  run(sources: NamedSource[]): Promise<void> {
    [this.#sources, this.#editSource, this.#mirrorsText] = [sources, undefined, false];
    return this.#start("validate");
  }

  /** Shows the validator's own text. Takes over its finished `batch`, or else its `failure`. */
  mirror(
    sources: NamedSource[],
    { batch, failure }: { batch?: Batch; failure: unknown },
    editSource: () => void,
  ): void {
    [this.#sources, this.#editSource, this.#mirrorsText] = [sources, editSource, true];
    this.#task = "validate";
    if (batch) this.#finish(batch);
    else this.#become({ name: "stopped", why: messageOf(failure) });
  }

  close(): void {
    this.#mirrorsText = false;
    this.#become(undefined);
    this.remove();
  }

  closeIfMirroring(): void {
    if (this.#mirrorsText) this.close();
  }

  override render(): TemplateResult | typeof nothing {
    const state = this.#state;
    if (!state) return nothing;
    const [first, ...others] = this.#sources;
    const origin = others.length > 0 ? counted(this.#sources.length, "file") : first?.name;
    const action = this.#actionOf(state);
    const close = (): void => {
      this.close();
      this.#onClose();
    };
    return html`<section class="panel" aria-label="Batch" ?data-above-grid=${this.#validator.board}>
      <div class="panel-head">
        <div class="title">
          <h2 aria-live="polite">${headlineOf(state, this.#task)}</h2>
          <p class="note">${origin}</p>
        </div>
        ${TASKS[this.#task].others.map((task) => html`<button class="small" @click=${onePress(() => this.#rerun(task))}>${TASKS[task].start}</button>`)}
        <button class="small action" @click=${onePress(action.act)}>${action.label}</button>
        <button class="small" @click=${close}>Close</button>
      </div>
      ${this.#job.renderProgress()}
      ${state.name === "stopped" ? html`<p class="message" role="alert">${state.why}</p>` : nothing}
      ${state.name === "done" ? this.#renderResults(state) : nothing}
    </section>`;
  }

  /** A row that is open belongs to the results that are about to go. */
  #rerun(task: Task): void {
    if (this.#validator.state.entered.row) this.#validator.setAside(true);
    void this.#start(task);
  }

  /** Its button goes with the results, so the focus moves to the one that can cancel. */
  #verify(): void {
    this.renderRoot.querySelector<HTMLElement>(".action")?.focus();
    this.#rerun("verify");
  }

  async #start(task: Task): Promise<void> {
    this.#task = task;
    this.#become({ name: "running" });
    const { inputCount } = this.#validator.state;
    try {
      const batch = await this.#job.run((engine, job) =>
        engine.batch(this.#sources, { job: task, ...job }),
      );
      if (!batch) return;
      const done = this.#finish(batch);
      // With one row there is nothing to pick, unless the user has gone on to another puzzle.
      // If the row does not come, the table says why.
      const row = batch.total === 1 ? await done.rows.fetch(0).catch(() => undefined) : undefined;
      const { state } = this.#validator;
      const isWaiting = this.#mirrorsText || state.outcome.state === "aside";
      if (!row || !isWaiting || inputCount !== state.inputCount || this.#state !== done) return;
      if (row.result === "unreadable" && row.line === 0) this.#refuse(row);
      else void done.opener.open(row);
    } catch (error) {
      this.#become({ name: "stopped", why: messageOf(error) });
    }
  }

  /** A photo is no batch, and came here only for its size. */
  #refuse({ file, detail }: BatchRow): void {
    this.close();
    this.#validator.fail(new SudokuError("unreadable", `${file}: ${detail}`));
    this.#validator.scrollToVerdict();
  }

  #finish(batch: Batch): Done {
    const opener = new RowOpener(this, this.#validator, batch, () => {
      this.#mirrorsText = false;
    });
    const done: Done = { name: "done", batch, filter: "all", rows: this.#rowsOf(batch), opener };
    this.#become(done);
    return done;
  }

  /** One button serves each state, so that it keeps the focus. */
  #actionOf(state: State): { label: string; act(): void } {
    switch (state.name) {
      case "running":
        return {
          label: "Cancel",
          act: () => this.#become({ name: "stopped", why: "Cancelled. No results were kept." }),
        };
      case "stopped":
        return { label: "Run again", act: () => this.#rerun(this.#task) };
      case "done":
        return {
          label: state.saving ? "Writing CSV…" : "Download CSV",
          act: () => this.#saveCsv(state),
        };
    }
  }

  #renderResults(done: Done): TemplateResult {
    const { batch, rows, opener } = done;
    const problem = opener.problem ?? done.problem;
    const editSource = this.#mirrorsText ? undefined : this.#editSource;
    const withFiles = this.#sources.length > 1;
    const verify = this.#task === "verify" ? undefined : () => this.#verify();
    const results = resultsIn(batch.counts);
    return html`${renderSecondGrids(batch, verify)}
      <div class="filters" role="radiogroup" aria-label="Show">
        ${this.#renderFilter(done, "all", "All")}
        ${this.#renderFilter(done, "failures", "Failures", results.filter(isFailure))}
        ${results.map((result) => this.#renderFilter(done, result, renderResult(result), [result]))}
      </div>
      ${renderSkipped(batch, withFiles)}
      ${rows.count > 0 ? this.#table.render(rows, opener.shown?.index, withFiles) : html`<p class="placeholder">There are none.</p>`}
      ${problem ? html`<p class="message problem" role="alert">${problem}</p>` : nothing}
      ${this.#goTo.render(batch, rows)}
      <div class="foot">
        <p class="note" aria-live="polite">${opener.describe() ?? this.#describeOther()}</p>
        ${editSource ? html`<button class="small" @click=${editSource}>Back to the whole text</button>` : nothing}
      </div>`;
  }

  /** What is below while it is not a row. */
  #describeOther(): string {
    const isRelated = this.#mirrorsText || this.#validator.state.outcome.state === "aside";
    if (isRelated) return "Pick a row to open its puzzle below.";
    return "What is below is not from this batch. Pick a row to open its puzzle there.";
  }

  #renderFilter(
    done: Done,
    name: string,
    label: string | TemplateResult,
    results?: string[],
  ): TemplateResult {
    const count = results ? countOf(done.batch, results) : done.batch.total;
    const choose = (): void => {
      done.filter = name;
      done.rows = this.#rowsOf(done.batch, results);
      this.requestUpdate();
    };
    return html`<label>
      <input type="radio" name="filter" .checked=${live(name === done.filter)} @change=${choose}>
      <span class="tile">${label} <b>${count.toLocaleString("en")}</b></span>
    </label>`;
  }

  #rowsOf(batch: Batch, results?: string[]): RowWindow {
    return new RowWindow(batch, results, (error) => this.#complain(batch, error));
  }

  async #saveCsv(done: Done): Promise<void> {
    if (done.saving) return;
    const { csvName } = TASKS[this.#task];
    done.saving = true;
    this.requestUpdate();
    try {
      download(new Blob([BYTE_ORDER_MARK, await done.batch.csv()]), csvName);
    } catch (error) {
      this.#complain(done.batch, error);
    }
    done.saving = false;
    this.requestUpdate();
  }

  #complain(batch: Batch, error: unknown): void {
    if (this.#state?.name !== "done" || this.#state.batch !== batch) return;
    this.#state.problem = messageOf(error);
    this.requestUpdate();
  }

  #become(state: State | undefined): void {
    this.#job.cancel();
    if (this.#state?.name === "done") {
      this.#state.opener.cancel();
      this.#state.batch.dispose();
    }
    this.#state = state;
    this.requestUpdate();
  }
}

customElements.define("sudoku-batch", SudokuBatch);

function headlineOf(state: State, task: Task): string {
  if (state.name === "done") return TASKS[task].done(state.batch.total);
  return state.name === "running" ? TASKS[task].doing : "Batch stopped";
}
