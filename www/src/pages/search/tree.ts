/**
 * The search tree, one row for each depth. The current path runs straight down, with failed branches
 * to its left and untried values to its right.
 */

import { html, nothing, svg, type TemplateResult } from "lit";
import { cellName, counted } from "../../ui/text.ts";
import { type Branch, type Moment, pathOf } from "./moment.ts";

const COLUMN = 30;
const ROW = 32;
const RADIUS = 10;
const MOST_LEVELS = 81;
/** Beyond this, the older branches are drawn folded. */
const MOST_FAILED_NODES = 200;

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 2 });

/** A column and a row. The path is column 0. */
type Place = [number, number];

export function renderTree(moment: Moment, size: number): TemplateResult {
  const path = pathOf(moment).slice(0, MOST_LEVELS);
  const hidden = (moment.level?.depth ?? 0) - path.length;
  const edges = { path: "", failed: "", untried: "" };
  const nodes: TemplateResult[] = [];
  /** The leftmost column in use, for each row. */
  const leftmost: number[] = [];
  let rightmost = 3;
  let failedNodes = 0;

  const addNode = (
    look: keyof typeof edges,
    from: Place,
    [column, row]: Place,
    cell: number,
    value: number,
    mark = "",
  ): void => {
    edges[look] +=
      `M${from[0] * COLUMN} ${from[1] * ROW + RADIUS}L${column * COLUMN} ${row * ROW - RADIUS}`;
    nodes.push(svg`<g class="${look} ${mark}" transform="translate(${column * COLUMN} ${row * ROW})">
      <title>${cellName(cell, size)} = ${value}</title><circle r=${RADIUS}></circle><text>${value}</text></g>`);
  };
  const addLabel = (look: string, [column, row]: Place, text: string): void => {
    nodes.push(svg`<text class=${look} x=${column * COLUMN} y=${row * ROW}>${text}</text>`);
  };

  // Each node takes the free column nearest the path. Deeper and later branches go first, so no edges cross.
  const addBranch = (branch: Branch, from: Place): void => {
    const row = from[1] + 1;
    const children = ++failedNodes > MOST_FAILED_NODES ? [] : branch.children;
    const isLeaf = children.length === 0;
    const free = (row: number): number => (leftmost[row] ?? 0) - 1;
    // A leaf's label takes the place below it.
    const column = Math.min(from[0], free(row), free(row + 1));
    leftmost[row] = column;
    addNode("failed", from, [column, row], branch.cell, branch.value);
    for (const child of children.toReversed()) addBranch(child, [column, row]);
    if (!isLeaf) return;
    leftmost[row + 1] = column;
    if (branch.size === 1) addLabel("cross", [column, row + 0.6], "×");
    else addLabel("folded", [column, row + 0.6], `+${compact.format(branch.size - 1)}`);
  };

  for (const [height, { choice, failed, value }] of path.entries()) {
    const row = path.length - height;
    const from: Place = [0, row - 1];
    for (const branch of failed.toReversed()) addBranch(branch, from);
    if (value !== undefined)
      addNode("path", from, [0, row], choice.cell, value, height === 0 ? "newest" : "");
    const untried = choice.values.slice(failed.length + (value === undefined ? 0 : 1));
    for (const [place, each] of untried.entries())
      addNode("untried", from, [place + 1, row], choice.cell, each);
    addLabel("name", [untried.length + 0.55, row], cellName(choice.cell, size));
    rightmost = Math.max(rightmost, untried.length + 2);
  }
  const tip = path.length - (moment.level && moment.level.value === undefined ? 1 : 0);
  if (moment.step.kind === "dead-end") addLabel("cross", [0, tip + 0.6], "×");
  addLabel("name", [0.55, 0], hidden ? `${hidden} above` : "start");

  const left = (leftmost.reduce((least, column) => Math.min(least, column), -2) - 1) * COLUMN;
  const width = (rightmost + 0.5) * COLUMN - left;
  const height = (Math.max(leftmost.length, path.length + 2) + 0.5) * ROW;
  const summary = `A path of ${counted(tip + hidden, "assignment")}, with ${counted(moment.backtracks, "other")} taken back`;
  return html`<svg role="img" aria-label=${summary} width=${width} height=${height} viewBox="${left} ${-0.75 * ROW} ${width} ${height}">
    ${Object.entries(edges).map(([look, d]) => svg`<path class=${look} d=${d || nothing}></path>`)}
    <circle class="root" r=${RADIUS}></circle>
    ${nodes}
    <circle class="tip" r="1" cy=${path.length * ROW}></circle>
  </svg>`;
}

/** Scrolls the tree's own box, never the page, to the end of the path. */
export function followTip(scroller: Element): void {
  const tip = scroller.querySelector(".tip")?.getBoundingClientRect();
  if (!tip) return;
  const box = scroller.getBoundingClientRect();
  scroller.scrollBy(tip.x - box.x - box.width * 0.65, tip.y - box.y - box.height * 0.7);
}
