import { html, type TemplateResult } from "lit";
import { type IconName, icon } from "../../../ui/icons.ts";
import { capitalized } from "../../../ui/text.ts";

/** How each result looks, in the order of the totals. Any other result is shown too, plainly. */
const LOOKS: Record<string, { icon: IconName; tone: "good" | "bad" | "plain"; label?: string }> = {
  valid: { icon: "valid", tone: "good" },
  invalid: { icon: "invalid", tone: "bad" },
  incomplete: { icon: "incomplete", tone: "plain" },
  one: { icon: "valid", tone: "good", label: "One solution" },
  "at-least-one": { icon: "valid", tone: "good", label: "At least one" },
  easy: { icon: "bars1", tone: "plain" },
  medium: { icon: "bars2", tone: "plain" },
  hard: { icon: "bars3", tone: "plain" },
  diabolical: { icon: "bars4", tone: "plain" },
  many: { icon: "many", tone: "bad", label: "Many" },
  none: { icon: "invalid", tone: "bad", label: "No solution" },
  unreadable: { icon: "failed", tone: "bad" },
};

export function resultsIn(counts: Record<string, number>): string[] {
  return [...new Set([...Object.keys(LOOKS), ...Object.keys(counts)])].filter(
    (result) => result in counts,
  );
}

/** An unfinished puzzle has broken no rule, so it is not one. */
export function isFailure(result: string): boolean {
  return LOOKS[result]?.tone === "bad";
}

export function renderResult(result: string): TemplateResult {
  const look = LOOKS[result];
  return html`<span class="result ${look?.tone}">${look && icon(look.icon)}${look?.label ?? capitalized(result)}</span>`;
}
