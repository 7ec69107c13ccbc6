import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { CheckedRun, Lab } from "../../engine/index.ts";
import { LongJob } from "../../ui/long-job.ts";
import { type Problem, problemOf, renderProblem } from "../../ui/problem.ts";
import { toolStyles } from "../../ui/tool.styles.ts";
import { download } from "../../ui/transfer.ts";
import { CYCLE, renderCycle } from "./cycle.ts";
import { FAULTS } from "./faults.ts";
import { runStyles } from "./lab-run.styles.ts";
import { pictureFile } from "./picture-file.ts";
import { Plot, renderTimeline } from "./timeline.ts";

/** The picture is drawn for text of this size, and grows with the page's. */
const DRAWN_FONT_PX = 15;

/** `<lab-run>`: one run, to be stepped through, with its report and what the course kit says of that. */
class LabRunView extends LitElement {
  static override styles = [toolStyles, runStyles];
  static override properties = { lab: { attribute: false } };

  declare lab: Lab;

  readonly #job = new LongJob(this);
  readonly #resizes = new ResizeObserver(([entry]) => {
    const scale = Number.parseFloat(getComputedStyle(this).fontSize) / DRAWN_FONT_PX;
    this.#width = (entry?.contentRect.width ?? 0) / scale || this.#width;
    // The new height would otherwise be a resize within this one.
    requestAnimationFrame(() => this.requestUpdate());
  });
  #width = 800;
  #step = 0;
  #checked?: CheckedRun;
  #problem?: Problem;

  override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has("lab")) return;
    const { events } = this.lab.example;
    const first = events.findIndex(({ wrong }) => wrong);
    this.#step = first < 0 ? events.length - 1 : first;
    void this.#check();
  }

  override firstUpdated(): void {
    this.#resizes.observe(this.renderRoot.querySelector(".lanes") as Element);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
    this.#job.cancel();
  }

  override render(): TemplateResult {
    const { example: run, runs, mode } = this.lab;
    const plot = new Plot(run, this.#width);
    const pick = ({ currentTarget, clientX, clientY }: MouseEvent): void => {
      const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
      const scale = plot.width / width;
      this.#goTo(plot.eventAt((clientX - left) * scale, (clientY - top) * scale));
    };
    const title = runs === 1 ? "This run" : run.wrong ? "The first wrong run" : "The last run";
    return html`<section class="panel" aria-label="Timeline">
        <div class="panel-head">
          <h2>${title}${this.lab.fixed ? " of the cure" : ""}, with a delay of ${this.lab.delay} µs</h2>
          <button type="button" class="small" @click=${this.#download}>Download SVG</button>
        </div>
        <div class="run">
          <p class="summary ${run.wrong ? "problem" : "right"}">${run.summary}</p>
          ${run.cycle.length > 0 ? html`<svg class="picture cycle" viewBox="0 0 ${CYCLE.width} ${CYCLE.height}" role="img" aria-label="The cycle of waits">${renderCycle(run)}</svg>` : nothing}
          ${this.#renderSteps()}
          <div class="lanes">
            <svg class="picture" viewBox="0 0 ${plot.width} ${plot.height}" role="img" @click=${pick}
              aria-label="Timeline of the parent and its 27 workers. The steps have its events in words.">${renderTimeline(plot, this.#step)}</svg>
          </div>
          <p class="note clock">${mode === "message-passing" ? "A worker's marks are where its messages reached the parent." : "Each thread read its own clock, so close events may look reversed."}
            The steps follow what the threads saw.</p>
        </div>
      </section>
      <div class="texts">
        <section class="panel" aria-label="Report">
          <div class="panel-head"><h2>What it printed</h2></div>
          <pre tabindex="0" role="group" aria-label="The run's report">${this.#renderReport()}</pre>
        </section>
        <section class="panel" aria-label="Check">
          <div class="panel-head"><h2>What the course kit's check says</h2></div>
          ${renderProblem(this.#problem)}${this.#renderChecked()}
        </section>
      </div>`;
  }

  #renderReport(): TemplateResult[] {
    const faulty = this.#checked?.findings.filter(({ severity }) => severity === "error");
    return this.lab.example.report
      .split(/(?<=\n)/)
      .map((text, at) =>
        faulty?.some(({ line }) => line === at + 1)
          ? html`<mark>${text}</mark>`
          : html`<span>${text}</span>`,
      );
  }

  #renderSteps(): TemplateResult {
    const { events, wrong } = this.lab.example;
    const [step, event] = [this.#step, events[this.#step]];
    const faults = events.flatMap((each, at) => (each.wrong ? [at] : []));
    const button = (label: string, to: number) =>
      html`<button type="button" aria-disabled=${!events[to]} @click=${() => this.#goTo(to)}>${label}</button>`;
    return html`<div class="steps">
      <div class="buttons">
        ${button("Back", step - 1)}${button("Step", step + 1)}
        ${wrong ? button("Next fault", faults.find((at) => at > step) ?? faults[0] ?? 0) : nothing}
      </div>
      <input type="range" aria-label="Event" min="1" max=${events.length} .value=${live(`${step + 1}`)}
        @input=${({ target }: Event) => this.#goTo((target as HTMLInputElement).valueAsNumber - 1)}>
      <p class="note">Event ${step + 1} of ${events.length}</p>
      <p class="event ${event?.wrong ? "problem" : ""}" role="status">${event?.text}</p>
    </div>`;
  }

  #renderChecked(): TemplateResult | typeof nothing {
    if (!this.#checked)
      return this.#job.running ? html`<p class="placeholder">Checking…</p>` : nothing;
    const { ok, causes, findings } = this.#checked;
    return html`<div class="checked">
      <p class="summary ${ok ? "right" : "problem"}">${ok ? "Pass: no errors" : "Fail"}</p>
      ${causes.map(({ message }) => html`<p><b>Cause:</b> ${message}</p>`)}
      ${findings.map(
        ({ code, line, message }) =>
          html`<p><code>${code}</code> ${line ? `Line ${line}: ` : ""}${message}</p>`,
      )}
    </div>`;
  }

  #goTo(step: number): void {
    if (this.lab.example.events[step]) this.#step = step;
    this.requestUpdate();
  }

  async #check(): Promise<void> {
    const { report, cycle } = this.lab.example;
    this.#checked = this.#problem = undefined;
    try {
      const checked = await this.#job.run((engine) => engine.checkRun(report, cycle.length > 0));
      this.#checked ??= checked;
    } catch (error) {
      this.#problem = problemOf(error, () => this.#check(), "The report was not checked.");
    }
    this.requestUpdate();
    await this.updateComplete;
    const line = this.renderRoot.querySelector("mark");
    line?.parentElement?.scrollTo(0, line.offsetTop - 3 * line.offsetHeight);
  }

  #download(): void {
    const { fault, fixed, delay, example: run } = this.lab;
    const captions = [
      `${FAULTS[fault].name}${fixed ? ", cured" : ""}, with a delay of ${delay} µs. ${run.summary}`,
      `Event ${this.#step + 1} of ${run.events.length}: ${run.events[this.#step]?.text}`,
    ];
    download(
      pictureFile(this.renderRoot, run, this.#step, captions),
      `${fault}${fixed ? "-cured" : ""}.svg`,
    );
  }
}

customElements.define("lab-run", LabRunView);
