import type { ReactiveControllerHost } from "lit";
import { hasCode, messageOf } from "../../../engine/errors.ts";
import type { Batch, BatchRow } from "../../../engine/index.ts";
import type { RowText } from "../../../engine/jobs/batch/pieces.ts";
import { detailsOf } from "../../../engine/jobs/batch/results.ts";
import { sharedEngine } from "../../../ui/shared-engine.ts";
import { isTooLarge } from "../../../ui/transfer.ts";
import type { OpenRow, Outcome, ValidatorPort } from "../../../validator/index.ts";

/**
 * Opens the rows of one batch in the validator. Which row is open is not kept here: it is read from
 * the verdict on show, so the two cannot disagree.
 */
export class RowOpener {
  /** Why the last row that was picked did not open. */
  problem?: string;
  readonly #host: ReactiveControllerHost;
  readonly #validator: ValidatorPort;
  readonly #batch: Batch;
  readonly #onHandOver: () => void;
  readonly #handedOver = new WeakMap<OpenRow, BatchRow>();
  /** The latest pick, until its text has come. */
  #pick?: { row?: BatchRow };
  /** The row last handed over, and the verdict that its own will replace. */
  #awaited?: { row: BatchRow; after: Outcome };

  constructor(
    host: ReactiveControllerHost,
    validator: ValidatorPort,
    batch: Batch,
    onHandOver: () => void,
  ) {
    this.#host = host;
    this.#validator = validator;
    this.#batch = batch;
    this.#onHandOver = onHandOver;
  }

  /** The row that the verdict is about. */
  get shown(): BatchRow | undefined {
    const { outcomeRow } = this.#validator.state;
    return outcomeRow && this.#handedOver.get(outcomeRow);
  }

  /** In full, since the table cuts long cells short. */
  describe(): string | undefined {
    const { shown } = this;
    const isAwaited = this.#awaited?.after === this.#validator.state.outcome;
    const opening = this.#pick?.row ?? (isAwaited ? this.#awaited?.row : undefined);
    if (opening) return `Opening ${nameOf(opening)}…`;
    if (!shown) return undefined;
    if (!this.#validator.state.outcomeRow?.edited)
      return `Open below: ${nameOf(shown)}. ${shown.detail}`;
    return `Edited below: ${nameOf(shown)}. The table has its result from before the edit.`;
  }

  /** The row may be still on its way. A later pick, or anything typed meanwhile, overtakes it. */
  async open(picked: BatchRow | Promise<BatchRow>): Promise<void> {
    const { inputCount } = this.#validator.state;
    const pick: { row?: BatchRow } = {};
    [this.#pick, this.problem] = [pick, undefined];
    try {
      const row = await picked;
      pick.row = row;
      this.#host.requestUpdate();
      const text = await this.#textOf(row);
      if (pick === this.#pick && inputCount === this.#validator.state.inputCount) {
        this.#handOver(row, text);
      }
    } catch (error) {
      const name = pick.row ? nameOf(pick.row) : "the row";
      if (pick === this.#pick) this.problem = `Could not open ${name}. ${messageOf(error)}`;
    }
    if (pick === this.#pick) this.cancel();
  }

  cancel(): void {
    this.#pick = undefined;
    this.#host.requestUpdate();
  }

  async #textOf(row: BatchRow): Promise<RowText> {
    const reading = detailsOf(this.#batch).textOf(row.index);
    if (row.result === "unreadable") {
      // Its error is all that a picture, or an enormous line, has to show.
      const { text } = await reading.catch(() => ({ text: "" }));
      return { text: isTooLarge(text) ? "" : text };
    }
    const { text, givens } = await reading;
    if (!isTooLarge(text)) return { text, givens };
    // The only puzzle of a file comes with all that is around it.
    const { format } = await sharedEngine.get();
    const bare = await format(text, "pretty").catch((error) => {
      if (hasCode(error, "unsupported-rules")) return format(text, "json");
      throw error;
    });
    return { text: bare, givens };
  }

  #handOver(row: BatchRow, { text, givens }: RowText): void {
    const error = row.result === "unreadable" ? row.detail : undefined;
    const open: OpenRow = { name: nameOf(row), givens, error };
    this.#handedOver.set(open, row);
    this.#awaited = { row, after: this.#validator.state.outcome };
    this.#onHandOver();
    this.#validator.openRow({ text, edits: [], row: open });
    this.#validator.scrollToVerdict();
  }
}

function nameOf({ file, line }: BatchRow): string {
  return line ? `${file}, line ${line.toLocaleString("en")}` : file;
}
