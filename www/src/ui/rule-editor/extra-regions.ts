import type { TemplateResult } from "lit";
import type { Rule } from "../../engine/index.ts";
import { renderPad } from "../board/pad.ts";
import { counted } from "../text.ts";
import { rulesOf } from "./draft.ts";
import type { Editing, Message } from "./editing.ts";
import { Groups, nameOf } from "./groups.ts";
import type { Panel } from "./panel.ts";

/** Shaded cells with no repeat. Unlike cages, they may cross. */
export class ExtraRegions extends Groups implements Panel {
  readonly keys = "Space selects a cell, and Shift with an arrow selects on. Enter is Next.";

  constructor(editing: Editing) {
    super(editing, "extra-region");
  }

  get open(): Rule | undefined {
    return this.held;
  }

  protected isWhole({ cells }: Rule): boolean {
    return cells.length >= this.editing.draft.size;
  }

  override isFree(cell: number): boolean {
    const { open } = this;
    return open && !this.isWhole(open) ? !open.cells.includes(cell) : super.isFree(cell);
  }

  /** One that becomes full is done, and ends the stroke. */
  override take(cell: number, stroke: string, isFirst: boolean): boolean {
    if (!super.take(cell, stroke, isFirst)) return false;
    const { open, editing } = this;
    if (!open || !this.isWhole(open)) return true;
    this.next();
    editing.say(`${nameOf(open, editing.draft.size)} is full.`);
    return false;
  }

  prompt(): Message {
    const { open } = this;
    const { size } = this.editing.draft;
    if (open) return { text: `${nameOf(open, size)}: ${open.cells.length} of ${size} cells.` };
    return { text: "Select the cells of an extra region, in which no digit repeats." };
  }

  tally(): Message {
    const { length } = rulesOf(this.editing.draft, "extra-region");
    return { text: length > 0 ? `${counted(length, "extra region")}. Tap one to change it.` : "" };
  }

  render(): TemplateResult {
    return renderPad({ size: 0, isOff: true, onDigit: () => undefined, tools: this.tools });
  }
}
