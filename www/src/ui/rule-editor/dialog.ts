import { adoptStyles, html, nothing, render, type TemplateResult } from "lit";
import type { Grid } from "../../engine/index.ts";
import { boardStyles } from "../board/board.styles.ts";
import { padStyles } from "../board/pad.ts";
import { controlStyles } from "../controls.styles.ts";
import { onePress } from "../double-press.ts";
import { icon } from "../icons.ts";
import { capitalized } from "../text.ts";
import { concernsOf } from "./concerns.ts";
import { gridOf } from "./draft.ts";
import { Editing } from "./editing.ts";
import { type Question, renderQuestion } from "./question.ts";
import { ruleEditorStyles } from "./rule-editor.styles.ts";
import { View } from "./view.ts";

/** The page under the dialog would take these as meant for its puzzle. */
const KEPT_IN = ["keydown", "paste", "dragover", "drop"];

/** The dialog, from its opening to its answer. It has a shadow root of its own, but is no custom element. */
export class RuleDialog {
  readonly #holder = document.createElement("div");
  readonly #root = this.#holder.attachShadow({ mode: "open" });
  readonly #editing: Editing;
  readonly #view: View;
  readonly #answer: (grid?: Grid) => void;
  readonly #listening = new AbortController();
  #question?: Question;
  #isUpdateDue = false;

  constructor(grid: Grid, answer: (grid?: Grid) => void) {
    this.#editing = new Editing(grid, this.#requestUpdate);
    this.#view = new View(this.#editing, this.#requestUpdate);
    this.#answer = answer;
  }

  show(host: HTMLElement): void {
    const holder = this.#holder;
    const root = host.shadowRoot ?? host;
    // An element that matches its colours to the page around it has them on its layout.
    (root.querySelector(".layout") ?? root).append(holder);
    adoptStyles(this.#root, [controlStyles, boardStyles, padStyles, ruleEditorStyles]);
    for (const type of KEPT_IN) holder.addEventListener(type, keepIn);
    addEventListener("beforeunload", (event) => this.#editing.isChanged && event.preventDefault(), {
      signal: this.#listening.signal,
    });
    render(this.#render(), this.#root);
    this.#dialog.showModal();
    this.#root.querySelector<HTMLElement>(".segments :checked")?.focus();
  }

  get #dialog(): HTMLDialogElement {
    return this.#root.querySelector("dialog") as HTMLDialogElement;
  }

  readonly #requestUpdate = (): void => {
    if (this.#isUpdateDue) return;
    this.#isUpdateDue = true;
    queueMicrotask(() => {
      this.#isUpdateDue = false;
      render(this.#render(), this.#root);
    });
  };

  #render(): TemplateResult {
    const { history } = this.#editing;
    return html`<dialog class="editor" lang="en" aria-labelledby="title" @close=${this.#onClose}
      @keydown=${{ handleEvent: this.#onKeyDown, capture: true }}>
      <div class="panel-head">
        <h2 id="title">Rules</h2>
        ${this.#renderStep("undo", history.past.length > 0)}${this.#renderStep("redo", history.canRedo)}
        <button class="small" @click=${onePress(() => this.#cancel())}>Cancel</button>
        <button class="small primary" @click=${onePress(() => this.#finish())}>Done</button>
      </div>
      ${this.#view.render()}
    </dialog>${this.#question ? renderQuestion(this.#question) : nothing}`;
  }

  #renderStep(way: "undo" | "redo", isPossible: boolean): TemplateResult {
    const label = capitalized(way);
    return html`<button class="small step" aria-label=${label} title=${label} aria-disabled=${!isPossible || nothing}
      @click=${() => this.#editing.step(way)}>${icon(way)}</button>`;
  }

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Escape") this.#cancel();
    else if (!this.#view.takeKey(event)) return;
    event.preventDefault();
    event.stopPropagation();
  };

  /** A phone's Back closes a dialog, and cannot always be refused. */
  readonly #onClose = (): void => {
    if (this.#listening.signal.aborted) return;
    this.#dialog.showModal();
    this.#cancel();
  };

  #cancel(): void {
    if (!this.#editing.isChanged) {
      this.#close();
      return;
    }
    this.#ask({
      title: "Discard your changes?",
      lines: ["The puzzle will keep the rules that it had."],
      leave: { label: "Discard", act: () => this.#close() },
      stay: () => this.#ask(undefined),
    });
  }

  #finish(): void {
    const editing = this.#editing;
    const { draft, original, isChanged } = editing;
    const hand = () => this.#close(isChanged ? gridOf(draft, original) : original);
    const concerns = concernsOf(editing);
    const blocker = concerns.find(({ blocks }) => blocks);
    const first = blocker ?? concerns[0];
    if (!first) {
      hand();
      return;
    }
    this.#ask({
      title: blocker ? "The rules are not finished" : "Is this as the puzzle has it?",
      lines: concerns.map(({ text }) => text),
      leave: blocker ? undefined : { label: "Yes, use it", act: hand },
      stay: () => {
        editing.go({ held: undefined, typed: "", ...first.place });
        this.#ask(undefined);
      },
    });
  }

  #ask(question: Question | undefined): void {
    this.#question = question;
    this.#requestUpdate();
  }

  /** Closing them in turn gives the focus back to the button that opened the editor. */
  #close(grid?: Grid): void {
    this.#listening.abort();
    for (const dialog of [...this.#root.querySelectorAll("dialog")].reverse()) dialog.close();
    this.#holder.remove();
    this.#answer(grid);
  }
}

/** A dropped file would otherwise take the page's place. */
function keepIn(event: Event): void {
  event.stopPropagation();
  if (event instanceof DragEvent) event.preventDefault();
}
