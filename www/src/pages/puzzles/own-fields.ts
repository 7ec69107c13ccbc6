import { html, type TemplateResult } from "lit";
import { renderField } from "../../ui/form.ts";
import { renderPicker } from "../../ui/picker.ts";
import { OWN_LIMIT } from "./own.ts";

export function renderOwnFields(
  text: string,
  onType: (text: string) => void,
  onFiles: (files: File[]) => void,
): TemplateResult {
  return html`<div class="own">
    ${renderField(
      "Your puzzles",
      html`<textarea rows="5" wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off" required
        placeholder=${"Paste them here, in any\nlayout and size.\n0 or . is an empty cell."}
        .value=${text} @input=${(event: Event) => onType((event.target as HTMLTextAreaElement).value)}></textarea>`,
    )}
    <div class="actions">
      ${renderPicker("Open files", "files", onFiles)}
      <p class="note">Or drop them on the page. A worksheet takes ${OWN_LIMIT}.</p>
    </div>
  </div>`;
}
