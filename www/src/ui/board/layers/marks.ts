import { nothing, svg, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import { type Board, type CellMark, looksOf } from "../board.ts";
import { type Candidate, layOutCandidates } from "../candidates.ts";
import { CELL, cornerOf } from "../geometry.ts";
import type { Variant } from "../variant/variant.ts";

const MIDDLE = CELL / 2;
/** Keeps the candidates clear of the lines and of a highlight's outline. */
const PADDING = 7;

export function drawMarks(board: Board, variant?: Variant): unknown {
  const { size } = board.grid;
  return repeat(
    board.marks ?? [],
    ([cell]) => cell,
    ([cell, mark]) => {
      const { x, y } = cornerOf(cell, size);
      return svg`<g data-look=${looksOf(board, cell) ?? nothing} data-room=${variant?.rooms[cell] ?? nothing} transform="translate(${x} ${y})">${drawMark(mark, size)}</g>`;
    },
  );
}

/** Whether `drawMark` has anything to draw. A hint belongs to the digits. */
export function isDrawn({ look, candidates }: CellMark): boolean {
  return Boolean(look ?? candidates);
}

/** One cell's ring and candidates, measured from its own corner. */
export function drawMark(mark: CellMark, size: number): unknown {
  const { look, candidates, struck } = mark;
  return guard(
    [look, candidates, struck, size],
    () => svg`${look && drawRing(look)}${drawCandidates(mark, size)}`,
  );
}

function drawRing(look: CellMark["look"]): TemplateResult {
  return look === "differs"
    ? svg`<rect class="board-ring" x="11" y="11" width="78" height="78" rx="9"></rect>`
    : svg`<circle class="board-ring" cx=${MIDDLE} cy=${MIDDLE} r="37"></circle>`;
}

function drawCandidates(mark: CellMark, size: number): TemplateResult | TemplateResult[] {
  const shown = layOutCandidates(mark, size);
  if (typeof shown !== "string") return shown.map(drawCandidate);
  return svg`<text class=${mark.candidates?.length ? "board-count" : nothing} x=${MIDDLE} y=${MIDDLE}>${shown}</text>`;
}

/** A candidate's `across` or `down`, measured from its cell's corner. */
export function inCell(share: number): number {
  return Math.round(PADDING + share * (CELL - 2 * PADDING));
}

function drawCandidate({ value, struck, across, down }: Candidate): TemplateResult {
  const [x, y] = [inCell(across), inCell(down)];
  const text = svg`<text class="board-candidate" x=${x} y=${y}>${value}</text>`;
  if (!struck) return text;
  const width = value > 9 ? 42 : 27;
  return svg`<rect class="board-struck" x=${x - width / 2} y=${y - 14} width=${width} height="28" rx="5"></rect>${text}`;
}
