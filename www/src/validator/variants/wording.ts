/** A variant's verdict in words. */

import { html, nothing } from "lit";
import type { Validation } from "../../engine/index.ts";
import { counted } from "../../ui/text.ts";
import { isVariant, uncheckedIn } from "../../ui/variants.ts";
import { describeChanges, type Wording } from "../verdict.ts";

/** Undefined for a classic grid. */
export function wordingOfVariant(validation: Validation): Wording | undefined {
  const { verdict, grid } = validation;
  if (!isVariant(grid)) return undefined;
  const [headline, words] = wordsOf(validation);
  const caveat = grid.unchecked && html` <b class="unchecked">${uncheckedIn(grid)}</b>`;
  return {
    look: verdict,
    headline,
    explanation: html`<span class="ruled">${words}</span>${caveat ?? nothing}`,
  };
}

function wordsOf(validation: Validation): [headline: string, explanation: string] {
  const { verdict, grid, rules = [], changedGivens } = validation;
  if (verdict === "invalid") return ["Invalid Sudoku", describeFaults(validation)];
  const gaps = grid.cells.filter((value) => value === 0).length;
  if (gaps > 0) {
    const none = rules.length > 1 ? `none of its ${rules.length} rules` : "no rule";
    return ["Unfinished Sudoku", `${counted(gaps, "empty cell")}, and it breaks ${none}.`];
  }
  const regions = grid.boxRows > 1 ? "column, row and subgrid" : "column and row";
  const more = rules.length > 0 ? `, and ${allOf(rules.length)}` : "";
  return [
    verdict === "valid" ? "Valid Sudoku" : "No fault found",
    `Every ${regions} holds 1 to ${grid.size} once${more}.${changedGivens && verdict === "valid" ? " Every given is kept." : ""}`,
  ];
}

function allOf(rules: number): string {
  return rules === 1
    ? "its rule is kept"
    : `${rules === 2 ? "both" : `all ${rules}`} rules are kept`;
}

/** Only the first fault of the first broken rule is told. The regions panel has the others. */
function describeFaults({ grid, regions, rules = [], changedGivens }: Validation): string {
  const isBroken = ({ verdict }: { verdict: string }) => verdict === "invalid";
  const [badRegions, badRules] = [regions.filter(isBroken), rules.filter(isBroken)];
  const counts = [
    badRegions.length && `${badRegions.length} of ${regions.length} regions`,
    badRules.length &&
      `${badRules.length}${rules.length > 1 ? ` of ${rules.length} rules` : " rule"}`,
  ].filter(Boolean);
  const verb = badRegions.length + badRules.length === 1 ? "is" : "are";
  return [
    changedGivens?.length && describeChanges(changedGivens, grid.size),
    counts.length && `${counts.join(" and ")} ${verb} broken.`,
    badRules[0] && `${badRules[0].detail.replace(/;.*/, "")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
