import { css, html, nothing, type TemplateResult } from "lit";
import { onePress } from "../double-press.ts";
import { type Icon, icon } from "../icons.ts";

export interface Tool {
  icon?: Icon;
  label: string;
  /** What it does, where the label is too short to say. */
  meaning?: string;
  isOff?: boolean;
  isPressed?: boolean;
  isPrimary?: boolean;
  /** Whether it adds or takes away a tool, so that another slides under the finger. */
  shiftsTools?: boolean;
  /** `isPointed` is false for a press by key, whose focus must stay where it is. */
  act(isPointed: boolean): void;
}

export interface Pad {
  /** The digits go from 1 to this. */
  size: number;
  isOff: boolean;
  onDigit(value: number, isPointed: boolean): void;
  /** What a digit's button holds, if that is more than the digit. */
  faceOf?(value: number): unknown;
  tools: Tool[];
}

const MOST_IN_A_ROW = 9;

/** A number pad and a row of tools. A tool that is off keeps the focus, which a disabled button would drop. */
export function renderPad({ size, isOff, onDigit, faceOf, tools }: Pad): TemplateResult {
  const columns = Math.ceil(size / Math.ceil(size / MOST_IN_A_ROW));
  const digits = Array.from(
    { length: size },
    (_, less) => html`<button part="button" tabindex="-1" aria-disabled=${isOff || nothing}
      @click=${(event: MouseEvent) => onDigit(less + 1, event.detail > 0)}>${faceOf?.(less + 1) ?? less + 1}</button>`,
  );
  // A press leaves the focus in the grid, so that typing can go on.
  return html`<div class="pad" part="pad" @mousedown=${(event: Event) => event.preventDefault()}>
    ${size > 0 ? html`<div class="pad-digits" role="group" aria-label="Number pad" .style=${`--_columns: ${columns}`}>${digits}</div>` : nothing}
    <div class="pad-tools">${tools.map(renderTool)}</div>
  </div>`;
}

function renderTool(tool: Tool): TemplateResult {
  const press = (event: MouseEvent) => tool.isOff || tool.act(event.detail > 0);
  return html`<button part="button" class=${tool.isPrimary ? "primary" : ""} title=${tool.meaning ?? nothing}
    aria-disabled=${tool.isOff || nothing} aria-pressed=${tool.isPressed ?? nothing}
    @click=${tool.shiftsTools ? onePress(press) : press}>${tool.icon && icon(tool.icon)}${tool.label}</button>`;
}

export const padStyles = css`
  .pad { display: grid; gap: 0.35em; -webkit-user-select: none; user-select: none; }
  /* Without this, two quick taps zoom the page. */
  .pad button { justify-content: center; padding: 0; touch-action: manipulation; }
  .pad button:enabled:active { background: var(--_accent-tint); color: var(--_accent); }
  .pad-digits { display: grid; grid-template-columns: repeat(var(--_columns), minmax(0, 1fr)); gap: 3px; }
  .pad-digits button { min-height: 2.05em; color: var(--_accent); font-size: 1.65em; }
  .pad-tools { display: flex; gap: 3px; }
  .pad-tools button {
    flex: 1 1 0;
    flex-direction: column;
    gap: 0.25em;
    min-height: 48px;
    border-color: transparent;
    font-size: min(0.82em, 3.1cqi);
    line-height: 1.15;
    white-space: normal;
  }
  .pad-tools button:not(.primary, :active) { background: none; }
  .pad-tools .primary { flex-grow: 1.6; padding: 0 0.3em; font-size: min(0.92em, 3.2cqi); font-weight: 600; }
  .pad-tools .icon { width: 19px; height: 19px; stroke-width: 1.4; }
  .pad-tools button[aria-pressed="true"]:enabled { border-color: var(--_accent); background: var(--_accent-tint); color: var(--_accent); }
  @media print {
    .pad { display: none; }
  }
`;
