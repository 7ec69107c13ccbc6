import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import type { Link } from "../../../site/link.ts";
import { encodeLink } from "../../../site/link-writer.ts";
import { isOneFile } from "../../../site/page-address.ts";
import { openLink } from "../../../site/remember.ts";
import { type Problem, problemOf, renderProblem } from "../../../ui/problem.ts";
import { download } from "../../../ui/transfer.ts";
import { portOf, type ValidatorPort } from "../../../validator/index.ts";
import { defaultsFor, renderChoices } from "./choices.ts";
import { frameOf, tagOf } from "./markup.ts";
import { type Choices, embedded, type Fault, faultOfExercise, gridOf } from "./shared-puzzle.ts";

type RenderSnippet = (
  name: string,
  hint: string,
  text: string | undefined,
  rows: number,
) => TemplateResult;

const HINTS = {
  frame:
    "For Moodle, Canvas and other course platforms, which strip scripts. On another site it cannot see the page, and is light unless you choose Dark.",
  tag: "For a page whose HTML is yours. On another site than this one, it needs this host to send CORS headers.",
  file: "It needs no host and no network. Post it, or send it, and students open it in a browser.",
  scorm:
    "Upload it to Moodle or Canvas, with no host. It resumes the work, and tells the gradebook who has passed.",
};

/** The Embed view: the choices, a live preview of them, and the four ways to hand the result out. */
export class Embedding {
  readonly #host: ReactiveControllerHost;
  readonly #renderSnippet: RenderSnippet;
  /** What the user has chosen. The rest follows from the puzzle. */
  #chosen: Partial<Choices> = {};
  #source: { link: Link; givens?: number[] } = { link: { puzzle: "" } };
  #preview?: ValidatorPort;
  #previewed = "";
  #snippets: { frame?: string; tag?: string } = {};
  #warning?: Fault;
  #problem?: Problem;
  #making?: "file" | "scorm";
  #stop?: AbortController;

  constructor(host: ReactiveControllerHost, renderSnippet: RenderSnippet) {
    this.#host = host;
    this.#renderSnippet = renderSnippet;
  }

  begin(link: Link, givens: number[] | undefined): void {
    this.#source = { link, givens };
    this.#snippets = {};
    this.#previewed = "";
    const preview = portOf(document.createElement("sudoku-validator"));
    // Its height is known only once it has drawn its verdict.
    preview.extend({ updated: () => this.#measure() });
    this.#preview = preview;
    void this.#follow();
  }

  end(): void {
    this.#stop?.abort();
    this.#preview = undefined;
  }

  render(reach: unknown): TemplateResult {
    const choices = this.#choices;
    const { frame, tag } = this.#snippets;
    const choose = (change: Partial<Choices>): void => {
      // Each use has panels that suit it.
      if (change.use) delete this.#chosen.panels;
      Object.assign(this.#chosen, change);
      void this.#follow();
    };
    const onHost = isOneFile
      ? html`<p class="note">A frame or a tag needs the site on a host. Open Embed there for those two.</p>`
      : html`${reach}${this.#renderSnippet("Frame", HINTS.frame, frame, 4)}${this.#renderSnippet("Tag", HINTS.tag, tag, 4)}`;
    return html`<div class="settings">
        ${renderChoices(choices, choose)}
        ${this.#warning ? html`<p class="warning" role="alert">${this.#warning.words}</p>` : nothing}
      </div>
      <div class="preview" role="group" aria-label="Preview"><h3>Preview</h3><div>${this.#preview?.element}</div></div>
      <div class="ways">
        ${this.#renderDownload("file", "HTML file", HINTS.file)}
        ${this.#renderDownload("scorm", "SCORM 1.2 zip", HINTS.scorm)}
        ${renderProblem(this.#problem)}
        ${onHost}
      </div>`;
  }

  get #choices(): Choices {
    const { givens } = this.#source;
    const defaults = defaultsFor(this.#chosen.use ?? (givens ? "exercise" : "edit"));
    return { feedback: "live", theme: "auto", storageKey: "", ...defaults, ...this.#chosen };
  }

  get #title(): string {
    const { title, use } = this.#choices;
    return title.trim() || defaultsFor(use).title;
  }

  get #link(): Link {
    return embedded(this.#source.link, this.#source.givens, this.#choices);
  }

  #renderDownload(kind: "file" | "scorm", name: string, hint: string): TemplateResult {
    const isExercise = this.#choices.use === "exercise";
    const isOff = kind === "scorm" && (!isExercise || Boolean(this.#warning?.spoilsMarks));
    const needs = isExercise
      ? "a puzzle that is there to be solved"
      : 'an exercise: choose "Solve it"';
    return html`<div class="way">
      <div><h3>${name}</h3><p class="note">${isOff ? `For a gradebook. It needs ${needs}.` : hint}</p></div>
      <button class="small" aria-label="Download the ${name}" ?disabled=${isOff} @click=${() => this.#download(kind)}>${this.#making === kind ? "Making…" : "Download"}</button>
    </div>`;
  }

  /** Brings the preview, the tag and the warning in step with the choices. */
  async #follow(): Promise<void> {
    this.#stop?.abort();
    this.#stop = new AbortController();
    const { signal } = this.#stop;
    const link = this.#link;
    if (this.#preview && encodeLink(link) !== this.#previewed) {
      this.#previewed = encodeLink(link);
      this.#warning = undefined;
      openLink(this.#preview, link);
    }
    this.#measure();
    this.#problem = undefined;
    this.#host.requestUpdate();
    try {
      const tag = await tagOf(link, this.#choices);
      signal.throwIfAborted();
      this.#snippets.tag = tag;
      this.#host.requestUpdate();
      if (link.exercise) this.#warning = await faultOfExercise(gridOf(link), signal);
    } catch (error) {
      if (!signal.aborted) this.#problem = problemOf(error, () => this.#follow());
    }
    this.#host.requestUpdate();
  }

  #measure(): void {
    const preview = this.#preview;
    if (!preview?.element.offsetWidth || preview.state.outcome.state === "starting") return;
    this.#snippets.frame = frameOf(this.#link, this.#title, preview.element);
    this.#host.requestUpdate();
  }

  async #download(kind: "file" | "scorm"): Promise<void> {
    if (this.#making) return;
    const [link, title] = [this.#link, this.#title];
    const name = title.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "sudoku";
    [this.#making, this.#problem] = [kind, undefined];
    this.#host.requestUpdate();
    try {
      const { oneFileOf, scormZipOf } = await import("./packages.ts");
      if (kind === "file") download(await oneFileOf(link, title), `${name}.html`);
      else download(await scormZipOf(link, title), `${name}-scorm.zip`);
    } catch (error) {
      this.#problem = problemOf(error, () => this.#download(kind), "The file could not be made.");
    }
    this.#making = undefined;
    this.#host.requestUpdate();
  }
}
