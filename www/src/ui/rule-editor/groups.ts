/** Choosing the cells of cages, or of extra regions. One of them at a time is in hand. */

import { nothing } from "lit";
import type { Rule } from "../../engine/index.ts";
import type { Dress } from "../board/editor.ts";
import type { Tool } from "../board/pad.ts";
import { piecesOf } from "../board/variant/outline.ts";
import { capitalized, cellName } from "../text.ts";
import { sorted } from "./draft.ts";
import type { Editing } from "./editing.ts";
import type { Brush } from "./panel.ts";

/** "Cage at r1c1", as the verdict names it. */
export function nameOf({ kind, cells }: Rule, size: number): string {
  return `${capitalized(kind.replace("-", " "))} at ${cellName(cells[0] ?? 0, size)}`;
}

export abstract class Groups implements Brush {
  readonly brush = this;
  protected readonly editing: Editing;
  readonly #kind: string;

  constructor(editing: Editing, kind: "cage" | "extra-region") {
    this.editing = editing;
    this.#kind = kind;
  }

  /** The one that a press adds to. */
  abstract get open(): Rule | undefined;

  /** Whether it has all that it needs, so that a press elsewhere may leave it. */
  protected abstract isWhole(rule: Rule): boolean;

  get held(): Rule | undefined {
    const { draft, held = -1 } = this.editing.state;
    return draft.rules[held];
  }

  isFree(cell: number): boolean {
    return this.placeAt(cell) < 0;
  }

  take(cell: number, stroke: string, isFirst: boolean): boolean {
    const { editing, open } = this;
    const { size, rules } = editing.draft;
    const isApart = (cells: number[]) =>
      piecesOf([...cells, cell], size).length > piecesOf(cells, size).length;
    if (!open || (isFirst && this.isWhole(open) && isApart(open.cells))) {
      const begun = { kind: this.#kind, cells: [cell] };
      editing.change({ rules: [...rules, begun] }, { held: rules.length, typed: "" }, stroke);
    } else if (open.cells.length < size) {
      this.replace({ ...open, cells: sorted([...open.cells, cell]) }, "", stroke);
    } else {
      editing.say(`No more than ${size} cells can all differ.`, true);
      return false;
    }
    return true;
  }

  tap(cell: number): void {
    const { editing, open } = this;
    if (open?.cells.includes(cell)) {
      const cells = open.cells.filter((other) => other !== cell);
      if (cells.length > 0) this.replace({ ...open, cells }, "");
      else this.remove();
    } else if (open && !this.isWhole(open)) {
      const name = cellName(cell, editing.draft.size);
      editing.say(`${name} is taken. Finish the one in hand first, or press Next.`, true);
    } else {
      editing.go({ held: this.placeAt(cell), typed: "" });
    }
  }

  takeKey(key: string, isInGrid: boolean): boolean {
    if (key === "Delete") this.remove();
    else if (key === "Enter" && isInGrid && this.open) this.next();
    else return false;
    return true;
  }

  dress(cell: number): Dress {
    return { words: "", isSelected: this.open?.cells.includes(cell) ?? false, under: nothing };
  }

  /** The place among the rules of the one that has this cell, or -1. */
  protected placeAt(cell: number): number {
    const { rules } = this.editing.draft;
    return rules.findIndex(({ kind, cells }) => kind === this.#kind && cells.includes(cell));
  }

  protected replace(rule: Rule, typed: string, step?: string): void {
    const { editing, held } = this;
    const rules = editing.draft.rules.map((each) => (each === held ? rule : each));
    editing.change({ rules }, { typed }, step);
  }

  protected get tools(): Tool[] {
    const isOff = !this.open;
    return [
      { icon: "clear", label: "Delete", isOff, act: () => this.remove() },
      { icon: "advance", label: "Next", isOff, act: () => this.next() },
    ];
  }

  protected next(): void {
    this.editing.go({ held: undefined, typed: "" });
  }

  protected remove(): void {
    const { editing, open } = this;
    if (!open) return;
    const rules = editing.draft.rules.filter((rule) => rule !== open);
    editing.change({ rules }, { held: undefined, typed: "" });
    editing.say(`${nameOf(open, editing.draft.size)} is deleted.`);
  }
}
