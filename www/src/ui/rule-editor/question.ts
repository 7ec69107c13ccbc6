import { html, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import { onePress } from "../double-press.ts";

/** Asked before the editor closes. */
export interface Question {
  title: string;
  lines: string[];
  /** The way to close all the same, if there is one. */
  leave?: { label: string; act(): void };
  stay(): void;
}

/** A dialog over the editor's. It opens as it is drawn, and closing it in any way is staying. */
export function renderQuestion({ title, lines, leave, stay }: Question): TemplateResult {
  const close = ({ currentTarget }: Event) => (currentTarget as Element).closest("dialog")?.close();
  return html`<dialog class="question" role="alertdialog" aria-labelledby="question" aria-describedby="reasons"
    ${ref(showOnceDrawn)} @close=${stay}>
    <h2 id="question">${title}</h2>
    <div id="reasons">${lines.map((line) => html`<p>${line}</p>`)}</div>
    <div class="answers">
      ${leave ? html`<button @click=${onePress(leave.act)}>${leave.label}</button>` : nothing}
      <button class="primary" autofocus @click=${onePress(close)}>Keep editing</button>
    </div>
  </dialog>`;
}

function showOnceDrawn(dialog?: Element): void {
  queueMicrotask(() => (dialog as HTMLDialogElement | undefined)?.showModal());
}
