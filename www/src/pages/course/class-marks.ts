import { html, type LitElement, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { ClassFile, Marks, Student } from "../../engine/index.ts";
import type { Handed } from "../../engine/wasm/tools/sudoku27.js";
import { onePress } from "../../ui/double-press.ts";
import { LongJob } from "../../ui/long-job.ts";
import { onFilesDropped, renderPicker } from "../../ui/picker.ts";
import { type Problem, problemOf, renderProblem } from "../../ui/problem.ts";
import { reveal } from "../../ui/reveal.ts";
import { BYTE_ORDER_MARK } from "../../ui/save-csv.ts";
import { counted } from "../../ui/text.ts";
import { download } from "../../ui/transfer.ts";
import type { Assignment } from "./assignment.ts";
import { renderFlagged, renderRoster, renderTable } from "./class-lists.ts";
import { keepClassFiles, keepClassSettings, keptClass, type StudentRule } from "./kept.ts";
import { droppedFiles, pickedFiles } from "./picked.ts";
import { StudentDialog } from "./student-dialog.ts";

/** Laying out thousands of rows at once would freeze the page. */
const ROWS_AT_A_TIME = 200;

/** "Mark a class": its files, who they belong to, and the marks. */
export class ClassMarks {
  readonly #host: LitElement;
  readonly #assignment: Assignment;
  readonly #unpacking: LongJob;
  readonly #marking: LongJob;
  readonly #dialog: StudentDialog;
  #files?: Handed[];
  #rule: StudentRule = "auto";
  #marks?: Marks & { seed: number };
  #marked?: Promise<void>;
  #shown = ROWS_AT_A_TIME;
  #keeping = Promise.resolve(true);
  #isKept = true;
  #problem?: Problem;

  constructor(host: LitElement, assignment: Assignment) {
    this.#host = host;
    this.#assignment = assignment;
    this.#unpacking = new LongJob(host);
    this.#marking = new LongJob(host);
    this.#dialog = new StudentDialog(host);
    void this.#restore();
  }

  get hasClass(): boolean {
    return this.#files !== undefined;
  }

  /** The marks on show are always those of the seed, the plan and the rule on show. */
  markAgain(): void {
    this.#marked = this.#mark();
  }

  render(): TemplateResult {
    const { set } = this.#assignment;
    const pick = (files: File[]) => this.#open(async () => pickedFiles(files));
    const add = (files: File[]) => this.#open(async () => pickedFiles(files), this.#files);
    const drop = onFilesDropped((transfer) => this.#open(droppedFiles(transfer)));
    const job = [this.#unpacking, this.#marking].find(({ running }) => running);
    const cancel = onePress(() => (job === this.#marking ? this.#forget() : job?.cancel()));
    return html`<section class="panel" aria-labelledby="class" @dragover=${drop} @drop=${drop}>
      <div class="panel-head">
        <h2 id="class">Mark a class</h2>
        ${this.#files ? html`<button class="small" @click=${onePress(() => this.#forget())}>Forget this class</button>` : nothing}
      </div>
      <div class="drop">
        <p>Drop Canvas's or Moodle's download, or any folder or zip of transcripts or outputs. They are marked on the grids${set ? ` of seed ${set.seed}` : ""}.</p>
        <div class="actions">
          ${renderPicker("Open a folder", "folder", pick)}
          ${renderPicker("Open files or a zip", "files", pick)}
          ${this.#files ? renderPicker("Add late work", "files", add) : nothing}
          ${job ? html`<button class="small" @click=${cancel}>Cancel</button>${job.renderProgress()}` : nothing}
        </div>
        <p class="note">${this.#isKept ? "The class stays in this browser until you forget it, or open another." : "This browser cannot keep the class: a reload will lose it."}
          A browser hides empty folders from Open a folder, so drop or zip a class that has some.</p>
      </div>
      ${renderProblem(this.#problem)}
      ${this.#files ? renderRoster(this.#marks, this.#shown, this.#rule, (rule) => this.#choose(rule)) : nothing}
      <div class=${this.#files ? "summary" : ""}>
        <p role="status">${this.#summary()}</p>
        ${this.#files ? html`<button class="primary" @click=${() => this.#save()}>Download CSV</button>` : nothing}
      </div>
      ${guard([this.#marks, this.#shown], () => this.#renderMarks())}
      ${this.#dialog.render()}
    </section>`;
  }

  #summary(): string {
    if (this.#files && !this.#assignment.set)
      return "Give a seed under Test grids to see the marks.";
    if (!this.#marks) return "";
    const { students, seed } = this.#marks;
    const flagged = students.filter(({ flags }) => flags.length > 0);
    const counts = `${counted(students.length, "student")}, ${flagged.length.toLocaleString("en")} flagged.`;
    const hasRun = students.some(({ exercises }) => exercises.some(({ runs }) => runs > 0));
    const isOtherSeed = !hasRun && flagged.some(({ flags }) => flags.includes("unmatched"));
    return isOtherSeed ? `${counts} None matches: is ${seed} the seed that the class ran?` : counts;
  }

  #renderMarks(): TemplateResult | typeof nothing {
    const students = this.#marks?.students ?? [];
    if (students.length === 0) return nothing;
    const open = (student: Student, exercise?: string) =>
      this.#dialog.open(student, this.#files ?? [], exercise);
    const showMore = (): void => {
      this.#shown += ROWS_AT_A_TIME;
      this.#host.requestUpdate();
    };
    return html`${renderTable(students.slice(0, this.#shown), open)}
      ${renderFlagged(students.filter(({ flags }) => flags.length > 0).slice(0, this.#shown))}
      ${
        students.length > this.#shown
          ? html`<p class="message actions">Each list shows its first ${this.#shown.toLocaleString("en")}. The CSV has all.
            <button class="small" @click=${showMore}>Show more</button></p>`
          : nothing
      }`;
  }

  #choose(rule: StudentRule): void {
    this.#rule = rule;
    this.markAgain();
  }

  async #save(): Promise<void> {
    const set = await this.#assignment.current();
    await this.#marked;
    if (set && this.#marks?.seed === set.seed) {
      download(BYTE_ORDER_MARK + this.#marks.csv, `SudokuMarks-${set.seed}.csv`);
    }
  }

  async #restore(): Promise<void> {
    const kept = await keptClass();
    if (!kept || this.#files || this.#unpacking.running) return;
    this.#files = kept.files;
    this.#rule = kept.rule;
    if (this.#assignment.isLinked) return this.markAgain();
    this.#assignment.threads = kept.threads;
    await this.#assignment.useSeed(kept.seed);
  }

  #forget(): void {
    this.#files = undefined;
    void keepClassFiles(undefined);
    this.markAgain();
  }

  /** What is found joins `others`. The last class stays if it is refused. */
  async #open(
    find: (signal: AbortSignal) => Promise<ClassFile[]>,
    others?: Handed[],
  ): Promise<void> {
    this.#problem = undefined;
    try {
      const files = await this.#unpacking.run(async (engine, job) =>
        engine.unpack(await find(job.signal), job),
      );
      if (!files) return;
      const [first] = files;
      if (files.length === 1 && first?.kind === "unreadable")
        throw new Error(`${first.path}: ${first.text}`);
      if (files.every(({ kind }) => kind === "folder"))
        throw new Error("There is no file in it, other than hidden ones.");
      const paths = new Set(files.map(({ path }) => path));
      this.#files = [...(others ?? []).filter(({ path }) => !paths.has(path)), ...files];
      this.#shown = ROWS_AT_A_TIME;
      this.#keeping = keepClassFiles(this.#files);
      this.#choose(others ? this.#rule : "auto");
      const replaced = others?.filter(({ path }) => paths.has(path)) ?? [];
      if (replaced[0]) {
        const names = replaced[0].path + (replaced.length > 1 ? " and more" : "");
        const count = counted(replaced.length, "earlier file");
        this.#problem = { message: `This replaced ${count} of the same name: ${names}.` };
      }
      await reveal(this.#host, ".drop");
      this.#isKept = await this.#keeping;
    } catch (error) {
      this.#problem = problemOf(error, () => this.#open(find, others));
    }
    this.#host.requestUpdate();
  }

  async #mark(): Promise<void> {
    const [files, student, { set, threads }] = [this.#files, this.#rule, this.#assignment];
    this.#marks = this.#problem = undefined;
    this.#marking.cancel();
    if (!files || !set) return;
    const { seed } = set;
    const kept = [this.#keeping, keepClassSettings({ rule: student, seed, threads })];
    try {
      const marks = await this.#marking.run(async (engine, job) => {
        const marks = await engine.markUnpacked(files, { seed, threads, student, ...job });
        // The marks on show are those that a reload brings back.
        await Promise.all(kept);
        return marks;
      });
      if (marks) this.#marks = { ...marks, seed };
    } catch (error) {
      this.#problem = problemOf(error, () => this.markAgain());
    }
    this.#host.requestUpdate();
  }
}
