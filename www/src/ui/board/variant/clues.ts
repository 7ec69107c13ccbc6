/** The rules that are drawn between cells, or outside the grid. */

import { nothing, svg, type TemplateResult } from "lit";
import type { Rule } from "../../../engine/index.ts";
import { CELL, centreOf, type Point } from "../geometry.ts";
import { headAt, through } from "./lines.ts";
import type { Draw, Sketch } from "./sketch.ts";

/** How far a clue's middle is from that of its first cell, and from a clue before it in the same place. */
const OUTSIDE = 84;
const FURTHER = 58;
const CLUE_RADIUS = 30;

function dots(colour: string, usual: number): Draw {
  return (rules, sketch) =>
    rules.map(({ cells, value = usual }) => {
      const { x, y } = placeBetween(cells, sketch);
      const hasNumber = value !== usual;
      if (hasNumber) sketch.crowd(cells);
      return svg`<g class="board-dot" data-colour=${colour}><circle cx=${x} cy=${y} r=${hasNumber ? 16 : 11}></circle>
        ${hasNumber ? svg`<text x=${x} y=${y}>${value}</text>` : nothing}</g>`;
    });
}

export const drawWhiteDots = dots("white", 1);
export const drawBlackDots = dots("black", 2);

export const drawXVs: Draw = (rules, sketch) =>
  rules.map(({ cells, sum }) => {
    const { x, y } = placeBetween(cells, sketch);
    sketch.crowd(cells);
    return svg`<g class="board-xv"><circle cx=${x} cy=${y} r="15"></circle>
      <text x=${x} y=${y}>${sum === 10 ? "X" : sum === 5 ? "V" : sum}</text></g>`;
  });

export const drawQuadruples: Draw = (rules, sketch) =>
  rules.map(({ cells, values = [] }) => {
    const { x, y } = placeBetween(cells, sketch);
    sketch.crowd(cells);
    const rows = (values.length > 2 ? [values.slice(0, 2), values.slice(2)] : [values]).map((row) =>
      row.join(" "),
    );
    const scale = rows.some((row) => row.length > 3) ? 0.75 : 1;
    return svg`<g class="board-quadruple" transform="translate(${x} ${y})"><circle r="27"></circle>
      ${rows.map((row, at) => svg`<text transform="scale(${scale})" y=${(at - (rows.length - 1) / 2) * 20}>${row}</text>`)}</g>`;
  });

export const drawSandwiches: Draw = (rules, sketch) =>
  rules.map((rule) => drawClue(rule, placeOutside(rule, sketch)));

export const drawXSums: Draw = (rules, sketch) =>
  rules.map((rule) => {
    const place = placeOutside(rule, sketch);
    return svg`<rect class="board-pointer" x=${place.x - 27} y=${place.y - 23} width="54" height="46" rx="8"></rect>${drawClue(rule, place)}`;
  });

export const drawLittleKillers: Draw = (rules, sketch) =>
  rules.map((rule) => {
    const first = centreOf(rule.cells[0] ?? 0, sketch.size);
    const step = stepOf(rule, sketch.size);
    const [tail, tip] = [behind(first, step, 72), behind(first, step, 55)];
    return svg`<path class="board-pointer" d=${through([tail, tip]) + headAt(tip, tail, 13)}></path>
      ${drawClue(rule, placeOutside(rule, sketch, 94))}`;
  });

function drawClue({ sum = 0 }: Rule, { x, y }: Point): TemplateResult {
  return svg`<text class="board-clue" transform="translate(${x} ${y}) scale(${sum > 99 ? 0.72 : 1})">${sum}</text>`;
}

/** A second sign on one edge moves along it. */
function placeBetween(cells: number[], sketch: Sketch): Point {
  const centres = cells.map((cell) => centreOf(cell, sketch.size));
  const mean = (axis: keyof Point) =>
    centres.reduce((sum, each) => sum + each[axis], 0) / centres.length;
  const [x, y] = [mean("x"), mean("y")];
  const aside = [0, 28, -28][sketch.claim({ x, y }) % 3] ?? 0;
  return centres[0]?.y === y ? { x, y: y + aside } : { x: x + aside, y };
}

function placeOutside(rule: Rule, sketch: Sketch, far = OUTSIDE): Point {
  const first = centreOf(rule.cells[0] ?? 0, sketch.size);
  const step = stepOf(rule, sketch.size);
  const place = behind(first, step, far + sketch.claim(behind(first, step, CELL)) * FURTHER);
  sketch.include(place, CLUE_RADIUS);
  return place;
}

/** From a line's first cell to its second. A diagonal of one cell cuts off a corner. */
function stepOf({ cells: [first = 0, second] }: Rule, size: number): Point {
  if (second === undefined) return { x: first % size ? 1 : -1, y: first < size ? 1 : -1 };
  const [from, to] = [centreOf(first, size), centreOf(second, size)];
  return { x: Math.sign(to.x - from.x), y: Math.sign(to.y - from.y) };
}

function behind({ x, y }: Point, step: Point, far: number): Point {
  return { x: x - step.x * far, y: y - step.y * far };
}
