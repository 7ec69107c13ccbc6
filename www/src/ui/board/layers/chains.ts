import { svg, type TemplateResult } from "lit";
import type { Candidate, Step } from "../../../engine/index.ts";
import { layOutCandidates } from "../candidates.ts";
import { CELL, cornerOf, type Point } from "../geometry.ts";
import { distance, towards } from "../vectors.ts";
import { inCell } from "./marks.ts";

/** How far an arrow stays from a candidate's centre. */
const CLEARANCE = 15;

/** Arrows from candidate to candidate, for a grid whose candidates have places. */
export function drawChain(links: Step["links"], size: number): TemplateResult[] {
  return links.map(({ from, to, on }) => drawLink(pointOf(from, size), pointOf(to, size), on));
}

function pointOf({ cell, value }: Candidate, size: number): Point {
  const { x, y } = cornerOf(cell, size);
  const [place] = layOutCandidates({ candidates: [value] }, size);
  return typeof place === "object"
    ? { x: x + inCell(place.across), y: y + inCell(place.down) }
    : { x, y };
}

/** It is bent, since a straight one would strike through each like candidate on its way. */
function drawLink(start: Point, end: Point, on: boolean): TemplateResult {
  const length = distance(start, end);
  const bend = Math.min(24 + length / 14, 56) / length;
  const control = {
    x: (start.x + end.x) / 2 + (end.y - start.y) * bend,
    y: (start.y + end.y) / 2 - (end.x - start.x) * bend,
  };
  const [tail, tip] = [towards(start, control, CLEARANCE), towards(end, control, CLEARANCE)];
  const degrees = (Math.atan2(end.y - control.y, end.x - control.x) * 180) / Math.PI;
  return svg`<g class="board-link" data-link=${on ? "on" : "off"}>
    <path d="M${tail.x} ${tail.y}Q${control.x} ${control.y} ${tip.x} ${tip.y}"></path>
    <polygon points="2,0 -14,-8 -14,8" transform="translate(${tip.x} ${tip.y}) rotate(${degrees}) scale(${length < CELL ? 0.7 : 1})"></polygon>
  </g>`;
}
