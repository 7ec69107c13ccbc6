import { html, type TemplateResult } from "lit";

/** The frame for a link. It has room for the timeline, and the report scrolls unless its host takes the height that it posts. */
export function renderEmbedCode(link: string): TemplateResult {
  const frame = Object.assign(document.createElement("iframe"), {
    src: link,
    title: "Race lab",
    width: "100%",
    height: "1400",
    allow: "cross-origin-isolated; clipboard-write",
    loading: "lazy",
  });
  frame.style.border = "0";
  return html`<label class="field embed"><span>Paste this into a course page</span>
    <textarea readonly rows="3" .value=${frame.outerHTML}
      @focus=${({ target }: Event) => (target as HTMLTextAreaElement).select()}></textarea></label>`;
}
