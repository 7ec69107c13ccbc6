import { unusualBox } from "../../ui/grids.ts";
import { isVariant } from "../../ui/variants.ts";
import { MOST_ON_PAPER } from "./scales.ts";
import { FLAWS, type Studies } from "./studies.ts";

/** What to know before printing or saving a set. */
export function caveatsOf(studies: Studies, hasNoLink: boolean): string[] {
  const { caveats, puzzles, recipe } = studies.set;
  const losesBoxes = !puzzles.some(isVariant) && puzzles.slice(0, MOST_ON_PAPER).some(unusualBox);
  return [
    ...caveats,
    ...(hasNoLink
      ? ["These are too large for a link, so a reload loses them. JSON keeps them."]
      : []),
    ...(recipe ? [] : describeFlaws(studies)),
    ...(losesBoxes
      ? [
          "Only Framed and JSON keep this box shape. The other layouts read back with the usual one.",
        ]
      : []),
  ];
}

function describeFlaws(studies: Studies): string[] {
  const indexes = [...studies.set.puzzles.keys()];
  return Object.entries(FLAWS).flatMap(([flaw, words]) => {
    const numbers = indexes
      .filter((index) => studies.of(index)?.flaw === flaw)
      .map((index) => index + 1);
    if (numbers.length === 0) return [];
    return `${words}, so no answer is printed: puzzle${numbers.length > 1 ? "s" : ""} ${numbers.join(", ")}.`;
  });
}
