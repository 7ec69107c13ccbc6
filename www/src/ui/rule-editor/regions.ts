/** Painting a jigsaw. */

import { html, nothing, type TemplateResult } from "lit";
import type { Dress } from "../board/editor.ts";
import { renderPad } from "../board/pad.ts";
import { cellName, counted } from "../text.ts";
import { allCells, boxOf, draftOf, isJigsaw, sorted } from "./draft.ts";
import type { Editing, Message } from "./editing.ts";
import type { Brush, Panel } from "./panel.ts";

/** Regions that follow each other, and so often touch, lie far apart on the colour wheel. */
const GOLDEN_ANGLE = 137.5;
const FIRST_HUE = 210;

/** A property, not an attribute, which a strict Content-Security-Policy would refuse. */
function paintOf(region: number): string {
  return `--_paint: hsl(${FIRST_HUE + region * GOLDEN_ANGLE} 80% 52%)`;
}

export class Regions implements Panel, Brush {
  readonly brush = this;
  readonly keys =
    "Space paints or clears a cell, and Shift with an arrow paints on. Or type each cell’s region number.";
  readonly #editing: Editing;

  constructor(editing: Editing) {
    this.#editing = editing;
  }

  isFree(cell: number): boolean {
    return this.#regionAt(cell) < 0;
  }

  /** The stroke ends with its region, so that a finger that overshoots does not begin the next. */
  take(cell: number, stroke: string): boolean {
    const { brush } = this.#editing.state;
    this.#put(cell, brush, stroke);
    return !this.#isFull(brush);
  }

  tap(cell: number): void {
    const brush = this.#regionAt(cell);
    this.#editing.change({ regions: this.#without(cell) }, { brush });
  }

  /** A region's number, typed in a cell. 0 clears the cell. */
  type(cell: number, number: number, keystroke: number): void {
    if (number > this.#editing.draft.size || number - 1 === this.#regionAt(cell)) return;
    if (number === 0) this.tap(cell);
    else this.#put(cell, number - 1, `key ${keystroke}`);
  }

  prompt(): Message {
    const { draft, state } = this.#editing;
    const { size, regions } = draft;
    const count = regions[state.brush]?.length ?? 0;
    if (!isJigsaw(draft)) return { text: `Drag over the ${size} cells of a region, or tap them.` };
    if (count === size) return { text: "Tap a cell to take it out of its region." };
    return { text: `Painting region ${state.brush + 1}: ${count} of ${size} cells.` };
  }

  tally(): Message {
    const { size, regions } = this.#editing.draft;
    const full = regions.filter((cells) => cells.length === size).length;
    const left = size * size - regions.flat().length;
    if (left === 0) return { text: `All ${size} regions are finished.` };
    return { text: `${full} of ${size} regions finished, ${counted(left, "cell")} to paint.` };
  }

  dress(cell: number): Dress {
    const region = this.#regionAt(cell);
    if (region < 0) return { words: ", not painted", isSelected: false, under: nothing };
    return {
      words: `, painted ${region + 1}`,
      isSelected: false,
      under: html`<span class="painted" aria-hidden="true" .style=${paintOf(region)}>${region + 1}</span>`,
    };
  }

  render(): TemplateResult {
    const editing = this.#editing;
    const { draft, state, original } = editing;
    const { size, regions } = draft;
    const faceOf = (number: number) => {
      const isChosen = number - 1 === state.brush;
      return html`<span class="swatch" ?data-chosen=${isChosen} .style=${paintOf(number - 1)}
        ><span class="spoken">${isChosen ? "Painting region" : "Region"} </span><b>${number}</b>
        <small>${regions[number - 1]?.length}/${size}</small></span>`;
    };
    return renderPad({
      size,
      isOff: false,
      faceOf,
      onDigit: (number) => editing.go({ brush: number - 1 }),
      tools: [
        {
          icon: "reset",
          label: boxOf(size, original) ? "Back to boxes" : "Clear all",
          isOff: !isJigsaw(draft),
          act: () => this.#clear(),
        },
        {
          icon: "erase",
          label: `Clear region ${state.brush + 1}`,
          isOff: !regions[state.brush]?.length,
          act: () =>
            editing.change({
              regions: regions.map((cells, region) => (region === state.brush ? [] : cells)),
            }),
        },
        {
          icon: "advance",
          label: "Next region",
          act: () => editing.go({ brush: (state.brush + 1) % size }),
        },
      ],
    });
  }

  #clear(): void {
    const editing = this.#editing;
    editing.change({ regions: draftOf({ size: editing.draft.size }).regions }, { brush: 0 });
    editing.say("The regions are gone. Undo brings them back.");
  }

  #put(cell: number, region: number, step: string): void {
    const editing = this.#editing;
    const { size } = editing.draft;
    if (this.#isFull(region)) {
      editing.say(`Region ${region + 1} is full, so ${cellName(cell, size)} stays as it is.`, true);
      return;
    }
    const regions = this.#without(cell).map((cells, each) =>
      each === region ? sorted([...cells, cell]) : cells,
    );
    editing.change({ regions }, { brush: region }, step);
    if (this.#isFull(region)) this.#moveOn(region, step);
  }

  /** The last region is whatever the others have left. */
  #moveOn(full: number, step: string): void {
    const editing = this.#editing;
    const { size, regions } = editing.draft;
    const following = regions.map((_, ahead) => (full + ahead) % size);
    const [next, ...later] = following.filter((region) => !this.#isFull(region));
    if (next === undefined) return;
    if (later.length > 0 || regions[next]?.length) {
      editing.go({ brush: next });
      editing.say(`Region ${full + 1} is full. Now paint region ${next + 1}.`);
      return;
    }
    const rest = allCells(size).filter((cell) => this.isFree(cell));
    const filled = regions.map((cells, region) => (region === next ? rest : cells));
    editing.change({ regions: filled }, { brush: next }, step);
    editing.say(`The cells that were left are region ${next + 1}.`);
  }

  #regionAt(cell: number): number {
    return this.#editing.draft.regions.findIndex((cells) => cells.includes(cell));
  }

  #isFull(region: number): boolean {
    const { size, regions } = this.#editing.draft;
    return regions[region]?.length === size;
  }

  #without(cell: number): number[][] {
    return this.#editing.draft.regions.map((cells) => cells.filter((other) => other !== cell));
  }
}
