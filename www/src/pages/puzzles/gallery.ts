import { html, type LitElement, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import type { Grid } from "../../engine/index.ts";
import { encodeLink, playAddressOf } from "../../site/link-writer.ts";
import { addressOf } from "../../site/page-address.ts";
import { renderLegend } from "../../ui/board/legend.ts";
import { downloadBoard } from "../../ui/board/picture.ts";
import { renderBoard } from "../../ui/board/render.ts";
import { onCommit } from "../../ui/commit.ts";
import { isClassic } from "../../ui/difficulties.ts";
import { onePress } from "../../ui/double-press.ts";
import { encodeCells, isPlain } from "../../ui/grids.ts";
import { reveal } from "../../ui/reveal.ts";
import { counted } from "../../ui/text.ts";
import { isVariant, uncheckedIn } from "../../ui/variants.ts";
import { creditOf, nameOf } from "./puzzle-set.ts";
import { fitOnPaper, largestSize, type Scale, scaleOf } from "./scales.ts";
import type { Studies } from "./studies.ts";

/** A set's puzzles, a page at a time, so that any number of them is quick. */
export class Gallery {
  readonly studies: Studies;
  readonly #host: LitElement;
  readonly #scale: Scale;
  #page = 1;

  constructor(host: LitElement, studies: Studies) {
    this.#host = host;
    this.studies = studies;
    this.#scale = scaleOf(largestSize(studies.set.puzzles));
  }

  /** The indexes of the puzzles on this page. */
  get shown(): number[] {
    return this.#fromThisPage(this.#scale.onScreen);
  }

  /** Those that are printed: all, or as many as may be from this page on. */
  get printed(): number[] {
    const { puzzles } = this.studies.set;
    return fitOnPaper(puzzles) ? [...puzzles.keys()] : this.#fromThisPage(this.#scale.onPaper);
  }

  render(): TemplateResult {
    const pages = Math.ceil(this.studies.set.puzzles.length / this.#scale.onScreen);
    // Answers come in at any time, and must not wipe a number that is being typed.
    const pager = guard([this, this.#page], () => this.#renderPager(pages));
    const { recipe, puzzles } = this.studies.set;
    return html`${recipe?.variant ? html`<div class="rules">${renderLegend(puzzles[0] as Grid)}</div>` : nothing}
      <ul class="gallery ${this.#scale.name}" aria-label="Puzzles">
        ${this.shown.map((index) => renderPuzzle(this.studies, index))}
      </ul>
      ${pages > 1 ? html`<div class="foot">${pager}</div>` : nothing}`;
  }

  /** Brings the first puzzle of the page into view. */
  reveal(): void {
    void reveal(this.#host, ".gallery li");
  }

  #fromThisPage(most: number): number[] {
    const first = (this.#page - 1) * this.#scale.onScreen;
    const length = Math.min(most, this.studies.set.puzzles.length - first);
    return Array.from({ length }, (_, place) => first + place);
  }

  #renderPager(pages: number): TemplateResult {
    const page = this.#page;
    const turnTo = (wanted: number): void => {
      this.#page = Math.max(1, Math.min(Math.round(wanted) || this.#page, pages));
      this.#host.requestUpdate();
      if (this.#page !== page) this.reveal();
    };
    const commit = onCommit((input) => {
      turnTo(input.valueAsNumber);
      input.value = `${this.#page}`;
    });
    const turnBy = (step: number) => onePress(() => turnTo(this.#page + step));
    return html`<button class="small" aria-disabled=${page === 1} @click=${turnBy(-1)}>Previous</button>
      <label class="note">Page <input type="number" min="1" max=${pages} .value=${live(`${page}`)}
        @change=${commit}> of ${pages.toLocaleString("en")}</label>
      <button class="small" aria-disabled=${page === pages} @click=${turnBy(1)}>Next</button>`;
  }
}

function renderPuzzle(studies: Studies, index: number): TemplateResult {
  const { puzzles, recipe, places, fileName } = studies.set;
  const grid = puzzles[index] as Grid;
  const name = nameOf(index);
  const givens = counted(grid.cells.filter(Boolean).length, "given");
  const title = `${name}, with ${givens}`;
  const study = studies.of(index);
  const isProper = recipe ? recipe.solutions === "one" : study?.answer !== undefined;
  const save = () => downloadBoard({ grid }, title, `${fileName}-${index + 1}.svg`);
  return html`<li>
    <p><b>${name}</b> <span class="label ${study?.flaw && !recipe ? "problem" : ""}">${studies.labelOf(index)}</span> <span class="note">${givens}</span></p>
    ${guard([grid, title], () => renderBoard({ grid }, title))}
    <div class="uses">
      ${guard([grid, isProper], () => renderLinks(grid, name, isProper))}
      <button class="small" aria-label="SVG of ${name}" @click=${save}>SVG</button>
    </div>
    ${!recipe && !isPlain(grid) ? renderRules(grid) : nothing}
    ${places ? html`<p class="note place">${places[index]}</p>` : nothing}
  </li>`;
}

/** A puzzle with one solution opens with its givens locked. Any other opens to be looked into. */
function renderLinks(grid: Grid, name: string, isProper: boolean): TemplateResult {
  const canPlay = isVariant(grid) ? isProper || grid.unchecked : isProper && isClassic(grid);
  try {
    const link = encodeLink({
      puzzle: grid,
      givens: isProper ? encodeCells(grid.cells) : undefined,
    });
    const game = playAddressOf(grid);
    // A new tab, since coming back here would make all the puzzles again.
    return html`${canPlay && grid.cells.includes(0) ? html`<a href=${game} target="_blank" aria-label="Play ${name}">Play</a>` : nothing}
      <a href=${addressOf("index.html", link)} target="_blank" aria-label="Open in the validator: ${name}">Open in the validator</a>`;
  } catch {
    return html`<span class="note">Too large for a link</span>`;
  }
}

function renderRules(grid: Grid): TemplateResult {
  const texts = [creditOf(grid), grid.about?.prose, uncheckedIn(grid)].filter(Boolean);
  // With no picture of a rule, the grid would pass for one without it.
  const hasUnseen =
    grid.unchecked || grid.rules?.some(({ cells }) => cells.length === grid.cells.length);
  return html`<details ?open=${Boolean(hasUnseen)}><summary>Rules</summary>${texts.map((text) => html`<p class="prose">${text}</p>`)}${renderLegend(grid)}</details>`;
}
