/** What the strip says of a hint. */

import { html, nothing, type TemplateResult } from "lit";
import type { Candidate, Step } from "../../engine/index.ts";
import { cellsNamed, listed } from "./game/names.ts";

export const STAGES = ["where", "technique", "drawn"] as const;

/** Hints are for this size only. */
const SIZE = 9;
/** The end of a longer text may be out of sight on a phone. */
const LONGEST_IN_VIEW = 100;

export function renderWrongEntries(text: string): TemplateResult {
  return html`<p><b class="problem">Mistake.</b> ${text}
    <span class="note">Pressing Apply erases each wrong entry.</span></p>`;
}

/** For a variant: its wrong entries, or else the cell that can be revealed. */
export function renderAnswer(mistakes: number[], cell: number, size: number): TemplateResult {
  if (mistakes.length > 0) {
    return renderWrongEntries(
      `${cellsNamed(mistakes, size)} ${mistakes.length > 1 ? "are" : "is"} wrong.`,
    );
  }
  return html`<p><b>No wrong entry.</b> Reveal fills in ${cellsNamed([cell], size)}, or any empty cell that you pick.
    <span class="note">Steps are explained only in a classic 9×9.</span></p>`;
}

/** Such marks may be a slip, or notes that were never meant to be complete. */
export function renderLackingMarks(text: string): TemplateResult {
  return html`<p><b>Only notes?</b> ${text}
    <span class="note">Pressing Apply replaces them with every possible digit.</span></p>`;
}

/** `notes` are the cells that the step counts as unmarked. */
export function renderStep(step: Step, stage: number, notes: number[]): TemplateResult {
  const [name, words] = [
    ["Where", step.look],
    [step.technique, step.meaning],
    [step.technique, step.text],
  ][stage] as [string, string];
  const lead = html`<span class="lead"><b>${name}</b> <span class="count">${stage + 1} of ${STAGES.length}</span></span>`;
  if (STAGES[stage] !== "drawn") return html`<p>${lead} ${words}</p>`;
  const replaced = notes.filter((cell) => step.eliminations.some((each) => each.cell === cell));
  const warning =
    replaced.length > 0
      ? html`<span class="note">Pressing Apply replaces your notes in ${cellsNamed(replaced, SIZE)}.</span>`
      : nothing;
  const told =
    words.length > LONGEST_IN_VIEW
      ? html`<p>${lead} <span class="outcome">${outcomeOf(step)}</span> ${warning}</p> <p>${words}</p>`
      : html`<p>${lead} ${words} ${warning}</p>`;
  return html`${told}
    ${step.links.length > 0 ? html`<p class="note">Solid arrow: then true. Dashed: then false.</p>` : nothing}`;
}

/** As "It removes 3 and 5 from r1c2; 7 from r1c3 and r1c4." */
function outcomeOf({ placements, eliminations }: Step): string {
  const deeds = [
    placements.length > 0 && `puts ${grouped(placements, "in")}`,
    eliminations.length > 0 && `removes ${grouped(eliminations, "from")}`,
  ];
  return `It ${deeds.filter(Boolean).join(", and ")}.`;
}

/** Digits that have the same cells share a phrase. */
function grouped(candidates: Candidate[], preposition: string): string {
  const digitsByCells = new Map<string, string[]>();
  for (const digit of new Set(candidates.map(({ value }) => value).sort((a, b) => a - b))) {
    const cells = candidates.filter(({ value }) => value === digit).map(({ cell }) => cell);
    const names = cellsNamed(cells, SIZE);
    digitsByCells.set(names, [...(digitsByCells.get(names) ?? []), `${digit}`]);
  }
  return [...digitsByCells]
    .map(([names, digits]) => `${listed(digits)} ${preposition} ${names}`)
    .join("; ");
}
