import {
  css,
  html,
  nothing,
  type ReactiveController,
  type ReactiveControllerHost,
  type TemplateResult,
} from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import type { RegionResult, RuleResult, Validation } from "../engine/index.ts";
import { icon } from "../ui/icons.ts";
import { rangeAt } from "../ui/text.ts";
import { copyText, download } from "../ui/transfer.ts";

type Lit = RegionResult | RuleResult;

/** As many as fit beside the grid on a laptop. The box scrolls through the rest, and shows whole lines. */
const MOST_LINES = 28;
const LINE_PX = 18;

/** The thread report exactly as the engine wrote it, with the line of the lit region or rule marked. */
export class ReportPanel implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  readonly #box = createRef<HTMLElement>();
  #report = "";
  #notice = "";
  #showsAll = false;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  render(validation: Validation | undefined, lit: Lit | undefined): TemplateResult {
    const report = validation?.report ?? "";
    if (report !== this.#report) this.#notice = "";
    this.#report = report;
    return html`<div class="panel report" part="panel report">
      <div class="panel-head">
        <h2>Thread report</h2>
        <span class="note" aria-live="polite">${this.#notice}</span>
        <button class="small" part="button" ?disabled=${!report} @click=${this.#copy}>Copy</button>
        <button class="small" part="button" ?disabled=${!report} @click=${this.#download}>Download</button>
      </div>
      ${validation?.regions.some(({ verdict }) => verdict === "incomplete") || validation?.grid.unchecked ? html`<p class="note why">The assignment's report knows only "valid" and "invalid". So ${validation.grid.unchecked && "a grid with a rule unchecked or "}a region with an empty cell reads "invalid" here, even if it breaks no rule.</p>` : nothing}
      ${validation ? this.#renderText(validation, lit) : html`<p class="placeholder">Each thread logs its line here.</p>`}
    </div>`;
  }

  /** Brings the marked line into view. `scrollIntoView` would move the page as well, from under the pointer. */
  hostUpdated(): void {
    const box = this.#box.value;
    const line = box?.querySelector("mark");
    if (!box || !line) return;
    const top = line.offsetTop - box.scrollTop;
    if (top < 0 || top + line.offsetHeight > box.clientHeight)
      box.scrollTop = (Math.round(line.offsetTop / LINE_PX) - MOST_LINES / 2) * LINE_PX;
  }

  #renderText(validation: Validation, lit: Lit | undefined): TemplateResult {
    const [before, line, after] = splitAtLine(validation, lit);
    const lines = validation.report.trimEnd().split("\n").length;
    const marked = line ? html`<mark>${line}</mark>` : nothing;
    return html`<pre ${ref(this.#box)} tabindex="0" role="group" aria-label="Thread report"
      class=${this.#showsAll ? "all" : ""}>${before}${marked}${after}</pre>
      ${lines > MOST_LINES ? html`<button class="small more" part="button" aria-expanded=${this.#showsAll} @click=${this.#toggleAll}>All ${lines} lines${icon("expand")}</button>` : nothing}`;
  }

  #toggleAll = (): void => {
    this.#showsAll = !this.#showsAll;
    this.#host.requestUpdate();
  };

  #copy = async (): Promise<void> => {
    const copied = await copyText(this.#report);
    const box = this.#box.value;
    if (!copied && box) {
      box.focus();
      getSelection()?.setBaseAndExtent(box, 0, box, box.childNodes.length);
    }
    this.#notice = copied ? "Copied" : "Selected: copy it yourself";
    this.#host.requestUpdate();
  };

  #download = (): void => download(this.#report, "SudokuReport.txt");
}

/**
 * A report has the grid's rows, a line for each region and rule in the order of finishing, and then
 * a summary of each. `finishingOrder` leaves the rules out, so a variant's mark goes in the summary.
 */
function splitAtLine(
  { report, grid, regions, rules, finishingOrder }: Validation,
  lit: Lit | undefined,
): [before: string, line?: string, after?: string] {
  if (!lit) return [report];
  const all = [...regions, ...(rules ?? [])];
  const at = all.indexOf(lit);
  const line = grid.size + (rules ? all.length + at : finishingOrder.indexOf(at)) + 1;
  const [start, end] = rangeAt(report, line);
  return [report.slice(0, start), report.slice(start, end), report.slice(end)];
}

export const reportStyles = css`
  pre {
    position: relative;
    margin: 0.8em 0;
    padding: 0 1.15em;
    max-height: ${MOST_LINES * LINE_PX}px;
    overflow: auto;
    font: 12px / ${LINE_PX}px var(--_mono);
    tab-size: 3;
    /* The word that matters ends the line, so it must not be scrolled out of sight. */
    white-space: pre-wrap;
  }
  pre.all { max-height: none; }
  .more { align-self: center; margin-bottom: 0.8em; }
  .why { padding: 0.6em 1em; border-bottom: 1px solid var(--_border); }
  mark {
    border-radius: 2px;
    outline: 2px solid var(--_accent);
    outline-offset: 1px;
    background: var(--_accent-tint);
    color: inherit;
    font-weight: 700;
  }

  @container (max-width: 26em) {
    pre { padding: 0 0.8em; font-size: clamp(9px, 2.9cqi, 12px); }
  }
`;
