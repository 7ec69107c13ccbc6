import { html, LitElement, nothing, type TemplateResult } from "lit";
import { messageOf } from "../../../engine/errors.ts";
import type { Link } from "../../../site/link.ts";
import { encodeLink } from "../../../site/link-writer.ts";
import { addressOf, isOneFile } from "../../../site/page-address.ts";
import { toolStyles } from "../../../ui/tool.styles.ts";
import { copyText } from "../../../ui/transfer.ts";
import type { ValidatorPort } from "../../../validator/index.ts";
import { Embedding } from "./embedding.ts";
import { dialogStyles } from "./share-dialog.styles.ts";
import { linkOf } from "./shared-puzzle.ts";

export type View = "link" | "embed";

const LOOPBACK = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** The dialog behind Share and Embed. */
export class ShareDialog extends LitElement {
  static override styles = [toolStyles, dialogStyles];

  readonly #validator: ValidatorPort;
  readonly #embedding = new Embedding(this, (...parts) => this.#renderSnippet(...parts));
  #view?: View;
  #link?: Link;
  /** Why no link can hold the puzzle. */
  #refusal?: string;
  #notice = "";

  constructor(validator: ValidatorPort) {
    super();
    this.#validator = validator;
  }

  async open(view: View): Promise<void> {
    this.#view = view;
    const link = linkOf(this.#validator);
    this.#refusal = link && refusalOf(link);
    this.#link = this.#refusal ? undefined : link;
    this.#notice = "";
    if (view === "embed" && this.#link)
      this.#embedding.begin(this.#link, this.#validator.state.givens);
    this.requestUpdate();
    await this.updateComplete;
    const dialog = this.renderRoot.querySelector("dialog");
    if (!dialog?.open) dialog?.showModal();
  }

  override render(): TemplateResult {
    const isEmbed = this.#view === "embed";
    return html`<dialog class=${isEmbed && this.#link ? "embed" : ""} aria-labelledby="title" @close=${this.#onClose}>
      <form class="panel-head" method="dialog">
        <h2 id="title">${isEmbed ? "Embed" : "Share"} this puzzle</h2>
        <span class="note" aria-live="polite">${this.#notice}</span>
        <button class="small">Close</button>
      </form>
      <div class="body">${this.#view && this.#renderBody()}</div>
    </dialog>`;
  }

  #renderBody(): TemplateResult {
    const link = this.#link;
    if (this.#refusal) return html`<p>${this.#refusal}</p>`;
    if (!link) {
      const isBatch = this.#validator.state.outcome.state === "aside";
      return html`<p>There is no puzzle to pass on: ${isBatch ? "pick a row of the batch first" : "the last file or link was refused. Go back to your puzzle, or open another"}.</p>`;
    }
    if (this.#view === "embed") {
      return this.#embedding.render(renderReach("The frame and the tag work"));
    }
    const hint = `The puzzle travels inside the link${link.givens ? ", with its givens and your entries" : ""}. Nothing is uploaded.`;
    return html`${renderReach("This works")}
      ${typeof link.puzzle === "string" && link.puzzle.trim() ? html`<p class="warning">This text was not read as a puzzle. The link has the text as it is.</p>` : nothing}
      ${this.#renderSnippet("Link", hint, addressOf("index.html", encodeLink(link)), 4)}`;
  }

  #renderSnippet(
    name: string,
    hint: string,
    text: string | undefined,
    rows: number,
  ): TemplateResult {
    return html`<div class="way">
      <div><h3><label for=${name}>${name}</label></h3><p class="note">${hint}</p></div>
      <button class="small" aria-label="Copy ${name.toLowerCase()}" ?disabled=${!text} @click=${() => this.#copy(name)}>Copy</button>
      ${text ? html`<textarea id=${name} readonly rows=${rows} .value=${text}></textarea>` : nothing}
    </div>`;
  }

  async #copy(name: string): Promise<void> {
    const box = this.renderRoot.querySelector<HTMLTextAreaElement>(`#${name}`);
    box?.select();
    this.#notice = (await copyText(box?.value ?? "")) ? "Copied" : "Selected: copy it yourself";
    this.requestUpdate();
  }

  readonly #onClose = (event: Event): void => {
    // The event comes late, and the dialog may be open again by then.
    if ((event.target as HTMLDialogElement).open) return;
    this.#view = undefined;
    this.#embedding.end();
    this.requestUpdate();
  };
}

function refusalOf(link: Link): string | undefined {
  try {
    encodeLink(link);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

/** A warning, if nobody else can reach this address. */
function renderReach(subject: string): TemplateResult | typeof nothing {
  const isLocal = location.protocol === "file:" || LOOPBACK.test(location.hostname);
  if (!isLocal) return nothing;
  const cure = isOneFile
    ? "To give the puzzle to others, take the HTML file under Embed."
    : "Publish the site, and copy from there.";
  return html`<p class="warning"><b>${subject} only on this computer.</b> Nobody else can reach ${location.host || "this file"}. ${cure}</p>`;
}

customElements.define("share-dialog", ShareDialog);
