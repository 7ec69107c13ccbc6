import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Grid } from "../../engine/index.ts";
import { boardStyles } from "../../ui/board/board.styles.ts";
import { LARGEST_WITH_PLACES } from "../../ui/board/candidates.ts";
import { renderBoardTable } from "../../ui/board/table.ts";
import { onePress } from "../../ui/double-press.ts";
import { renderChoice, renderSelect } from "../../ui/form.ts";
import { problemOf, renderProblem } from "../../ui/problem.ts";
import { reveal } from "../../ui/reveal.ts";
import { cellName } from "../../ui/text.ts";
import { toolStyles } from "../../ui/tool.styles.ts";
import { boardOf } from "./board.ts";
import type { Place } from "./link.ts";
import type { Moment } from "./moment.ts";
import { HISTORY, Player } from "./player.ts";
import { watchStyles } from "./search-watch.styles.ts";
import { HEURISTIC_KEYS, HEURISTICS, INFERENCES, type Settings, SPEEDS } from "./settings.ts";
import { followTip, renderTree } from "./tree.ts";
import { describeResult, describeStep, whyThisCell, whyThisValue } from "./words.ts";

const MEANINGS = {
  mrv: "The cell with the fewest remaining values",
  degree: "The cell with the most unassigned neighbours",
  lcv: "The value that rules out the fewest of its neighbours' values",
};

/** The `place` event's detail. */
export interface Watched extends Place {
  running: boolean;
}

/**
 * One search, step by step. A change of puzzle, budget or settings starts it again. Fires `place`
 * whenever it is drawn.
 */
class SearchWatch extends LitElement {
  static override styles = [toolStyles, boardStyles, watchStyles];
  static override properties = {
    grid: { attribute: false },
    budget: { attribute: false },
    settings: { attribute: false },
    opening: { attribute: false },
  };

  declare grid: Grid;
  declare budget: number;
  declare settings: Settings;
  /** The place that a link names. */
  declare opening?: Place;

  #player?: Player;
  #speed = 10;
  #followed?: Moment;

  constructor() {
    super();
    this.settings = { mrv: true, degree: true, lcv: true, inference: "ac3" };
  }

  override willUpdate(changed: PropertyValues): void {
    const opening = changed.has("opening") ? this.opening : undefined;
    if (opening) [this.settings, this.#speed] = [opening.settings, opening.speed];
    if (changed.size > 0) this.#restart(opening?.step);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#player?.close();
  }

  override updated(): void {
    const scroller = this.renderRoot.querySelector(".tree");
    const moment = this.#player?.moment;
    if (scroller && moment !== this.#followed) followTip(scroller);
    this.#followed = moment;
    if (!this.#player || this.#player.error || !this.isConnected) return;
    const { place: step, running } = this.#player;
    const detail: Watched = { settings: this.settings, speed: this.#speed, step, running };
    this.dispatchEvent(new CustomEvent("place", { detail }));
  }

  override render(): TemplateResult | typeof nothing {
    const player = this.#player;
    if (!player) return nothing;
    const { error } = player;
    return html`<section class="panel" aria-label="Watch">
      <div class="fields">${this.#renderSettings()} ${this.#renderControls(player)}</div>
      ${error ? renderProblem(problemOf(error, () => this.#restart())) : nothing}
      <div class="stage">${this.#renderStage(player)}</div>
    </section>`;
  }

  #restart(step = 0): void {
    this.#player?.close();
    const options = { ...this.settings, maxAssignments: this.budget };
    this.#player = new Player(this, this.grid, options, this.#speed);
    this.#player.seek(step);
    this.requestUpdate();
  }

  #renderSettings(): TemplateResult {
    const change = (part: Partial<Settings>): void => {
      this.settings = { ...this.settings, ...part };
    };
    return html`<div class="field" role="group" aria-label="Heuristics">
        <span aria-hidden="true">Heuristics</span>
        <div class="checks">
          ${HEURISTIC_KEYS.map(
            (key) => html`<label class="check" title=${MEANINGS[key]}><input type="checkbox"
              .checked=${live(this.settings[key])} @change=${() => change({ [key]: !this.settings[key] })}>${HEURISTICS[key]}</label>`,
          )}
        </div>
      </div>
      ${renderChoice("Inference", INFERENCES, this.settings.inference, (inference) => change({ inference }))}`;
  }

  #renderControls(player: Player): TemplateResult {
    const ended = player.result !== undefined;
    // Not `disabled`, which would drop the keyboard's focus at either end of the search.
    const button = (label: string, act: () => void, spent: boolean, look = "") => {
      const press = onePress(() => {
        act();
        void reveal(this, ".now");
      });
      return html`<button class=${look} aria-disabled=${spent} @click=${press}>${label}</button>`;
    };
    const setSpeed = (speed: number): void => {
      this.#speed = speed;
      player.setSpeed(speed);
      this.requestUpdate();
    };
    const inWords = (speed: number) =>
      Number.isFinite(speed) ? speed.toLocaleString("en") : "Fastest";
    return html`${renderSelect("Steps a second", SPEEDS, this.#speed, inWords, setSpeed)}
      <div class="controls" role="group" aria-label="Play">
        ${button(player.running ? "Pause" : "Run", () => (player.running ? player.pause() : player.run()), ended, "primary")}
        ${button("Step back", () => player.back(), player.atOldest)}
        ${button("Step", () => player.step(), ended)}
        ${button("Next choice", () => player.skip(), ended)}
        ${button("Restart", () => this.#restart(), false)}
      </div>`;
  }

  /** Until the search has a step to show, the puzzle stands in, so that the stage is never blank. */
  #renderStage(player: Player): TemplateResult {
    const { grid } = this;
    const { moment } = player;
    const givens = new Set([...grid.cells.keys()].filter((cell) => grid.cells[cell]));
    return html`<div>
        ${renderBoardTable(moment ? boardOf(grid, moment) : { grid, givens }, "Values and domains")}
        <p class="note">Givens are bold, and assignments italic.
          ${grid.size > LARGEST_WITH_PLACES ? "A number in brackets counts the values" : "Small numbers are the values"} that a cell has left.</p>
      </div>
      ${moment ? this.#renderMoment(player, moment) : html`<div class="story" ?hidden=${Boolean(player.error)}><p class="now">Waiting for the search…</p></div>`}`;
  }

