/** A row of a batch, open in the validator. */

import { html, nothing, type TemplateResult } from "lit";
import { messageOf } from "../engine/errors.ts";
import { type Engine, SudokuError } from "../engine/index.ts";

/** What the batch knew of the row, and its text alone does not say. */
export interface OpenRow {
  /** Its file and line. */
  name: string;
  /** The puzzle that the text is a solution of. */
  givens?: string;
  /** Why the row is unreadable. Out of its file, the text might pass for some other puzzle. */
  error?: string;
  edited?: boolean;
}

/** The row's own error. It has its code and its place in the text only if the text alone fails in the same way. */
export async function errorOfRow(engine: Engine, text: string, message: string): Promise<unknown> {
  const fresh = await engine.parse(text).then(
    () => undefined,
    (error) => error,
  );
  const isSame = messageOf(fresh) === message && (fresh.line || fresh.code === "unknown-rule");
  return isSame ? fresh : new SudokuError("unreadable", message);
}

export function renderRowName(row: OpenRow | undefined): TemplateResult | typeof nothing {
  if (!row) return nothing;
  return html`<p class="note">${row.name}${row.edited ? ", edited" : ""}${row.givens ? ", against its puzzle" : ""}</p> `;
}
