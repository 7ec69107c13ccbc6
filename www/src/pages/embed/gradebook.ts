import type { Grid, Validation } from "../../engine/index.ts";
import { decodeLink } from "../../site/link.ts";
import { encodeLink } from "../../site/link-writer.ts";
import { decodeCells, encodeCells, isPlain } from "../../ui/grids.ts";
import { enteredOf, type ValidatorPort, type WorkStore } from "../../validator/index.ts";
import { Session } from "./scorm.ts";

const STATUS = "cmi.core.lesson_status";
/** It holds 4,096 characters, which is enough for the link of a 36×36. */
const WORK = "cmi.suspend_data";
/** A variant's link may be longer, so only its cells are kept, after this. The package has the rules. */
const ENTRIES = "#v=2&entries=";
/** A commit can be a request that blocks the page, so it waits for a pause in the typing. */
const COMMIT_DELAY_MS = 1500;

/** Keeps an exercise's work with the course platform, and reports whether it is passed. */
export class Gradebook {
  /** Absent outside a platform, where the browser keeps the work. */
  readonly store?: WorkStore;
  readonly #validator: ValidatorPort;
  readonly #session = Session.start();
  #status = "";
  /** False when the platform only shows an attempt, or lets the student browse. */
  #isRecorded = false;
  /** What the platform has refused. It goes again with each later commit. */
  #refused?: Record<string, string>;
  #commitTimer?: number;

  constructor(validator: ValidatorPort) {
    this.#validator = validator;
    const session = this.#session;
    if (!session) return;
    this.store = { load: () => this.#load(), save: ({ grid }) => this.#save(grid) };
    this.#status = session.get(STATUS);
    this.#isRecorded = !["review", "browse"].includes(session.get("cmi.core.lesson_mode"));
    // A platform counts an attempt that ends with no status as completed, and resumes only a suspended one.
    if (!["passed", "failed"].includes(this.#status)) this.#status = "incomplete";
    this.#send({ [STATUS]: this.#status, "cmi.core.exit": "suspend" });
    validator.element.addEventListener("sudoku-result", (event) =>
      this.#report((event as CustomEvent<Validation>).detail),
    );
    addEventListener("pagehide", () => session.finish());
    // A phone may end a hidden page with no further event.
    document.addEventListener("visibilitychange", () => this.#commitTimer && this.#send({}));
  }

  /** For the student, in words. */
  get standing(): string {
    if (!this.#session) return "No gradebook is connected, so this result is not recorded.";
    if (!this.#isRecorded) return "This is a review or a preview, so nothing is recorded.";
    if (this.#refused)
      return "The gradebook did not take this. Check the network, and press Check.";
    return this.#status === "passed"
      ? "Recorded in the gradebook: passed."
      : "Not passed yet. Your work is kept with the course.";
  }

  /** A pass stands, whatever is done to the grid after it. A full grid that is wrong is a fail. */
  #report({ verdict, grid }: Validation): void {
    const isPassed = verdict === "valid" || this.#status === "passed";
    const isWrong = verdict === "invalid" && !grid.cells.includes(0);
    const status = isPassed ? "passed" : isWrong ? "failed" : this.#status;
    if (status === this.#status && !this.#refused) return;
    this.#status = status;
    const score = {
      "cmi.core.score.min": "0",
      "cmi.core.score.max": "100",
      "cmi.core.score.raw": isPassed ? "100" : "0",
    };
    this.#save(grid);
    this.#send({ [STATUS]: status, ...(status !== "incomplete" && score) });
  }

  #load(): ReturnType<WorkStore["load"]> {
    const stored = this.#session?.get(WORK) ?? "";
    const own = this.#validator.work.start?.grid;
    const cells = stored.startsWith(ENTRIES) && decodeCells(stored.slice(ENTRIES.length));
    if (own && cells) return { version: 2, ...enteredOf({ ...own, cells }) };
    try {
      const puzzle = decodeLink(stored)?.puzzle;
      return typeof puzzle === "object" ? { version: 1, ...enteredOf(puzzle) } : undefined;
    } catch {
      // Another package may have left it, in the same activity.
      return undefined;
    }
  }

  #save(grid: Grid | undefined): boolean {
    if (!grid || !this.#isRecorded) return true;
    clearTimeout(this.#commitTimer);
    this.#commitTimer = setTimeout(() => this.#send({}), COMMIT_DELAY_MS);
    const work = isPlain(grid) ? encodeLink({ puzzle: grid }) : ENTRIES + encodeCells(grid.cells);
    return this.#session?.set({ [WORK]: work }) ?? false;
  }

  #send(values: Record<string, string>): void {
    if (!this.#isRecorded) return;
    clearTimeout(this.#commitTimer);
    this.#commitTimer = undefined;
    const due = { ...this.#refused, ...values };
    this.#refused = this.#session?.set(due) && this.#session.commit() ? undefined : due;
    this.#validator.requestUpdate();
  }
}
