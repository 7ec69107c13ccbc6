import { html, LitElement, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import type { SiteEngine } from "../../engine/engine.ts";
import type { Job, Layout, NamedSource } from "../../engine/index.ts";
import { Address } from "../../site/address.ts";
import { type Recipe, USUAL } from "../../site/recipe.ts";
import { boardStyles } from "../../ui/board/board.styles.ts";
import { loadVariants } from "../../ui/board/late.ts";
import { onePress } from "../../ui/double-press.ts";
import { renderChoice } from "../../ui/form.ts";
import { LAYOUTS } from "../../ui/layouts.ts";
import { LongJob } from "../../ui/long-job.ts";
import { watchPrinting } from "../../ui/paper.ts";
import { onFilesDropped } from "../../ui/picker.ts";
import { type Problem, problemOf, renderProblem } from "../../ui/problem.ts";
import { isOnScreen, reveal } from "../../ui/reveal.ts";
import { toolStyles } from "../../ui/tool.styles.ts";
import { download } from "../../ui/transfer.ts";
import { caveatsOf } from "./caveats.ts";
import { fileOf, layoutsFor } from "./file.ts";
import { Gallery } from "./gallery.ts";
import { decodePuzzles, encodePuzzles, unpackOwn } from "./link.ts";
import { make } from "./make.ts";
import { ownSet, readOwn } from "./own.ts";
import { renderOwnFields } from "./own-fields.ts";
import type { PuzzleSet } from "./puzzle-set.ts";
import { renderRecipeFields } from "./recipe-fields.ts";
import { sheetStyles } from "./sheets.styles.ts";
import { planSheets, renderSheets } from "./sheets.ts";
import { Studies } from "./studies.ts";
import { puzzlesStyles } from "./sudoku-puzzles.styles.ts";
import { Worksheet } from "./worksheet.ts";

const ORIGINS = { new: "New", own: "My own" };

type Fetch = (engine: SiteEngine, job: Required<Job>) => Promise<PuzzleSet>;

/** The puzzles page: a recipe or the user's own, and the puzzles. The address always names those on show. */
class SudokuPuzzles extends LitElement {
  static override styles = [toolStyles, boardStyles, puzzlesStyles, sheetStyles];

  readonly #job = new LongJob(this);
  readonly #address = new Address(() => this.#openLink());
  readonly #worksheet = new Worksheet(this, () => this.#writeAddress());
  #origin: keyof typeof ORIGINS = "new";
  #recipe = USUAL;
  #ownText = "";
  /** Counts links opened. Each gets new fields, whatever was half typed in the old. */
  #links = 0;
  #gallery?: Gallery;
  #hasNoLink = false;
  #isPrinting = false;
  #problem?: Problem;

  constructor() {
    super();
    watchPrinting((isPrinting) => {
      this.#isPrinting = isPrinting;
      this.requestUpdate();
      this.performUpdate();
    });
    const onDrop = onFilesDropped(({ files }) => this.#openFiles([...files]));
    addEventListener("dragover", onDrop);
    addEventListener("drop", onDrop);
    this.#openLink();
  }

  override render(): TemplateResult {
    const onSubmit = (event: Event): void => {
      event.preventDefault();
      this.#submit();
    };
    const choose = (origin: keyof typeof ORIGINS): void => {
      this.#origin = origin;
      this.#problem = undefined;
      this.requestUpdate();
    };
    const isNew = this.#origin === "new";
    return html`<form class="panel" aria-label="What to make" @submit=${onSubmit}>
        <div class="fields">
          ${renderChoice("Puzzles", ORIGINS, this.#origin, choose)}
          ${keyed(this.#links, isNew ? this.#renderRecipe() : this.#renderOwn())}
          <div class="actions">
            ${this.#job.renderButton(isNew ? "Generate" : "Use this text", () => this.#submit())}
            ${isNew ? html`<button type="button" @click=${onePress(() => this.#reseed())}>New seed</button>` : nothing}
          </div>
          <input type="submit" hidden>
        </div>
        ${this.#job.renderProgress()}
        ${renderProblem(this.#problem)}
      </form>
      <section class="panel" aria-label="Result" aria-busy=${this.#job.running} ?hidden=${!this.#gallery}>
        ${this.#gallery && this.#renderResult(this.#gallery)}
      </section>
      ${this.#isPrinting && !this.#gallery ? html`<p class="unready">There are no puzzles to print yet.</p>` : nothing}`;
  }

  override updated(): void {
    const gallery = this.#gallery;
    gallery?.studies.want([...gallery.shown, ...gallery.printed]);
  }

  /** Guarded, since answers that come in would otherwise reset a list that is open. */
  #renderRecipe(): unknown {
    const change = (part: Partial<Recipe>): void => {
      this.#recipe = { ...this.#recipe, ...part };
      this.requestUpdate();
    };
    return guard([this.#recipe], () => renderRecipeFields(this.#recipe, change));
  }

  #renderOwn(): TemplateResult {
    const type = (text: string): void => {
      this.#ownText = text;
    };
    return renderOwnFields(this.#ownText, type, (files) => this.#openFiles(files));
  }

  #renderResult(gallery: Gallery): TemplateResult {
    const { studies, printed } = gallery;
    const { set } = studies;
    return html`<div class="panel-head">
        <div class="title" role="status">
          <h2>${set.title}</h2>
          <p class="note">${set.facts.join(" · ")}</p>
        </div>
        <div class="downloads" role="group" aria-label="Download">
          <span class="note" aria-hidden="true">Download</span>
          ${layoutsFor(set.puzzles).map(
            (layout) =>
              html`<button class="small" aria-disabled=${this.#job.running} @click=${() => this.#save(set, layout)}>${LAYOUTS[layout].label}</button>`,
          )}
        </div>
      </div>
      <div aria-live="polite">${caveatsOf(studies, this.#hasNoLink).map((caveat) => html`<p class="caveat">${caveat}</p>`)}</div>
      ${this.#worksheet.render(studies, printed)}
      ${this.#isPrinting ? renderSheets(studies, planSheets(studies, printed, this.#worksheet.paper), this.#address.link) : gallery.render()}`;
  }

  #openLink(): void {
    void this.#reporting(async () => {
      this.#job.cancel();
      this.#show(undefined);
      const { recipe, own, paper } = decodePuzzles(location.hash);
      [this.#recipe, this.#worksheet.paper] = [recipe, paper];
      this.#origin = own ? "own" : "new";
      this.#links++;
      if (own?.every((grid) => typeof grid === "object")) this.#show(ownSet(own));
      else if (own)
        await this.#fetch(async (engine, { signal }) =>
          ownSet(await unpackOwn(engine, own, signal)),
        );
      else await this.#fetch((engine, job) => make(engine, recipe, job));
    });
  }

  #reseed(): void {
    const field = this.renderRoot.querySelector<HTMLInputElement>("[name=seed]");
    if (field) field.value = "";
    this.#recipe = { ...this.#recipe, seed: undefined };
    this.#submit();
  }

  #submit(): void {
    if (!this.renderRoot.querySelector("form")?.reportValidity()) return;
    const recipe = this.#recipe;
    if (this.#origin === "new") void this.#ask((engine, job) => make(engine, recipe, job));
    else this.#read([{ name: "Pasted text", source: this.#ownText }]);
  }

  #openFiles(files: File[]): void {
    this.#origin = "own";
    this.#read(files.map((file) => ({ name: file.name, source: file })));
  }

  #read(sources: NamedSource[]): void {
    void this.#ask((engine, job) => readOwn(engine, sources, job));
  }

  /** Fetches puzzles that the user asked for, and brings them into view. Caveats come first. */
  async #ask(fetch: Fetch): Promise<void> {
    const before = this.#gallery;
    await this.#fetch(fetch);
    if (this.#gallery === before || !isOnScreen(this.renderRoot.querySelector("form"))) return;
    if (this.#gallery?.studies.set.recipe) this.#gallery.reveal();
    else void reveal(this, ".worksheet");
  }

  #fetch(fetch: Fetch): Promise<void> {
    return this.#reporting(async () => {
      const set = await this.#job.run(fetch);
      if (set) this.#show(set);
    });
  }

  #show(set: PuzzleSet | undefined): void {
    this.#gallery?.studies.stop();
    // Printing cannot wait for it, and may take in puzzles that were never on show.
    if (set?.puzzles.some(({ rules }) => rules)) void loadVariants();
    this.#gallery = set && new Gallery(this, new Studies(this, set));
    this.#writeAddress();
  }

  #writeAddress(): void {
    const set = this.#gallery?.studies.set;
    const fragment = set && encodePuzzles(set, this.#worksheet.paper);
    this.#hasNoLink = fragment === "";
    if (fragment !== undefined) this.#address.write(fragment);
  }

  async #save({ puzzles, fileName }: PuzzleSet, layout: Layout): Promise<void> {
    if (this.#job.running) return;
    await this.#reporting(async () => {
      const file = await this.#job.run((engine, job) => fileOf(engine, puzzles, layout, job));
      if (file) download(file, `${fileName}${LAYOUTS[layout].ending}`);
    });
  }

  async #reporting(work: () => Promise<void>): Promise<void> {
    this.#problem = undefined;
    try {
      await work();
    } catch (error) {
      this.#problem = problemOf(error, () => this.#reporting(work));
    }
    this.requestUpdate();
  }
}

customElements.define("sudoku-puzzles", SudokuPuzzles);
