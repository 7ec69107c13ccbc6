/** A worksheet as it is printed: the puzzles' sheets, then those of the answers. */

import { html, nothing, type TemplateResult } from "lit";
import type { Grid } from "../../engine/index.ts";
import { variantOf } from "../../ui/board/late.ts";
import { renderBoard } from "../../ui/board/render.ts";
import { uncheckedIn } from "../../ui/variants.ts";
import type { Paper } from "./link.ts";
import { creditOf, nameOf } from "./puzzle-set.ts";
import { largestSize, scaleOf } from "./scales.ts";
import { FLAWS, type Studies } from "./studies.ts";

/** Each sheet has the indexes of its puzzles. */
export interface Plan {
  perSheet: number;
  puzzles: number[][];
  answersPerSheet: number;
  answers: number[][];
}

export function planSheets(studies: Studies, indexes: number[], paper: Paper): Plan {
  const scale = scaleOf(largestSize(studies.set.puzzles));
  const most = indexes.map((index) => mostPerSheet(studies.set.puzzles[index] as Grid));
  const { perSheet = Math.min(scale.perSheet, ...most) } = paper;
  const { answersPerSheet } = scale;
  const hasAnswers = paper.hasAnswers && indexes.some((index) => !studies.of(index)?.flaw);
  return {
    perSheet,
    puzzles: inGroups(indexes, perSheet),
    answersPerSheet,
    answers: hasAnswers ? inGroups(indexes, answersPerSheet) : [],
  };
}

/** A setter's prose takes much of a sheet, and a cage's sum is small. */
function mostPerSheet({ about, rules }: Grid): number {
  if (about?.prose) return 2;
  return rules?.some(({ kind }) => kind === "cage") ? 4 : 6;
}

/** `address` makes the same sheets again. */
export function renderSheets(studies: Studies, plan: Plan, address: string): TemplateResult {
  const { title, facts, recipe } = studies.set;
  // That of one's own puzzles holds them all, and that of a file on a disk tells of its owner.
  const link = recipe && address.replace(/^file:[^?#]*\//, "");
  const total = plan.puzzles.length + plan.answers.length;
  const renderSheet = (heading: string, number: number, places: TemplateResult) =>
    html`<article class="sheet inked">
      <header><h2>${heading}</h2><p>Sheet ${number} of ${total}</p></header>
      ${places}
      <footer><p>${[title, ...facts].join(" · ")}</p>${link ? html`<p>${link}</p>` : nothing}</footer>
    </article>`;
  const puzzles = plan.puzzles.map(
    (indexes) => html`<ul class="places" data-count=${plan.perSheet}>
      ${indexes.map((index) => html`<li>${renderPuzzle(studies, index)}</li>`)}
    </ul>${renderRules(studies, indexes)}`,
  );
  const answers = plan.answers.map(
    (indexes) => html`<div class="places" data-count=${plan.answersPerSheet}>
      ${indexes.map((index) => html`<div>${renderAnswer(studies, index)}</div>`)}
    </div>`,
  );
  return html`${[...puzzles, ...answers].map((places, at) => renderSheet(at < puzzles.length ? "Sudoku" : "Answers", at + 1, places))}`;
}

/** Puzzles that have the same words share a paragraph. */
function renderRules({ set }: Studies, indexes: number[]): TemplateResult | typeof nothing {
  const numbersByWords = new Map<string, number[]>();
  for (const index of indexes) {
    const grid = set.puzzles[index] as Grid;
    const credit = creditOf(grid);
    const parts = [
      credit && `${credit}.`,
      grid.about?.prose,
      grid.unchecked && grid.rules && "The rules as read:",
      ...(variantOf(grid)?.sentences ?? []),
      uncheckedIn(grid),
    ];
    const words = parts.filter(Boolean).join(" ");
    if (words) numbersByWords.set(words, [...(numbersByWords.get(words) ?? []), index + 1]);
  }
  if (numbersByWords.size === 0) return nothing;
  return html`<div class="printed-rules">${[...numbersByWords].map(
    ([words, numbers]) =>
      html`<p><b>Puzzle${numbers.length > 1 ? "s" : ""} ${numbers.join(", ")}.</b> ${words}</p>`,
  )}</div>`;
}

function renderPuzzle(studies: Studies, index: number): TemplateResult {
  const grid = studies.set.puzzles[index] as Grid;
  return renderFigure(index, studies.labelOf(index), renderBoard({ grid }));
}

function renderAnswer(studies: Studies, index: number): TemplateResult {
  const { answer, flaw } = studies.of(index) ?? {};
  if (!answer) {
    const why = flaw
      ? `${FLAWS[flaw]}, so no answer is given.`
      : "This was printed before its answer was found.";
    return renderFigure(index, undefined, html`<p class="no-answer">${why}</p>`);
  }
  const { cells } = studies.set.puzzles[index] as Grid;
  const givens = new Set([...cells.keys()].filter((cell) => cells[cell]));
  return renderFigure(index, studies.labelOf(index), renderBoard({ grid: answer, givens }));
}

function renderFigure(
  index: number,
  label: string | undefined,
  content: TemplateResult,
): TemplateResult {
  return html`<figure><figcaption><b>${nameOf(index)}</b> <span>${label}</span></figcaption>${content}</figure>`;
}

function inGroups(indexes: number[], size: number): number[][] {
  return Array.from({ length: Math.ceil(indexes.length / size) }, (_, group) =>
    indexes.slice(group * size, (group + 1) * size),
  );
}
