import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import type { Grid, Validation } from "../../../engine/index.ts";
import { LongJob } from "../../../ui/long-job.ts";
import { counted } from "../../../ui/text.ts";
import { toolStyles } from "../../../ui/tool.styles.ts";
import { aboutBatch, aboutOneGrid, aboutOrders } from "./conclusions.ts";
import { renderHeatMap } from "./heat-map.ts";
import {
  BATCH_RUNS,
  type BatchRuns,
  type GridRuns,
  measureBatch,
  measureGrid,
  RUNS,
} from "./measure.ts";
import { threadsStyles } from "./sudoku-threads.styles.ts";
import { renderTimeline } from "./timeline.ts";
import { renderTimings } from "./timings.ts";

/** The share of the progress bar that the runs of one grid take. */
const GRID_SHARE = 0.3;

/** `<sudoku-threads>`: what the threads of a validation did, and what threads cost and gain here. */
export class SudokuThreads extends LitElement {
  static override styles = [toolStyles, threadsStyles];
  static override properties = { validation: { attribute: false } };

  declare validation: Validation | undefined;

  readonly #job = new LongJob(this);
  #gridRuns?: GridRuns;
  #batchRuns?: BatchRuns;
  #problem = "";

  override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has("validation")) return;
    // The runs are of one grid, but of every plan, so they outlast a change of plan.
    const before = changed.get("validation");
    if (JSON.stringify(before?.grid) !== JSON.stringify(this.validation?.grid)) this.#forget();
  }

  override render(): TemplateResult {
    const { validation } = this;
    if (!validation) {
      return html`<div class="panel"><p class="placeholder">Once a puzzle has been checked, its threads show here.</p></div>`;
    }
    return html`<section class="panel">
        <div class="panel-head"><h2>This run</h2></div>
        <div class="body">${renderTimeline(validation)}</div>
      </section>
      <section class="panel">
        <div class="panel-head">
          <h2>Many runs</h2>
          ${this.#job.renderProgress()}
          ${this.#job.renderButton(`Run ${RUNS} times`, () => void this.#measure(validation.grid))}
        </div>
        ${this.#problem ? html`<p class="message problem" role="alert">${this.#problem}</p>` : nothing}
        ${this.#renderRuns()}
        <p class="spoken" aria-live="polite">${this.#batchRuns ? "The runs are done. Their results are above." : ""}</p>
      </section>`;
  }

  #renderRuns(): TemplateResult {
    const grid = this.#gridRuns;
    if (!grid) {
      return html`<p class="message muted">Do the threads always finish in the same order, and are more of them faster?
        This checks the grid ${RUNS} times with each count of threads, then times a batch of puzzles. It takes a few seconds.</p>`;
    }
    const planName = (threads: number): string =>
      grid.mode === "single-thread" ? `Plan for ${threads}` : counted(threads, "thread");
    return html`<div class="findings">
      <section class="body">
        <h3>The finishing order (${planName(grid.timings.at(-1)?.threads ?? 1)})</h3>
        <p>${aboutOrders(grid)}</p>
        <p class="note">This is the plan with the most threads, whichever is chosen above.${this.validation?.rules ? " The threads also check the rules, which the map leaves out." : ""}</p>
        ${renderHeatMap(grid)}
      </section>
      <div>
        <section class="body">
          <h3>One grid</h3>
          <p>${aboutOneGrid(grid)}</p>
          ${renderTimings(grid.timings, grid.clock, planName)}
          <p class="note">${RUNS} runs of each, in turns, after a warm-up. A bar is the median, and the bracket under it is the middle half of the runs.</p>
        </section>
        <section class="body"><h3>A batch</h3>${this.#renderBatch()}</section>
      </div>
    </div>`;
  }

  #renderBatch(): TemplateResult {
    const batch = this.#batchRuns;
    if (!batch)
      return html`<p class="muted">${this.#job.running ? "Measuring…" : "Not measured."}</p>`;
    const worker = batch.mode === "single-thread" ? "thread" : "worker";
    return html`<p>${aboutBatch(batch)}</p>
      ${renderTimings(batch.timings, batch.clock, (threads) => counted(threads, worker))}
      <p class="note">${BATCH_RUNS} runs of each, in turns, after a warm-up, on 9×9 puzzles that were generated just now and repeated.</p>`;
  }

  async #measure(grid: Grid): Promise<void> {
    this.#forget();
    try {
      this.#batchRuns = await this.#job.run(async (engine, { signal, onProgress }) => {
        const runs = await measureGrid(engine, grid, {
          signal,
          onProgress: (done) => onProgress(done * GRID_SHARE),
        });
        signal.throwIfAborted();
        this.#gridRuns = runs;
        this.requestUpdate();
        return measureBatch(engine, runs.clock, {
          signal,
          onProgress: (done) => onProgress(GRID_SHARE + done * (1 - GRID_SHARE)),
        });
      });
    } catch (error) {
      this.#problem = `The runs stopped. ${error instanceof Error ? error.message : error}`;
    }
    this.requestUpdate();
  }

  #forget(): void {
    this.#job.cancel();
    this.#gridRuns = this.#batchRuns = undefined;
    this.#problem = "";
  }
}

customElements.define("sudoku-threads", SudokuThreads);
