/** The size, and the rules that need no cells to be chosen. */

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Rule } from "../../engine/index.ts";
import { renderSelect } from "../form.ts";
import { usualBox } from "../grids.ts";
import { counted } from "../text.ts";
import {
  allCells,
  type Draft,
  draftOf,
  isJigsaw,
  isSame,
  LARGEST_VARIANT,
  SMALLEST_VARIANT,
  sorted,
} from "./draft.ts";
import type { Editing, Message } from "./editing.ts";
import type { Panel } from "./panel.ts";

interface Switch {
  label: string;
  meaning: string;
  /** None where it does not suit the size. */
  rulesFor(size: number): Rule[];
}

function wholeGrid(kind: string, label: string, meaning: string): Switch {
  return { label, meaning, rulesFor: (size) => [{ kind, cells: allCells(size) }] };
}

const SWITCHES: Switch[] = [
  { label: "Diagonals", meaning: "No repeat on either long diagonal.", rulesFor: diagonalsOf },
  { label: "Windoku", meaning: "No repeat in a shaded window.", rulesFor: windowsOf },
  wholeGrid("anti-knight", "Anti-knight", "No repeat a knight’s move apart."),
  wholeGrid("anti-king", "Anti-king", "No repeat in cells that touch at a corner."),
  wholeGrid("non-consecutive", "Non-consecutive", "Side by side, no two differ by 1."),
  wholeGrid("disjoint-groups", "Disjoint groups", "No repeat in the same place of two boxes."),
  wholeGrid("no-boxes", "No boxes", "The boxes do not count."),
];

const SIZES = [...Array(LARGEST_VARIANT + 1).keys()].slice(SMALLEST_VARIANT);

function diagonalsOf(size: number): Rule[] {
  const rows = [...Array(size).keys()];
  return [rows.map((row) => row * (size + 1)), rows.map((row) => (row + 1) * (size - 1))].map(
    (cells) => ({ kind: "diagonal", cells }),
  );
}

/** Square, one cell in from the edge, with one line between them. A 4×4 has room for only one. */
function windowsOf(size: number): Rule[] {
  const side = Math.sqrt(size);
  if (!Number.isInteger(side) || side < 3) return [];
  const starts = Array.from({ length: side - 1 }, (_, place) => 1 + place * (side + 1));
  const shape = allCells(side).map((at) => Math.floor(at / side) * size + (at % side));
  return starts.flatMap((top) =>
    starts.map((left) => ({
      kind: "extra-region",
      cells: shape.map((cell) => top * size + left + cell),
    })),
  );
}

/** A rule of the whole grid may come without its cells, and a diagonal in either order. */
function isAmong({ kind, cells }: Rule, rules: Rule[]): boolean {
  const isEverywhere = kind !== "diagonal" && kind !== "extra-region";
  return rules.some(
    (other) => other.kind === kind && (isEverywhere || isSame(sorted(other.cells), sorted(cells))),
  );
}

function stateOf({ rulesFor }: Switch, { size, rules }: Draft): "on" | "part" | "off" {
  const found = rulesFor(size).map((rule) => isAmong(rule, rules));
  if (!found.includes(true)) return "off";
  return found.includes(false) ? "part" : "on";
}

export class Switches implements Panel {
  readonly #editing: Editing;
  /** The count of rules that no tab can make. */
  readonly #kept: number;
  readonly #canResize: boolean;

  constructor(editing: Editing) {
    const { first, original } = editing;
    const made = SWITCHES.flatMap(({ rulesFor }) => rulesFor(first.size)).map(({ kind }) => kind);
    const kinds = new Set([...made, "cage", "extra-region"]);
    this.#editing = editing;
    this.#kept = first.rules.filter(({ kind }) => !kinds.has(kind)).length;
    this.#canResize = this.#kept === 0 && !original.cells.some(Boolean);
  }

  prompt(): Message {
    return { text: "Switch rules on, or go to Regions for a jigsaw and Cages for a killer." };
  }

  tally(): Message {
    const kept = this.#kept;
    if (kept === 0) return { text: this.#canResize ? "" : "Only an empty grid can change size." };
    return { text: `${counted(kept, "other rule")} will be kept, but cannot be changed here.` };
  }

  render(): TemplateResult {
    const { size } = this.#editing.draft;
    const resize = (picked: number) => this.#resize(picked);
    return html`<div class="switches">
      ${this.#canResize ? renderSelect("Size", SIZES, size, (each) => `${each}×${each}`, resize) : nothing}
      ${SWITCHES.map((each) => this.#renderSwitch(each))}
    </div>`;
  }

  #renderSwitch(each: Switch): TemplateResult {
    const { draft } = this.#editing;
    const state = stateOf(each, draft);
    return html`<label class="switch" title=${each.meaning}><input type="checkbox" .checked=${live(state === "on")}
      .indeterminate=${live(state === "part")} ?disabled=${each.rulesFor(draft.size).length === 0}
      aria-description=${each.meaning} @change=${() => this.#toggle(each)}>${each.label}</label>`;
  }

  #toggle(each: Switch): void {
    const editing = this.#editing;
    const { draft } = editing;
    const own = each.rulesFor(draft.size);
    const others = draft.rules.filter((rule) => !isAmong(rule, own));
    const wasOn = stateOf(each, draft) === "on";
    editing.change({ rules: wasOn ? others : [...others, ...own] });
    if (!wasOn) editing.say(`${each.label}: ${each.meaning}`);
  }

  /** The switches stay as they are. What was drawn on the old cells cannot. */
  #resize(size: number): void {
    const editing = this.#editing;
    const { draft } = editing;
    const on = SWITCHES.filter((each) => stateOf(each, draft) === "on");
    const carried = on.flatMap(({ rulesFor }) => (rulesFor(size)[0] ? rulesFor(draft.size) : []));
    const loses = isJigsaw(draft) || draft.rules.some((rule) => !isAmong(rule, carried));
    const rules = on.flatMap(({ rulesFor }) => rulesFor(size));
    editing.change(draftOf({ size, rules }), { brush: 0 });
    if (loses) editing.say("What was drawn does not fit this size. Undo brings it back.", true);
    else if (!usualBox(size)) editing.say(`No boxes fit ${size}×${size}, so paint its Regions.`);
  }
}
