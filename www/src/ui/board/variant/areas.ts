/** The rules that are drawn around cells, or in them. */

import { nothing, svg } from "lit";
import type { Rule } from "../../../engine/index.ts";
import { CELL, centreOf, cornerOf } from "../geometry.ts";
import { areaOf, beside, outlineOf, piecesOf, SIDES } from "./outline.ts";
import type { Draw, Sketch } from "./sketch.ts";

export const drawRegions: Draw = (rules, sketch) => {
  const { size } = sketch;
  for (const { cells } of rules) labelPieces(cells, "", sketch);
  const regions = new Map(rules.flatMap((rule) => rule.cells.map((cell) => [cell, rule])));
  const walls = [...Array(size * size).keys()].flatMap((cell) => {
    const { x, y } = cornerOf(cell, size);
    const isApart = (other: number) => regions.get(other) !== regions.get(cell);
    return [
      y > 0 && isApart(cell - size) ? `M${x} ${y}h${CELL}` : "",
      x > 0 && isApart(cell - 1) ? `M${x} ${y}v${CELL}` : "",
    ];
  });
  return svg`<path class="board-box-lines board-walls" d=${walls.join("")}></path>`;
};

/** An outline with a label in its corner. The insets differ by kind, so that one can lie inside another. */
function fenced(name: string, inset: number, labelOf: (rule: Rule) => string): Draw {
  return (rules, sketch) => {
    for (const rule of rules) labelPieces(rule.cells, labelOf(rule), sketch, overlaps(rule, rules));
    sketch.crowd(cellsOf(rules), "fenced");
    const gapAt = (cell: number) => sketch.gapAt(cell);
    return svg`<path class=${name} d=${rules.map(({ cells }) => outlineOf(cells, sketch.size, inset, gapAt)).join("")}></path>`;
  };
}

export const drawCages = fenced("board-cage", 8, ({ sum }) => `${sum ?? ""}`);
export const drawSums = fenced("board-dotted", 13, ({ sum }) => `Σ${sum}`);
export const drawUnknown = fenced("board-dotted", 13, () => "?");

export const drawExtraRegions: Draw = (rules, sketch) =>
  rules.map((rule) => {
    const { cells } = rule;
    if (rules.length > 1) labelPieces(cells, "", sketch, overlaps(rule, rules));
    return svg`<path class="board-shade" d=${areaOf(cells, sketch.size)}></path>
      <path class="board-shade-edge" d=${outlineOf(cells, sketch.size, 4)}></path>`;
  });

export const drawClones: Draw = (rules, sketch) =>
  rules.flatMap(({ cells }) => {
    const tag = `=${sketch.tag()}`;
    return [cells.slice(0, cells.length / 2), cells.slice(cells.length / 2)].map((half) => {
      for (const [first = 0] of piecesOf(half, sketch.size)) sketch.label(first, tag);
      return svg`<path class="board-shade board-clone" d=${areaOf(half, sketch.size)}></path>
        <path class="board-shade-edge" d=${outlineOf(half, sketch.size, 4)}></path>`;
    });
  });

/** Chevrons point at the smaller value, on each side where the rule holds. */
function extreme(isGreatest: boolean): Draw {
  return (rules, sketch) => {
    const { size } = sketch;
    const cells = cellsOf(rules);
    sketch.crowd(cells);
    const [tip, base] = isGreatest ? [45, 36] : [35, 44];
    const chevrons = cells.flatMap((cell) => {
      const { x, y } = centreOf(cell, size);
      return SIDES.filter((side) => ![-1, ...cells].includes(beside(cell, side, size))).map(
        (out) => {
          const at = (far: number, aside: number) =>
            `${x + out.x * far + out.y * aside} ${y + out.y * far + out.x * aside}`;
          return `M${at(base, -12)}L${at(tip, 0)}L${at(base, 12)}`;
        },
      );
    });
    return svg`<path class="board-shade" d=${areaOf(cells, size)}></path>
      <path class="board-pointer" d=${chevrons.join("")}></path>`;
  };
}

export const drawMinimums = extreme(false);
export const drawMaximums = extreme(true);

export const drawOdds: Draw = (rules, { size }) =>
  cellsOf(rules).map((cell) => {
    const { x, y } = centreOf(cell, size);
    return svg`<circle class="board-parity" cx=${x} cy=${y} r="38"></circle>`;
  });

export const drawEvens: Draw = (rules, { size }) =>
  cellsOf(rules).map((cell) => {
    const { x, y } = centreOf(cell, size);
    return svg`<rect class="board-parity" x=${x - 36} y=${y - 36} width="72" height="72"></rect>`;
  });

export const drawCandidates: Draw = (rules, sketch) => {
  for (const { cells, values = [] } of rules) {
    for (const cell of cells) sketch.label(cell, `{${values.join(sketch.size > 9 ? "," : "")}}`);
  }
  return nothing;
};

function cellsOf(rules: Rule[]): number[] {
  return [...new Set(rules.flatMap(({ cells }) => cells))];
}

function overlaps(rule: Rule, rules: Rule[]): boolean {
  const cells = new Set(rule.cells);
  return rules.some((other) => other !== rule && other.cells.some((cell) => cells.has(cell)));
}

/** A letter joins the pieces of a rule, or all its cells where outlines cross and cannot be followed. */
function labelPieces(cells: number[], text: string, sketch: Sketch, isCrossed = false): void {
  const firsts = isCrossed
    ? [...cells].sort((a, b) => a - b)
    : piecesOf(cells, sketch.size).map(([first = 0]) => first);
  const tag = firsts.length > 1 ? sketch.tag() : "";
  for (const [order, cell] of firsts.entries()) {
    const label = (order === 0 ? text : "") + tag;
    if (label) sketch.label(cell, label);
  }
}
