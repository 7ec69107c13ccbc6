import { html, LitElement, type TemplateResult } from "lit";
import { boardStyles } from "../../ui/board/board.styles.ts";
import { onFilesDropped } from "../../ui/picker.ts";
import { toolStyles } from "../../ui/tool.styles.ts";
import { Assignment } from "./assignment.ts";
import { ClassMarks } from "./class-marks.ts";
import { OutputCheck } from "./output-check.ts";
import { courseStyles } from "./sudoku-course.styles.ts";
import { TestGrids } from "./test-grids.ts";
import { renderTestScript } from "./test-script.ts";

/** The course page: a student's side, with the check and the script, and a teacher's, with the grids and the marks. */
class SudokuCourse extends LitElement {
  static override styles = [toolStyles, boardStyles, courseStyles];

  readonly #assignment: Assignment = new Assignment(this, () => {
    void this.#check.check();
    this.#marks.markAgain();
  });
  readonly #check = new OutputCheck(this, this.#assignment);
  readonly #grids = new TestGrids(this, this.#assignment);
  readonly #marks = new ClassMarks(this, this.#assignment);

  constructor() {
    super();
    // A file that misses its panel would replace the page, and all that is typed in it.
    const ignore = onFilesDropped(() => {});
    addEventListener("dragover", ignore);
    addEventListener("drop", ignore);
  }

  override render(): TemplateResult {
    const panels =
      this.#assignment.side === "student"
        ? html`${this.#check.render()}${renderTestScript(this.#assignment)}`
        : html`${this.#grids.render(this.#marks.hasClass)}${this.#marks.render()}`;
    return html`<div class="sides">${this.#assignment.renderSides()}</div>${panels}`;
  }
}

customElements.define("sudoku-course", SudokuCourse);
