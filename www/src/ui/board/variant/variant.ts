/** All that the board needs to know of a grid's rules. Only late.ts loads it. */

import { html, nothing, svg, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import type { Grid, Rule } from "../../../engine/index.ts";
import { CELL, linesBetween } from "../geometry.ts";
import { inLayers, kindOf } from "./kinds.ts";
import { outlineOf } from "./outline.ts";
import { peersOf } from "./peers.ts";
import { byKind, hasBoxes } from "./rule.ts";
import { type Room, Sketch } from "./sketch.ts";
import { variantStyles } from "./variant.styles.ts";
import { renderKey, sentencesOf, wordsOfCells } from "./words.ts";

/** Room for the outer half of the edge. */
const EDGE = 5;

export class Variant {
  /** The boxes and the rules, which lie under the digits. */
  readonly drawing: TemplateResult;
  /** A square that holds the clues outside the grid too. */
  readonly viewBox: string;
  /** The style that makes that room in the editor. */
  readonly frame: string;
  readonly rooms: Room[];
  readonly #grid: Grid;
  #words?: string[];
  #peers?: Set<number>[];

  constructor(grid: Grid) {
    const { size, boxRows, boxColumns, rules = [] } = grid;
    const sketch = new Sketch(size);
    const kinds = byKind(rules);
    const [under, over] = inLayers([...kinds.keys()]).map((names) =>
      names.map((name) => kindOf(name).draw?.(kinds.get(name) ?? [], sketch)),
    );
    const { from, to } = sketch;
    const [inner, side] = [size * CELL, Math.max(to.x - from.x, to.y - from.y)];
    const [left, top] = [(side - to.x - from.x) / 2, (side - to.y - from.y) / 2];
    const margins = [top, side - inner - left, side - inner - top, left];
    // The editor's own edge is its border, which a margin parts from the cells.
    const edge = side > inner ? `M0 0H${inner}V${inner}H0z` : "";
    const boxes = hasBoxes(grid) ? linesBetween(boxRows, boxColumns, size) : "";
    this.#grid = grid;
    this.rooms = sketch.rooms;
    this.drawing = svg`<g class="board-rules" ${ref(styleRoot)}>${under}<path class="board-box-lines" d=${boxes + edge}></path>${over}${sketch.drawLabels()}</g>`;
    this.viewBox = `${-left - EDGE} ${-top - EDGE} ${side + 2 * EDGE} ${side + 2 * EDGE}`;
    const padding = margins.map((margin) => `calc(${(100 * margin) / side}% + 1px)`).join(" ");
    this.frame = `isolation: isolate; ${edge && `border-width: 0; border-radius: 0; padding: ${padding}`}`;
  }

  /** For each cell, what a screen reader says of its rules. */
  get words(): string[] {
    this.#words ??= wordsOfCells(this.#grid);
    return this.#words;
  }

  get peers(): Set<number>[] {
    this.#peers ??= peersOf(this.#grid);
    return this.#peers;
  }

  get sentences(): string[] {
    return [...sentencesOf(this.#grid).keys()];
  }

  legend(): TemplateResult | typeof nothing {
    const items = renderKey(sentencesOf(this.#grid));
    return items.length > 0
      ? html`<ul aria-label="Rules" ${ref(styleRoot)}>${items}</ul>`
      : nothing;
  }

  outline(cells: readonly number[], look: string): TemplateResult {
    return svg`<path class="board-outline" data-look=${look} stroke-linecap="round" d=${outlineOf(cells, this.#grid.size, 3)}></path>`;
  }

  /** What is drawn in a page styles its own root. A file is written before that could happen. */
  style(root: ShadowRoot): void {
    adopt(root);
  }
}

const described = new WeakMap<Rule[], { shape: string; variant: Variant }>();

/** A grid's rules stay the same list while its cells change, so they are worked out once. */
export function describe(grid: Grid): Variant {
  const { size, boxRows, rules = [] } = grid;
  const shape = `${size} ${boxRows}`;
  const known = described.get(rules);
  if (known?.shape === shape) return known.variant;
  const variant = new Variant(grid);
  described.set(rules, { shape, variant });
  return variant;
}

/** A new element reaches its root only when the rendering is over. */
function styleRoot(element?: Element): void {
  queueMicrotask(() => {
    const root = element?.getRootNode();
    if (root instanceof ShadowRoot) adopt(root);
  });
}

/** A `<style>` would be refused by a strict Content-Security-Policy. */
function adopt(root: ShadowRoot): void {
  const sheet = variantStyles.styleSheet as CSSStyleSheet;
  if (!root.adoptedStyleSheets.includes(sheet))
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}
