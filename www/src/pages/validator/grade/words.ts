import { html, type TemplateResult } from "lit";
import type { Grade, Step } from "../../../engine/index.ts";
import { capitalized, cellName } from "../../../ui/text.ts";

/** The rest are only counted. All can be marked on the grid. */
const MOST_NAMED_CLUES = 6;

export function ratingOf({ rating, above }: Grade): string {
  return `${above ? "above " : ""}${rating.toFixed(1)}`;
}

export function describeSymmetries(symmetries: string[]): string {
  return capitalized(symmetries.join(", ") || "none");
}

export function describeSpares(cells: number[]): string {
  if (cells.length === 0) return "None: it is minimal.";
  const names = cells.map((cell) => cellName(cell, 9));
  if (cells.length === 1) return `${names[0]} could be dropped.`;
  const which = cells.length > MOST_NAMED_CLUES ? cells.length : names.join(", ");
  return `Any one of ${which} could be dropped.`;
}

export function renderPath(steps: Step[]): TemplateResult {
  return html`<ol tabindex="0" aria-label="Steps">
    ${steps.map(
      ({ technique, rating, text }) =>
        html`<li><b>${capitalized(technique)}</b> <span class="note">${rating.toFixed(1)}</span><br>${text}</li>`,
    )}
  </ol>`;
}
