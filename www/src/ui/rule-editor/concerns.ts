/** What must be said before the rules are handed over. */

import { piecesOf } from "../board/variant/outline.ts";
import { counted } from "../text.ts";
import { boxOf, type Draft, has, isJigsaw, isSame, rulesOf } from "./draft.ts";
import type { Editing, State } from "./editing.ts";
import { nameOf } from "./groups.ts";
import { accountOf, faultOf, listOf } from "./sums.ts";

export interface Concern {
  text: string;
  /** Where it is put right. */
  place: Pick<State, "tab"> & Partial<State>;
  /** Whether no puzzle can be like this. Other concerns are only likely slips. */
  blocks?: boolean;
}

/** The kinds that go by boxes or regions, and their names. */
const NEED_BOXES = { "disjoint-groups": "Disjoint groups", "region-sum": "Region sum lines" };

/** What the puzzle came with is its setter's choice, so only the parts that were changed are looked at. */
export function concernsOf(editing: Editing): Concern[] {
  const { draft, first } = editing;
  const isChanged = (kind: string) => !isSame(rulesOf(draft, kind), rulesOf(first, kind));
  return [
    ...(isSame(draft.regions, first.regions) ? [] : ofRegions(draft)),
    ...ofBoxes(editing),
    ...(isChanged("cage") ? ofCages(draft) : []),
    ...(isChanged("extra-region") ? ofExtraRegions(draft) : []),
  ];
}

function ofRegions(draft: Draft): Concern[] {
  if (!isJigsaw(draft)) return [];
  const { size, regions } = draft;
  const empty = regions.flatMap((cells, brush) => (cells.length === 0 ? brush : []));
  const begun = regions.flatMap((cells, brush): Concern | [] => {
    const place = { tab: "regions" as const, brush };
    const name = `Region ${brush + 1}`;
    if (cells.length > 0 && cells.length < size) {
      return { text: `${name} has ${cells.length} of its ${size} cells.`, place, blocks: true };
    }
    const pieces = piecesOf(cells, size).length;
    return pieces > 1 ? { text: `${name} is in ${pieces} pieces.`, place } : [];
  });
  const [brush] = empty;
  if (brush === undefined) return begun;
  const numbers = empty.map((region) => region + 1).join(", ");
  const text = `${empty.length > 1 ? `Regions ${numbers} are` : `Region ${numbers} is`} not painted.`;
  return [...begun, { text, place: { tab: "regions", brush }, blocks: true }];
}

function ofBoxes({ draft, original }: Editing): Concern[] {
  const { size } = draft;
  if (isJigsaw(draft)) return [];
  if (has(draft, "no-boxes")) {
    return Object.entries(NEED_BOXES).flatMap(([kind, name]) =>
      has(draft, kind)
        ? { text: `${name} need boxes or regions.`, place: { tab: "switches" }, blocks: true }
        : [],
    );
  }
  const text = `No boxes fit ${size}×${size}. Paint its regions, or switch on No boxes.`;
  return boxOf(size, original) ? [] : [{ text, place: { tab: "regions" }, blocks: true }];
}

function ofCages(draft: Draft): Concern[] {
  const { size, rules } = draft;
  const concerns = rules.flatMap((rule, held): Concern | [] => {
    if (rule.kind !== "cage") return [];
    const fault = faultOf(rule, size) ?? (rule.sum === undefined && "it has no sum");
    return fault ? { text: `${nameOf(rule, size)}: ${fault}.`, place: { tab: "cages", held } } : [];
  });
  const { total, expected, uncaged, isWrong } = accountOf(draft);
  const place = { tab: "cages" as const };
  if (isWrong) concerns.push({ text: `The sums add up to ${total}, not ${expected}.`, place });
  if (has(draft, "cage") && uncaged.length > 0) {
    concerns.push({ text: `Not caged: ${listOf(uncaged, size)}.`, place });
  }
  return concerns;
}

function ofExtraRegions({ size, rules }: Draft): Concern[] {
  return rules.flatMap((rule, held) => {
    if (rule.kind !== "extra-region" || rule.cells.length >= size) return [];
    const text = `${nameOf(rule, size)} has only ${counted(rule.cells.length, "cell")}.`;
    return { text, place: { tab: "extra", held } };
  });
}
