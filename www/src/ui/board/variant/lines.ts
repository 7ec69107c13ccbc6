/** The rules that are drawn from cell to cell. */

import { svg, type TemplateResult } from "lit";
import type { Rule } from "../../../engine/index.ts";
import { CELL, centreOf, type Point } from "../geometry.ts";
import { distance, towards } from "../vectors.ts";
import { usualWhisper } from "./rule.ts";
import type { Draw } from "./sketch.ts";

const BULB = 38;

export const drawDiagonals: Draw = (rules, { size }) => {
  const side = size * CELL;
  const paths = rules.map(({ cells }) =>
    cells.includes(0) ? `M0 0L${side} ${side}` : `M0 ${side}L${side} 0`,
  );
  return svg`<path class="board-diagonal" d=${paths.join("")}></path>`;
};

/** One translucent group, so that a bulb and its branches are of one shade. */
export const drawThermometers: Draw = (rules, { size }) =>
  svg`<g class="board-thermometer">${rules.map(({ cells }) => {
    const points = pointsOf(cells, size);
    return svg`<path d=${through(points)}></path><circle cx=${points[0]?.x} cy=${points[0]?.y} r=${BULB - 2}></circle>`;
  })}</g>`;

/** A band under a pattern, which tells the kinds apart where there is no colour. */
export const drawBands: Draw = (rules, { size }) => {
  const path = rules.map(({ cells }) => through(pointsOf(cells, size))).join("");
  return svg`<g class="board-band" data-kind=${rules[0]?.kind}><path d=${path}></path><path class="board-pattern" d=${path}></path></g>`;
};

export const drawWhispers: Draw = (rules, sketch) => {
  const usual = usualWhisper(sketch.size);
  for (const { cells, value = usual } of rules) {
    if (value !== usual) sketch.label(cells[0] ?? 0, `≥${value}`);
  }
  return drawBands(rules, sketch);
};

export const drawArrows: Draw = (rules, { size }) =>
  svg`<g class="board-thin">${rules.map((rule) => drawArrow(rule, size))}</g>`;

function drawArrow({ cells, bulb = 1 }: Rule, size: number): TemplateResult {
  const points = pointsOf(cells, size);
  const [pill, line] = [points.slice(0, bulb), points.slice(bulb)];
  const [first] = line;
  if (!first) return drawPill(pill);
  const root = pill.reduce((best, each) =>
    distance(each, first) < distance(best, first) ? each : best,
  );
  const [before = root, last = first] = [root, ...line].slice(-2);
  const tip = towards(last, before, -14);
  const shaft = [towards(root, first, BULB), ...line.slice(0, -1), tip];
  return svg`${drawPill(pill)}<path d=${through(shaft) + headAt(tip, before, 20)}></path>`;
}

/** A circle, or a capsule from the first point to the last. */
function drawPill(points: Point[]): TemplateResult {
  const [start = { x: 0, y: 0 }] = points;
  const end = points.at(-1) ?? start;
  const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  return svg`<rect x=${-BULB} y=${-BULB} width=${distance(start, end) + 2 * BULB} height=${2 * BULB} rx=${BULB}
    transform="translate(${start.x} ${start.y}) rotate(${degrees})"></rect>`;
}

export const drawBetweens: Draw = (rules, { size }) =>
  svg`<g class="board-thin board-between">${rules.map(({ cells }) => {
    const points = pointsOf(cells, size);
    const ends = [0, points.length - 1];
    const line = points.map((point, at) =>
      ends.includes(at) ? towards(point, points[at ? at - 1 : 1] ?? point, BULB) : point,
    );
    return svg`<path d=${through(line)}></path>${ends.map((end) => drawPill(points.slice(end, end + 1)))}`;
  })}</g>`;

/** The two barbs of an arrow that comes from `from`. */
export function headAt(tip: Point, from: Point, length: number): string {
  const { x, y } = towards(tip, from, length * 0.75);
  const [across, down] = [(y - tip.y) * 0.8, (tip.x - x) * 0.8];
  return through([{ x: x + across, y: y + down }, tip, { x: x - across, y: y - down }]);
}

export function through(points: Point[]): string {
  return points
    .map(({ x, y }, at) => `${at ? "L" : "M"}${Math.round(x)} ${Math.round(y)}`)
    .join("");
}

function pointsOf(cells: number[], size: number): Point[] {
  return cells.map((cell) => centreOf(cell, size));
}