  #renderMoment(player: Player, moment: Moment): TemplateResult {
    const { result, running, atOldest, isSeeking, place } = player;
    const { grid, settings } = this;
    const { size } = grid;
    const { level, number, assignments, backtracks } = moment;
    const depth = level ? level.depth - (level.value === undefined ? 1 : 0) : 0;
    const counts = { Step: number, Assignments: assignments, Backtracks: backtracks, Depth: depth };
    const edge = `This is as far back as it goes: only the last ${HISTORY.toLocaleString("en")} steps are kept. Restart to see earlier ones.`;
    return html`<div class="story">
        <p class="now ${result?.status ?? moment.step.kind}" role="status" aria-live=${running ? "off" : "polite"}>
          ${result ? describeResult(result) : describeStep(moment, grid, settings)}
          ${result && moment.step.kind === "dead-end" ? html`<small>${describeStep(moment, grid, settings)}</small>` : nothing}
          ${isSeeking ? html`<small>On the way to step ${place.toLocaleString("en")}…</small>` : nothing}
          ${atOldest && number > 0 ? html`<small>${edge}</small>` : nothing}
        </p>
        <dl>${Object.entries(counts).map(([name, count]) => html`<div><dt>${name}</dt><dd>${count.toLocaleString("en")}</dd></div>`)}</dl>
        <div class="why"><h2>Why this cell</h2><p>${level ? whyThisCell(level.choice, size, settings) : "No cell has been chosen."}</p></div>
        <div class="why"><h2>Why this value</h2><p>${level ? whyThisValue(level) : "No value has been tried."}</p></div>
        ${this.#renderArcs(moment)}
      </div>
      <div class="tree-box">
        <h2>Search tree</h2>
        <div class="tree" tabindex="0" role="group" aria-label="Search tree">${renderTree(moment, size)}</div>
        <p class="note">Failed branches are left of the path, and untried values right of it. × is a dead end; +40 stands for 40 assignments folded away.</p>
      </div>`;
  }

  #renderArcs({ arcs, arcCount }: Moment): TemplateResult {
    const { size } = this.grid;
    const infers = this.settings.inference !== "none";
    return html`<div class="arcs">
      <h2>${infers ? "Arcs that removed a value" : "Values now taken"}: ${arcCount.toLocaleString("en")}</h2>
      ${infers ? nothing : html`<p class="note">Only for show: with no inference, a cell with no value left goes unnoticed until it is chosen.</p>`}
      <ol start=${arcCount - arcs.length + 1}>
        ${arcs.map(({ cell, against, removed }) => html`<li>${cellName(cell, size)} → ${cellName(against, size)} removes ${removed.join(", ")}</li>`)}
      </ol>
    </div>`;
  }
}

customElements.define("search-watch", SearchWatch);
