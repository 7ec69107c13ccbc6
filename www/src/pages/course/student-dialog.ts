import { html, type LitElement, nothing, type TemplateResult } from "lit";
import type { Student } from "../../engine/index.ts";
import type { Handed } from "../../engine/wasm/tools/sudoku27.js";
import { counted } from "../../ui/text.ts";
import { renderRemark } from "./class-lists.ts";
import { renderCauses, renderFindings } from "./findings.ts";

/** The reasons for one student's marks, over the table so that the teacher keeps their place. */
export class StudentDialog {
  readonly #host: LitElement;
  #shown?: { student: Student; files: Handed[]; exercise?: string };

  constructor(host: LitElement) {
    this.#host = host;
  }

  /** With an exercise, it shows that mark. Without, it shows the student's files. */
  async open(student: Student, files: Handed[], exercise?: string): Promise<void> {
    this.#shown = { student, files, exercise };
    this.#host.requestUpdate();
    await this.#host.updateComplete;
    this.#host.renderRoot.querySelector("dialog")?.showModal();
  }

  render(): TemplateResult | typeof nothing {
    if (!this.#shown) return nothing;
    const { student, files, exercise } = this.#shown;
    const mark = student.exercises.find(({ name }) => name === exercise);
    const text = files.find(({ path }) => path === mark?.path)?.text ?? "";
    const list = (label: string, items: unknown[]) =>
      items.length > 0
        ? html`<div class="flags"><h3>${label}</h3><ul>${items.map((item) => html`<li>${item}</li>`)}</ul></div>`
        : nothing;
    return html`<dialog aria-labelledby="student">
      <form method="dialog" class="panel-head">
        <h2 id="student"><bdi>${student.name}</bdi>: ${student.passed}/${student.total}</h2>
        <button class="small">Close</button>
      </form>
      ${renderCauses(student.causes)}
      ${list("Remarks", student.remarks.map(renderRemark))}
      ${
        mark
          ? html`<div class="flags"><h3>${mark.name}: ${mark.runs - mark.failed} of ${counted(mark.runs, "run")} passed</h3>
              <p class="note">${mark.path}</p></div>
            ${renderFindings(mark.findings, text, "Their")}`
          : list(counted(student.files.length, "file"), student.files)
      }
    </dialog>`;
  }
}
