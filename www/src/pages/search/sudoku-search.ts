import { css, html, LitElement, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { type Engine, type Grid, type Job, SudokuError } from "../../engine/index.ts";
import { Address } from "../../site/address.ts";
import { copierStyles, LinkCopier } from "../../site/link-copier.ts";
import { holdsLink } from "../../site/link-fields.ts";
import { SOLUTIONS } from "../../site/recipe.ts";
import { renderChoice, renderField, renderSelect } from "../../ui/form.ts";
import { SMALLEST_PUZZLE_CELLS, unusualBox, usualBox } from "../../ui/grids.ts";
import { LongJob } from "../../ui/long-job.ts";
import { looksWhole, replaceIfWhole } from "../../ui/paste.ts";
import { type Problem, problemOf, renderProblem } from "../../ui/problem.ts";
import { toolStyles } from "../../ui/tool.styles.ts";
import { isTooLarge, tooLarge } from "../../ui/transfer.ts";
import { isVariant } from "../../ui/variants.ts";
import { decodeSearch, encodeSearch, type Place } from "./link.ts";
import "./search-compare.ts";
import type { SearchCompare } from "./search-compare.ts";
import "./search-watch.ts";
import type { Watched } from "./search-watch.ts";
import { BUDGETS, type Settings, SIZES } from "./settings.ts";

/** Its puzzle has dead ends to show even with every heuristic on. */
const FIRST_SEED = 1;

const NO_VARIANTS =
  "This is a variant, and the search knows only rows, columns and boxes. The Validator page solves variants.";

interface Loaded {
  grid: Grid;
  /** Where it came from, in words. */
  origin: string;
  /** What to put in the text box, unless it came from there. */
  text?: string;
  /** Where a link takes its search. */
  opening?: Place;
}

/** The search page: a puzzle and a budget, for the player and the comparison. */
class SudokuSearch extends LitElement {
  static override styles = [
    toolStyles,
    copierStyles,
    css`
      :host { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1em; }
      search-watch, search-compare { font-size: 1em; }
      .fields { padding-bottom: 0.5em; }
      .group { display: flex; flex-wrap: wrap; align-items: end; gap: 0.5em; }
      .paste, .paste .field { flex: 1 1 14em; }
      .paste { flex-basis: 22em; }
      textarea { width: 100%; height: 2.4em; padding-block: 0.45em; resize: vertical; white-space: pre; scrollbar-width: none; }
      textarea.lines { height: 8em; }
      .generate button { justify-content: center; min-width: 6.6em; }
      .foot, .message { padding: 0 1rem 0.7em; }
      .foot { display: flex; flex-wrap: wrap; align-items: center; gap: 0.4em 1em; }
      .origin { flex: 1 1 10em; }
    `,
  ];

  readonly #job = new LongJob(this);
  readonly #address = new Address(() => this.#openLink());
  readonly #copier = new LinkCopier(this, this.#address);
  #loaded?: Loaded;
  /** Where the search of the loaded puzzle stands, once it has said. */
  #watched?: Watched;
  #text = "";
  #size = 9;
  #solutions: keyof typeof SOLUTIONS = "one";
  #budget = 1_000_000;
  #problem?: Problem;

  constructor() {
    super();
    this.#openLink();
  }

  override willUpdate(): void {
    const [grid, watched] = [this.#loaded?.grid, this.#watched];
    if (!grid || !watched) return;
    const choices = { budget: this.#budget, size: this.#size, solutions: this.#solutions };
    this.#address.write(encodeSearch({ grid, ...choices, ...watched }), watched.running);
  }

  override render(): TemplateResult {
    const loaded = this.#loaded;
    const setBudget = (budget: number): void => {
      this.#budget = budget;
      this.requestUpdate();
    };
    const follow = ({ detail }: CustomEvent<Watched>): void => {
      this.#watched = detail;
      this.requestUpdate();
    };
    return html`<section class="panel" aria-label="Puzzle">
        <div class="fields">
          ${this.#renderPaste()}
          ${this.#renderGenerate()}
          ${renderSelect("Budget of assignments", BUDGETS, this.#budget, (budget) => budget.toLocaleString("en"), setBudget)}
        </div>
        ${renderProblem(this.#problem)}
        <div class="foot">
          <p class="note origin" aria-live="polite">${this.#job.running ? "Loading a puzzle…" : loaded?.origin}</p>
          ${loaded && this.#copier.render()}
        </div>
      </section>
      ${
        loaded &&
        html`<search-watch .grid=${loaded.grid} .budget=${this.#budget} .opening=${loaded.opening} @place=${follow}></search-watch>
          <search-compare .grid=${loaded.grid} .budget=${this.#budget} @watch=${this.#watch}></search-compare>`
      }`;
  }

  #renderPaste(): TemplateResult {
    const paste = replaceIfWhole(SMALLEST_PUZZLE_CELLS);
    const type = ({ target, inputType, data }: InputEvent): void => {
      this.#text = (target as HTMLTextAreaElement).value;
      if (inputType === "insertFromPaste" || looksWhole(data ?? "", SMALLEST_PUZZLE_CELLS))
        void this.#read();
      this.requestUpdate();
    };
    return html`<div class="group paste">
      ${renderField(
        "Paste a puzzle",
        html`<textarea class=${this.#text.trim().includes("\n") ? "lines" : ""} spellcheck="false" autocapitalize="off"
          .value=${live(this.#text)} @input=${type} @paste=${paste} @beforeinput=${paste}></textarea>`,
      )}
      <button @click=${this.#read}>Load</button>
    </div>`;
  }

  #renderGenerate(): TemplateResult {
    const setSize = (size: number): void => {
      this.#size = size;
      this.requestUpdate();
    };
    const setSolutions = (solutions: keyof typeof SOLUTIONS): void => {
      this.#solutions = solutions;
      this.requestUpdate();
    };
    return html`<div class="group generate">
      ${renderSelect("Size", SIZES, this.#size, (size) => `${size}×${size}`, setSize)}
      ${renderChoice("Solutions", SOLUTIONS, this.#solutions, setSolutions)}
      ${this.#job.renderButton("Generate", () => this.#generate(), "")}
    </div>`;
  }

  #openLink(): void {
    const { hash } = location;
    this.#loaded = undefined;
    if (!holdsLink(hash)) {
      void this.#generate(FIRST_SEED);
      return;
    }
    void this.#load(async (engine) => {
      const { grid, budget, size, solutions, ...opening } = decodeSearch(hash);
      [this.#budget, this.#size, this.#solutions] = [budget, size, solutions];
      const text = await engine.format(grid, unusualBox(grid) ? "pretty" : "line");
      return { grid, origin: "Opened from the link.", text: text.trim(), opening };
    });
  }

  #watch({ detail }: CustomEvent<Settings>): void {
    const watch = this.renderRoot.querySelector<HTMLElement & { settings: Settings }>(
      "search-watch",
    );
    if (!watch) return;
    watch.settings = { ...detail };
    watch.shadowRoot?.querySelector("button")?.focus({ preventScroll: true });
    watch.scrollIntoView();
  }

  #read(): Promise<void> {
    const text = this.#text;
    return this.#load(async (engine) => {
      if (isTooLarge(text)) throw tooLarge(text);
      const { puzzles, layout, notes } = await engine.parse(text);
      const [first] = puzzles;
      if (!first || puzzles.length > 1)
        throw new Error(`This text holds ${puzzles.length} puzzles. Paste just one.`);
      if (isVariant(first.grid)) throw new SudokuError("unsupported-rules", NO_VARIANTS);
      // How it differs from the validator assignment's format does not matter here.
      const remarks = notes
        .filter(({ code }) => !code.startsWith("format-"))
        .map(({ message }) => message);
      return { grid: first.grid, origin: [`Read as ${layout}.`, ...remarks].join(" ") };
    });
  }

  #generate(wantedSeed?: number): Promise<void> {
    const [size, solutions] = [this.#size, this.#solutions];
    return this.#load(async (engine, job) => {
      const options = { ...usualBox(size), solutions, seed: wantedSeed, ...job };
      const { seed, puzzles } = await engine.generate(options);
      const grid = puzzles[0] as Grid;
      const origin = `Generated from seed ${seed}: ${size}×${size}, with ${solutions === "none" ? "no" : solutions} solution${solutions === "many" ? "s" : ""}.`;
      return { grid, origin, text: (await engine.format(grid, "line")).trim() };
    });
  }

  async #load(get: (engine: Engine, job: Job) => Promise<Loaded>): Promise<void> {
    // A new puzzle ends a comparison anyway, and would first have to wait for its workers.
    this.renderRoot?.querySelector<SearchCompare>("search-compare")?.cancel();
    const typed = this.#text;
    this.#problem = undefined;
    try {
      const loaded = await this.#job.run(get);
      if (!loaded) return;
      this.#loaded = loaded;
      this.#watched = undefined;
      // What was typed in the meantime stays.
      if (this.#text === typed) this.#text = loaded.text ?? typed;
    } catch (error) {
      this.#problem = problemOf(error, () => this.#load(get));
    }
    this.requestUpdate();
  }
}

customElements.define("sudoku-search", SudokuSearch);
