/** Entering a killer: select, type the sum, select the next. */

import { html, type TemplateResult } from "lit";
import type { Rule } from "../../engine/index.ts";
import type { Dress } from "../board/editor.ts";
import { renderPad } from "../board/pad.ts";
import { counted } from "../text.ts";
import { has } from "./draft.ts";
import type { Editing, Message } from "./editing.ts";
import { Groups, nameOf } from "./groups.ts";
import type { Panel } from "./panel.ts";
import { accountOf, faultOf, listOf, rangeOf } from "./sums.ts";

export class Cages extends Groups implements Panel {
  readonly keys =
    "Space selects a cell, and Shift with an arrow selects on. Then type the sum. Enter is Next.";

  constructor(editing: Editing) {
    super(editing, "cage");
  }

  /** A possible sum closes its cage. That stays in hand, for a second digit or for Erase. */
  get open(): Rule | undefined {
    const { held } = this;
    const { typed, draft } = this.editing.state;
    return held && typed && !faultOf(held, draft.size) ? undefined : held;
  }

  protected isWhole(cage: Rule): boolean {
    return cage.sum !== undefined;
  }

  /** Caged cells are shaded, so that those left out stand out. */
  override dress(cell: number): Dress {
    const { rules, size } = this.editing.draft;
    const dress = super.dress(cell);
    const cage = rules[this.placeAt(cell)];
    if (!cage || dress.isSelected) return dress;
    const fault = faultOf(cage, size);
    const under = html`<span class="caged" ?data-fault=${fault !== undefined}></span>`;
    return { ...dress, words: fault ? `, ${fault}` : "", under };
  }

  override takeKey(key: string, isInGrid: boolean): boolean {
    if (/^\d$/.test(key)) this.#type(key);
    else if (key === "Backspace") this.#erase();
    else return super.takeKey(key, isInGrid);
    return true;
  }

  prompt(): Message {
    const { held, open, editing } = this;
    const { size } = editing.draft;
    if (!held) {
      const orChange = has(editing.draft, "cage")
        ? ", or tap a cage to change it"
        : ", or tap them";
      return { text: `Drag over the cells of a cage${orChange}.` };
    }
    const cells = counted(held.cells.length, "cell");
    const fault = faultOf(held, size);
    if (held.sum === undefined) return { text: `${cells} selected. Type the sum.` };
    if (fault && this.#awaitsDigit(held)) return { text: `${cells}, sum ${held.sum}…` };
    if (fault) return { text: `${fault}. Change the sum or the cells.`, isFault: true };
    const then = open ? "Change it, or press Next." : "";
    return { text: `${nameOf(held, size)}: ${cells}, sum ${held.sum}. ${then}` };
  }

  tally(): Message {
    const { draft } = this.editing;
    const { total, expected, uncaged, isWrong } = accountOf(draft);
    const rest =
      uncaged.length > 0 ? `Not caged: ${listOf(uncaged, draft.size)}.` : "Every cell is caged.";
    // A sum that is half typed is no slip yet.
    const isFault = isWrong && !this.open;
    return {
      text: `Total ${total} of ${expected}. ${isFault ? "A sum is wrong." : rest}`,
      isFault,
    };
  }

  /** The pad's tenth key is the 0. */
  render(): TemplateResult {
    const isOff = this.held?.sum === undefined;
    return renderPad({
      size: 10,
      isOff: false,
      faceOf: (key) => key % 10,
      onDigit: (key) => this.#type(`${key % 10}`),
      tools: [
        { icon: "erase", label: "Erase digit", isOff, act: () => this.#erase() },
        ...this.tools,
      ],
    });
  }

  /** Whether one more digit could make the typed sum possible. */
  #awaitsDigit({ cells, sum = 0 }: Rule): boolean {
    const { draft, typed } = this.editing.state;
    const [least, most] = rangeOf(cells.length, draft.size);
    return typed !== "" && sum > 0 && sum * 10 <= most && sum * 10 + 9 >= least;
  }

  /** A digit joins even an impossible start, or 23 typed for two cells would pass as 3. */
  #type(digit: string): void {
    const { held, open, editing } = this;
    const { draft, typed } = editing.state;
    const hasRoom = typed.length < `${rangeOf(draft.size, draft.size)[0]}`.length;
    if (held && (open || hasRoom)) this.#setSum(held, hasRoom ? typed + digit : digit);
    else editing.say("Select the cells first, and then type their sum.", true);
  }

  #erase(): void {
    const { held } = this;
    if (held?.sum !== undefined) this.#setSum(held, `${held.sum}`.slice(0, -1));
  }

  #setSum({ kind, cells }: Rule, typed: string): void {
    const cage = typed ? { kind, cells, sum: Number(typed) } : { kind, cells };
    this.replace(cage, typed, `sum ${cells}`);
  }
}
