import { css, html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import type { RegionResult } from "../engine/index.ts";
import { icon } from "../ui/icons.ts";
import { capitalized } from "../ui/text.ts";

export const verdictWords = { valid: "valid", invalid: "invalid", incomplete: "unfinished" };

/** Each region's result, as a listbox: one Tab stop, with arrow keys inside. */
export class RegionList {
  readonly #host: ReactiveControllerHost;
  #pointed?: number;
  #focused?: number;
  #tabStop = 0;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  /** The region that is pointed at, or else has the focus. */
  lit(regions: RegionResult[]): RegionResult | undefined {
    const index = this.#pointed ?? this.#focused;
    return index === undefined ? undefined : regions[index];
  }

  /** `rules` is the list of a variant's. */
  render(regions: RegionResult[], rules: unknown): TemplateResult {
    if (this.#tabStop >= regions.length) this.#tabStop = 0;
    // A removed option may never report that the pointer or the focus left it.
    if (regions.length === 0) this.#pointed = this.#focused = undefined;
    const validCount = regions.filter((region) => region.verdict === "valid").length;
    return html`<div class="panel regions" part="panel regions">${rules}
      <div class="panel-head">
        <h2>Regions</h2>
        <p class="note">${regions.length > 0 ? `${validCount} of ${regions.length} valid` : nothing}</p>
      </div>
      ${
        regions.length > 0
          ? this.#renderListbox(regions)
          : html`<p class="placeholder">Each column, row and subgrid gets its result here.</p>`
      }
    </div>`;
  }

  #renderListbox(regions: RegionResult[]): TemplateResult {
    const lit = this.lit(regions);
    // A jigsaw has no subgrids.
    const kinds = [...new Set(regions.map(({ kind }) => kind))];
    return html`<div role="listbox" aria-label="Regions" @keydown=${this.#onKeyDown} @pointerleave=${() => this.#point(undefined)}>
      ${kinds.map(
        (kind) => html`<div role="group" aria-label="${capitalized(kind)}s">
          ${regions.map((region, index) => (region.kind === kind ? this.#renderOption(region, index, region === lit) : nothing))}
        </div>`,
      )}
    </div>`;
  }

  #renderOption(
    { kind, number, verdict, detail }: RegionResult,
    index: number,
    isLit: boolean,
  ): TemplateResult {
    const name = `${capitalized(kind)} ${number}${detail && ":"}`;
    const spoken = detail
      ? `${name} ${detail} (${verdictWords[verdict]})`
      : `${name} (${verdictWords[verdict]})`;
    return html`<div role="option" class=${verdict} part="region" aria-label=${spoken} aria-selected=${isLit}
      tabindex=${index === this.#tabStop ? 0 : -1} @pointermove=${() => this.#point(index)}
      @focus=${() => this.#focus(index)} @blur=${() => this.#focus(undefined)}>
      ${icon(verdict)}<span><span class="name">${name}</span> <span class="detail">${detail}</span></span>
    </div>`;
  }

  #point(index: number | undefined): void {
    if (index === this.#pointed) return;
    this.#pointed = index;
    this.#host.requestUpdate();
  }

  #focus(index: number | undefined): void {
    this.#focused = index;
    if (index !== undefined) {
      this.#tabStop = index;
      // The keyboard wins over a pointer that merely rests on the list.
      this.#pointed = undefined;
    }
    this.#host.requestUpdate();
  }

  #onKeyDown = (event: KeyboardEvent): void => {
    const listbox = event.currentTarget as Element;
    const options = listbox.querySelectorAll<HTMLElement>('[role="option"]');
    const perKind = options.length / listbox.children.length;
    const destinations: Record<string, number> = {
      ArrowUp: this.#tabStop - 1,
      ArrowDown: this.#tabStop + 1,
      ArrowLeft: this.#tabStop - perKind,
      ArrowRight: this.#tabStop + perKind,
      Home: 0,
      End: options.length - 1,
    };
    const destination = destinations[event.key];
    if (destination === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    options[destination]?.focus();
  };
}

export const regionStyles = css`
  .regions { container-type: inline-size; }
  .regions .panel-head { padding-right: 1em; }
  [role="listbox"] {
    display: grid;
    grid: auto / auto-flow minmax(0, 1fr);
    gap: 0.4em;
    padding: 0.5em;
  }
  [role="option"] {
    display: flex;
    gap: 0.5em;
    margin: 1px 0;
    padding: 0.22em 0.5em;
    border-radius: calc(var(--_radius) * 0.5);
    cursor: pointer;
  }
  [role="option"] .icon { margin-top: 0.18em; color: var(--_muted); }
  [role="option"].valid .icon { color: var(--_valid); }
  [role="option"].invalid { background: var(--_invalid-tint); }
  [role="option"].invalid * { color: var(--_invalid); }
  [role="option"].invalid .name { font-weight: 600; }
  [role="option"][aria-selected="true"] { outline: 2px solid var(--_accent); outline-offset: -1px; }
  [role="option"][aria-selected="true"]:not(.invalid) { background: var(--_accent-tint); }
  .name { white-space: nowrap; }
  .detail { display: inline-block; color: var(--_muted); }

  @container (max-width: 32em) {
    [role="listbox"] { gap: 0.1em; padding: 0.3em; font-size: 0.9em; }
    [role="option"] { gap: 0.2em; padding: 0.3em 0.2em; }
  }
  @media (pointer: coarse) {
    [role="option"] { padding-block: 0.55em; }
  }
`;
