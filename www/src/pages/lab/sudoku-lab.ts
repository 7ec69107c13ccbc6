import { html, LitElement, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { hasCode } from "../../engine/errors.ts";
import type { Fault, Lab } from "../../engine/index.ts";
import { Address } from "../../site/address.ts";
import { copierStyles, LinkCopier } from "../../site/link-copier.ts";
import { holdsLink } from "../../site/link-fields.ts";
import { isOneFile } from "../../site/page-address.ts";
import { onePress } from "../../ui/double-press.ts";
import { renderChoice } from "../../ui/form.ts";
import { LongJob } from "../../ui/long-job.ts";
import { type Problem, problemOf, renderProblem } from "../../ui/problem.ts";
import { sharedEngine } from "../../ui/shared-engine.ts";
import { counted } from "../../ui/text.ts";
import { toolStyles } from "../../ui/tool.styles.ts";
import { renderChart } from "./chart.ts";
import { renderEmbedCode } from "./embed-code.ts";
import { FAULTS, linesOf } from "./faults.ts";
import "./lab-run.ts";
import { decodeSetting, encodeSetting, type Setting } from "./link.ts";
import { labStyles } from "./sudoku-lab.styles.ts";
import { Tallies } from "./tallies.ts";

const MANY = 100;
/** In microseconds. */
const DELAYS = [0, 5, 20, 50, 100, 200, 500, 1000, 2000];
const NAMES = Object.fromEntries(
  Object.entries(FAULTS).map(([fault, { name }]) => [fault, name]),
) as Record<Fault, string>;

/** The race lab: a fault, its cure and a delay, and how often that goes wrong. */
export class SudokuLab extends LitElement {
  static override styles = [toolStyles, copierStyles, labStyles];
  static override properties = { reloadHelps: { attribute: false } };

  /** Whether a reload would give the page shared memory. */
  declare reloadHelps: boolean;
  /** Settles once the threads have started, or failed to. */
  readonly started: Promise<void>;

  readonly #job = new LongJob(this);
  readonly #trial = new LongJob(this);
  readonly #address = new Address(() => this.#openLink());
  readonly #copier = new LinkCopier(this, this.#address);
  readonly #tallies = new Tallies();
  #setting: Setting = { fault: isOneFile ? "no-lock" : "lost-update", fixed: false };
  /** The delays on offer, among them any that a link has asked for. */
  #delays = DELAYS;
  /** The fault's trial run, which has its default delay, or why it cannot happen here. */
  #tried?: Lab | { refusal: string };
  /** The last result. It stays on show while the cure or the delay is changed, but its tally goes. */
  #last?: Lab;
  #tally?: Lab | "cancelled";
  #problem?: Problem;
  #linkProblem?: Problem;
  #showsEmbed = false;

  constructor() {
    super();
    sharedEngine.retain({
      onClimb: () => {
        this.#tallies.clear();
        void this.#choose(this.#setting);
      },
    });
    sharedEngine.allowStart();
    this.started = this.#openLink();
  }

  override render(): TemplateResult {
    const { fault, fixed } = this.#setting;
    const toggle = (): void => this.#set({ ...this.#setting, fixed: !fixed });
    return html`${renderProblem(this.#linkProblem)}
      <div class="choice">
        ${renderChoice("Fault", NAMES, fault, (fault) => this.#choose({ fault, fixed: false }))}
        <p>${FAULTS[fault].claim}</p>
      </div>
      <div class="bench">
        <section class="panel" aria-label="Code">
          <div class="sides">
            ${this.#renderCode(false)}
            <label class="switch">
              <input type="checkbox" role="switch" .checked=${live(fixed)} @change=${toggle}><span>Cure</span>
            </label>
            ${this.#renderCode(true)}
          </div>
          <div class="foot">
            <button type="button" class="small" ?hidden=${location.protocol === "file:"} aria-expanded=${this.#showsEmbed} @click=${this.#toggleEmbed}>Embed</button>
            ${this.#copier.render()}
            ${this.#showsEmbed ? renderEmbedCode(this.#address.link) : nothing}
          </div>
        </section>
        <section class="panel runs" aria-label="Runs">${renderProblem(this.#problem)}${this.#renderRuns()}</section>
      </div>
      ${this.#last ? html`<lab-run .lab=${this.#last}></lab-run>` : nothing}`;
  }

  #renderCode(fixed: boolean): TemplateResult {
    const runs = fixed === this.#setting.fixed;
    const lines = linesOf(this.#setting.fault, fixed);
    return html`<div class="side ${fixed ? "cure" : "fault"} ${runs ? "runs-now" : ""}">
      <h2>${fixed ? "Cured" : "With the fault"} ${runs ? html`<small>this runs</small>` : nothing}</h2>
      <pre>${lines.map(({ text, differs }) => (differs ? html`<mark>${text}</mark>` : html`<span class=${text.startsWith("/*") ? "remark" : ""}>${text}</span>`))}</pre>
    </div>`;
  }

  #renderRuns(): TemplateResult | typeof nothing {
    const [tried, setting, delays] = [this.#tried, this.#setting, this.#delays];
    if (!tried)
      return this.#problem ? nothing : html`<p class="placeholder">Starting the threads…</p>`;
    if ("refusal" in tried)
      return html`<div class="message"><p role="status">${tried.refusal}</p>${this.#renderWhere()}</div>`;

    const delay = setting.delay ?? tried.delay;
    const slide = ({ target }: Event): void =>
      this.#set({ ...setting, delay: delays[(target as HTMLInputElement).valueAsNumber] });
    const button = (label: string, act: () => unknown) =>
      html`<button type="button" aria-disabled=${this.#job.running} @click=${onePress(() => this.#job.running || act())}>${label}</button>`;
    return html`<div class="controls">
      <label class="delay"><span>Delay <b>${delay} µs</b></span>
        <input type="range" min="0" max=${delays.length - 1} aria-label="Delay" aria-valuetext="${delay} microseconds"
          .value=${live(`${delays.indexOf(delay)}`)} @input=${slide}></label>
      <div class="buttons">
        ${button("Run once", () => this.#run([delay], 1))}
        ${this.#job.renderButton(`Run ${MANY} times`, () => void this.#run([delay], MANY))}
        ${button("Chart all delays", () => this.#run(delays, MANY))}
      </div>
      <div class="tally" role="status">${this.#job.running ? this.#job.renderProgress() : this.#renderTally()}</div>
      ${renderChart({ ...setting, delay }, delays, this.#tallies)}
      ${tried.mode === "message-passing" ? html`<p class="note">There is no shared memory here, so the workers send messages${setting.fault === "no-lock" ? ", and the cure is to send a line as one" : ""}.</p>` : nothing}
    </div>`;
  }

  #renderTally(): TemplateResult {
    const last = this.#tally;
    if (typeof last !== "object")
      return html`<span class="note">${last ? "Cancelled." : "Will it go wrong?"}</span>`;
    const { runs, wrong } = last;
    const all = this.#tallies.of(last);
    const words =
      runs > 1
        ? `${wrong} of ${counted(runs, "run")} went wrong`
        : wrong
          ? "It went wrong"
          : "It went right";
    return html`<b class=${wrong ? "problem" : "right"}>${words}</b>
      ${all.runs > runs ? html`<span class="note">${all.wrong} of ${all.runs} in all</span>` : nothing}`;
  }

  /** Where this page would have shared memory, as far as it can tell. */
  #renderWhere(): TemplateResult {
    if (this.reloadHelps && parent === window) {
      return html`<p>A reload gives this page shared memory. <button type="button" class="small" @click=${() => location.reload()}>Reload</button></p>`;
    }
    if (parent === window || isOneFile) {
      return html`<p>That is this site on a web host with HTTPS, in a tab of its own.</p>`;
    }
    return html`<p>This is a frame. <a href=${this.#address.link} target="_blank" rel="noopener">Open the lab in its own tab</a>.</p>`;
  }

  #toggleEmbed(): void {
    this.#showsEmbed = !this.#showsEmbed;
    this.requestUpdate();
  }

  #openLink(): Promise<void> {
    try {
      return this.#choose(holdsLink(location.hash) ? decodeSetting(location.hash) : this.#setting);
    } catch (error) {
      // The address stays as it came, until something is changed.
      this.#linkProblem = problemOf(error, () => {});
      return this.#try();
    }
  }

  #set(setting: Setting): void {
    this.#job.cancel();
    this.#setting = setting;
    this.#tally = this.#linkProblem = undefined;
    this.#address.write(encodeSetting(setting));
    this.requestUpdate();
  }

  #choose(setting: Setting): Promise<void> {
    this.#set(setting);
    return this.#try();
  }

  /** A run that is not counted. It starts the threads, and warms them up. */
  async #try(): Promise<void> {
    const { fault, delay } = this.#setting;
    this.#tried = this.#last = this.#problem = undefined;
    try {
      const tried = await this.#trial.run((engine, { signal }) =>
        engine.lab({ fault, runs: 1, signal }),
      );
      if (!tried) return;
      this.#tried = tried;
      this.#delays = [...new Set([...DELAYS, tried.delay, delay ?? 0])].sort((a, b) => a - b);
    } catch (error) {
      if (hasCode(error, "mode-unavailable")) this.#tried = { refusal: error.message };
      else this.#problem = problemOf(error, () => this.#try());
    }
    this.requestUpdate();
  }

  /** Runs at each of these delays, and then shows the one that is set. */
  async #run(delays: number[], runs: number): Promise<void> {
    const setting = this.#setting;
    const { fault, fixed, delay: shown = (this.#tried as Lab).delay } = setting;
    this.#tally = this.#problem = undefined;
    try {
      const labs = await this.#job.run(async (engine, { signal, onProgress }) => {
        const labs: Lab[] = [];
        for (const delay of delays) {
          const onPart = (done: number) => onProgress((labs.length + done) / delays.length);
          const lab = await engine.lab({ fault, fixed, delay, runs, signal, onProgress: onPart });
          this.#tallies.add(lab);
          labs.push(lab);
        }
        return labs;
      });
      if (labs) this.#last = this.#tally = labs.find(({ delay }) => delay === shown);
      else if (setting === this.#setting) this.#tally = "cancelled";
    } catch (error) {
      this.#problem = problemOf(error, () => this.#run(delays, runs));
    }
    this.requestUpdate();
  }
}

customElements.define("sudoku-lab", SudokuLab);
