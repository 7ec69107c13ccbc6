/** A game, its selection and its hint, as the editor draws them. */

import { html, nothing, type TemplateResult } from "lit";
import type { Candidate, Step } from "../../../engine/index.ts";
import type { CellMark } from "../../../ui/board/board.ts";
import type { Dress } from "../../../ui/board/editor.ts";
import { viewBoxOf } from "../../../ui/board/geometry.ts";
import { drawChain } from "../../../ui/board/layers/chains.ts";
import { drawFence, type Paint, renderPaint } from "../../../ui/board/layers/paint.ts";
import { isVariant } from "../../../ui/variants.ts";
import type { Game } from "../game/game.ts";
import type { Settings } from "../saving/settings.ts";
import type { Desk } from "./desk.ts";
import { contentsOf, hintedAt } from "./words.ts";

/** On a phone, a larger board may scroll. */
const LARGEST_THAT_FITS = 12;

interface Look {
  mark: CellMark;
  paint: Paint;
}

export function renderPicture(game: Game, desk: Desk, settings: Settings): TemplateResult {
  const { grid } = game.survey;
  const { size, cells } = grid;
  const { editor, selection } = desk;
  const { shown } = desk.hints;
  const { step, mistakes, notes } = shown;
  // Marks that lack the right digit may be no fault, so they are not red.
  const area = shown.area ?? mistakes?.filter((cell) => game.survey.isEmpty(cell)) ?? [];
  const breaches = mistakes ? [] : desk.breaches.found;
  const breaking = new Set(
    breaches.flatMap(({ clashes }) => clashes).filter((cell) => game.position[cell]?.value),
  );
  const looks = cells.map((_, cell) => {
    const look = step ? lookInStep(game, cell, step, notes) : lookInPlay(game, cell, desk);
    const isWrong = mistakes
      ? mistakes.includes(cell) && !game.survey.isEmpty(cell)
      : (settings.has("clashes") && game.survey.clashes(cell)) || breaking.has(cell);
    if (isWrong) look.mark.look = "clash";
    if (area.includes(cell)) look.paint.ground ??= "hint";
    return look;
  });
  const dresses = looks.map(({ mark, paint }, cell): Dress => {
    const words = [
      ...contentsOf(game, cell, settings),
      ...(breaking.has(cell) ? ["breaks a rule"] : []),
      ...hintedAt(game, shown, cell),
    ];
    return {
      words: words.map((each) => `, ${each}`).join(""),
      isSelected: !game.isSolved && selection.cells.has(cell),
      under: renderPaint(paint, mark, size),
    };
  });
  const over = html`<svg class="board-overlay" viewBox=${viewBoxOf(size)} aria-hidden="true">
    ${drawFence(new Set(area), size, "hint")}
    ${drawFence(selection.cells.size > 1 || selection.gathers ? selection.cells : new Set(), size, "selected")}
    ${drawChain(step?.links ?? [], size)}
  </svg>`;
  const board = {
    grid,
    givens: new Set([...cells.keys()].filter((cell) => game.givens.cells[cell])),
    marks: new Map(looks.map(({ mark }, cell) => [cell, mark])),
    // A rule of the whole grid would light every cell.
    highlights: breaches
      .filter((rule) => rule.cells.length < cells.length)
      .map((rule) => ({ cells: rule.cells, look: "failed" as const })),
  };
  const drawn = editor.render(board, { readonly: game.isSolved, dresses, over });
  return html`<div ?data-hinted=${area.length > 0 || step !== undefined} ?data-two-digits=${size > 9} ?data-scrolls=${size > LARGEST_THAT_FITS}
    >${selection.render(size, drawn)}${desk.hints.action !== "Hint" && !isVariant(grid) ? renderRulers(size) : nothing}</div>`;
}

/** A hint names rows and columns by number. */
function renderRulers(size: number): TemplateResult[] {
  const numbers = Array.from({ length: size }, (_, less) => html`<span>${less + 1}</span>`);
  return ["across", "down"].map(
    (way) => html`<div class="ruler ${way}" aria-hidden="true">${numbers}</div>`,
  );
}

function lookInPlay({ survey, position, isSolved }: Game, cell: number, desk: Desk): Look {
  const marks = survey.marks(cell, desk.cleans);
  const { colour, markColours } = position[cell] ?? {};
  const litAs = (value?: number) => (value && value === desk.lit && !isSolved ? "lit" : undefined);
  return {
    mark: { candidates: marks.length > 0 ? marks : undefined },
    paint: {
      ground: colour,
      digit: litAs(survey.grid.cells[cell]),
      candidate: (value) => markColours?.[value] ?? litAs(value),
    },
  };
}

/** Whether a step can be seen from the digits alone. */
function isSingle({ placements, eliminations, pattern, links }: Step): boolean {
  const isPlaced = ({ cell }: Candidate) => placements.some((each) => each.cell === cell);
  return eliminations.length + links.length === 0 && pattern.length <= 1 && pattern.every(isPlaced);
}

/** The player's colours give way. A pattern also rests on where a digit cannot go, so all candidates show. */
function lookInStep({ survey }: Game, cell: number, step: Step, notes?: number[]): Look {
  const here = (candidates: Candidate[]) =>
    candidates.filter((each) => each.cell === cell).map(({ value }) => value);
  const [placed, struck] = [here(step.placements), here(step.eliminations)];
  const used = here([...step.pattern, ...step.links.flatMap(({ from, to }) => [from, to])]);
  const isPlain = isSingle(step);
  const isPart = step.cells.includes(cell) || placed.length > 0;
  const isReason = isPart && !survey.isEmpty(cell);
  const shown =
    survey.isEmpty(cell) && !isPlain ? survey.candidates(cell, notes) : survey.marks(cell, true);
  const candidates = shown.filter((value) => !struck.includes(value));
  return {
    mark:
      isPlain && placed.length > 0
        ? { hint: placed[0] }
        : { candidates: shown.length > 0 ? candidates : undefined, struck },
    paint: {
      ground: isPart ? "hint" : undefined,
      digit: isPlain && placed.length > 0 ? "placed" : isReason ? "used" : undefined,
      candidate: (value) =>
        placed.includes(value) ? "placed" : used.includes(value) ? "used" : undefined,
    },
  };
}
