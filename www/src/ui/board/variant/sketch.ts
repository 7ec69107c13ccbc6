import { svg, type TemplateResult } from "lit";
import type { Rule } from "../../../engine/index.ts";
import { CELL, cornerOf, type Point } from "../geometry.ts";

/** Draws all the rules of one kind. */
export type Draw = (rules: Rule[], sketch: Sketch) => unknown;

/** Where a cell's pencil marks go: all over it, inside a cage, clear of its edges, or below a label. */
const ROOMS = ["whole", "fenced", "middle", "below"] as const;
export type Room = (typeof ROOMS)[number];

const LABEL_FONT = 27;
const LABEL_WIDTH = 83;
/** A letter's width, as a share of its font's size. */
const LETTER = 0.58;

/** What the drawings of one grid share, so that none lies on another's labels or clues. */
export class Sketch {
  readonly size: number;
  readonly rooms: Room[];
  /** The corners of all that is drawn. */
  readonly from: Point = { x: 0, y: 0 };
  readonly to: Point;
  readonly #labels = new Map<number, string>();
  readonly #clues = new Map<string, number>();
  #tags = 0;

  constructor(size: number) {
    this.size = size;
    this.rooms = new Array(size * size).fill("whole");
    this.to = { x: size * CELL, y: size * CELL };
  }

  /** Adds to the small text in a cell's top left corner. */
  label(cell: number, text: string): void {
    const before = this.#labels.get(cell);
    this.#labels.set(cell, before ? `${before} ${text}` : text);
    this.rooms[cell] = "below";
  }

  /** A new letter, for cells that belong together but lie apart. */
  tag(): string {
    const [round, letter] = [Math.floor(this.#tags / 26), this.#tags++ % 26];
    return String.fromCharCode(97 + letter).repeat(round + 1);
  }

  /** Leaves these cells' marks no more than this room. */
  crowd(cells: readonly number[], room: Room = "middle"): void {
    for (const cell of cells) {
      if (ROOMS.indexOf(room) > ROOMS.indexOf(this.rooms[cell] ?? room)) this.rooms[cell] = room;
    }
  }

  /** Takes a place outside the grid, and says how many clues have it already. */
  claim({ x, y }: Point): number {
    const taken = this.#clues.get(`${x} ${y}`) ?? 0;
    this.#clues.set(`${x} ${y}`, taken + 1);
    return taken;
  }

  /** Widens the margin to hold what lies this far around a point. */
  include(point: Point, radius: number): void {
    for (const axis of ["x", "y"] as const) {
      this.from[axis] = Math.min(this.from[axis], point[axis] - radius);
      this.to[axis] = Math.max(this.to[axis], point[axis] + radius);
    }
  }

  /** The room that a cell's label takes from an outline. */
  gapAt(cell: number): Point | undefined {
    const text = this.#labels.get(cell);
    return text ? { x: Math.min(text.length * LETTER * LABEL_FONT + 5, 80), y: 26 } : undefined;
  }

  drawLabels(): TemplateResult[] {
    return [...this.#labels].map(([cell, text]) => {
      const { x, y } = cornerOf(cell, this.size);
      const scale = Math.min(LABEL_WIDTH / (text.length * LETTER * LABEL_FONT), 1);
      return svg`<text class="board-label" transform="translate(${x + 9} ${y + 19}) scale(${scale.toFixed(2)})">${text}</text>`;
    });
  }
}
