/** Each kind of rule: how it is drawn and what is said of it. A later one is drawn over an earlier one. */

import type { Rule } from "../../../engine/index.ts";
import { cellName, counted } from "../../text.ts";
import * as areas from "./areas.ts";
import * as clues from "./clues.ts";
import * as lines from "./lines.ts";
import { usualWhisper } from "./rule.ts";
import type { Draw } from "./sketch.ts";

/** A cell of a rule. `place` counts from 0 in the rule's cells. */
interface Member extends Rule {
  place: number;
  size: number;
  /** Names the rule among others of its kind. */
  first: string;
  /** The rule's other cells, by name. */
  others(): string;
}

export interface Kind {
  /** The legend's sentence. Rules of one kind that give the same one share it. */
  sentence: string | ((rule: Rule, size: number) => string);
  /** A rule of the whole grid has neither of these. */
  draw?: Draw;
  spoken?(member: Member): string;
  /** The legend's picture, on the top row of a 2×2 grid. */
  sample?: Partial<Rule>;
}

function along(name: string): (member: Member) => string {
  return ({ first, place, cells }) => `${name} from ${first}, cell ${place + 1} of ${cells.length}`;
}

function outside(name: string): (member: Member) => string {
  return ({ sum, first }) => `${name} ${sum} from ${first}`;
}

const UNDER_WALLS: Record<string, Kind> = {
  "no-boxes": { sentence: "There are no boxes." },
  "disjoint-groups": {
    sentence: "Disjoint groups: no digit repeats in the same place of two boxes.",
  },
  "anti-knight": { sentence: "Anti-knight: cells a knight’s move apart differ." },
  "anti-king": { sentence: "Anti-king: cells that touch, even at a corner, differ." },
  "non-consecutive": { sentence: "Non-consecutive: digits side by side never differ by 1." },
  "all-white-dots": {
    sentence: ({ value = 1 }) =>
      `All white dots are given: with no dot, digits side by side never differ by ${value}.`,
  },
  "all-black-dots": {
    sentence: ({ value = 2 }) =>
      `All black dots are given: with no dot, a digit is never ${value} times the one beside it.`,
  },
  "all-xv": {
    sentence: "All Xs and Vs are given: with neither, digits side by side never add up to 5 or 10.",
  },
  "extra-region": {
    sentence: "No digit repeats in a shaded region.",
    draw: areas.drawExtraRegions,
    spoken: ({ first }) => `extra region at ${first}`,
    sample: {},
  },
  clone: {
    sentence:
      "Clones: shapes marked = and the same letter hold the same digits in the same places.",
    draw: areas.drawClones,
    spoken: ({ cells, place, size }) =>
      `clone of ${cellName(cells[(place + cells.length / 2) % cells.length] ?? 0, size)}`,
    sample: {},
  },
  minimum: {
    sentence: "A cell whose chevrons point in is less than the cells beyond them.",
    draw: areas.drawMinimums,
    spoken: () => "minimum",
    sample: { cells: [0] },
  },
  maximum: {
    sentence: "A cell whose chevrons point out is greater than the cells beyond them.",
    draw: areas.drawMaximums,
    spoken: () => "maximum",
    sample: { cells: [0] },
  },
  odd: {
    sentence: "A grey circle holds an odd digit.",
    draw: areas.drawOdds,
    spoken: () => "odd",
    sample: { cells: [0] },
  },
  even: {
    sentence: "A grey square holds an even digit.",
    draw: areas.drawEvens,
    spoken: () => "even",
    sample: { cells: [0] },
  },
  diagonal: {
    sentence: "No digit repeats on a marked diagonal.",
    draw: lines.drawDiagonals,
    spoken: ({ cells }) => (cells.includes(0) ? "falling diagonal" : "rising diagonal"),
    sample: {},
  },
  thermometer: {
    sentence: "Digits rise along a thermometer, from its bulb.",
    draw: lines.drawThermometers,
    spoken: along("thermometer"),
    sample: {},
  },
  whisper: {
    sentence: ({ value }, size) =>
      value === undefined || value === usualWhisper(size)
        ? `Whispers: neighbours on a plain green line differ by at least ${usualWhisper(size)}.`
        : `Whispers: neighbours on a green line marked ≥${value} differ by at least ${value}.`,
    draw: lines.drawWhispers,
    spoken: (member) => along(`whisper of ${member.value ?? usualWhisper(member.size)}`)(member),
    sample: {},
  },
  renban: {
    sentence: "Renban: a beaded purple line holds consecutive digits, in any order.",
    draw: lines.drawBands,
    spoken: along("renban"),
    sample: {},
  },
  palindrome: {
    sentence: "Palindrome: a grey line with ticks reads the same both ways.",
    draw: lines.drawBands,
    spoken: along("palindrome"),
    sample: {},
  },
  "region-sum": {
    sentence:
      "Region sum: a dashed blue line has the same sum in each box or region that it passes through.",
    draw: lines.drawBands,
    spoken: along("region sum line"),
    sample: {},
  },
  between: {
    sentence: "Digits on a line between two circles lie strictly between the digits in them.",
    draw: lines.drawBetweens,
    spoken: along("between line"),
    sample: {},
  },
  arrow: {
    sentence: ({ bulb = 1 }) =>
      bulb > 1
        ? "Digits on an arrow from a pill add up to the number that the pill’s digits spell."
        : "Digits on an arrow add up to the digit in its circle.",
    draw: lines.drawArrows,
    spoken: ({ first, place, cells, bulb = 1 }) =>
      place >= bulb
        ? `arrow from ${first}, cell ${place - bulb + 1} of ${cells.length - bulb}`
        : `${bulb > 1 ? `digit ${place + 1} of the pill` : "circle"} of an arrow of ${counted(cells.length - bulb, "cell")}`,
    sample: {},
  },
  region: {
    sentence: "Jigsaw: no digit repeats within thick walls. They take the place of the boxes.",
    draw: areas.drawRegions,
    spoken: ({ cells, size }) => `region at ${cellName(Math.min(...cells), size)}`,
  },
};

const OVER_WALLS: Record<string, Kind> = {
  cage: {
    sentence: ({ sum }) =>
      sum === undefined
        ? "No digit repeats in a dashed cage that has no number."
        : "Digits in a dashed cage add up to the number in its corner, and do not repeat.",
    draw: areas.drawCages,
    spoken: ({ first, cells, sum }) =>
      `cage of ${counted(cells.length, "cell")} at ${first}${sum === undefined ? "" : `, sum ${sum}`}`,
    sample: {},
  },
  sum: {
    sentence: "Digits in a dotted cage add up to the number after Σ, and may repeat.",
    draw: areas.drawSums,
    spoken: ({ first, cells, sum }) => `sum ${sum} of ${counted(cells.length, "cell")} at ${first}`,
    sample: {},
  },
  candidates: {
    sentence: "A cell with digits in braces holds one of them.",
    draw: areas.drawCandidates,
    spoken: ({ values = [] }) => `one of ${values.join(" ")}`,
  },
  "white-dot": {
    sentence: ({ value = 1 }) =>
      `Digits at a white dot${value === 1 ? "" : ` marked ${value}`} differ by ${value}.`,
    draw: clues.drawWhiteDots,
    spoken: ({ value, others }) => `white dot${value ? ` ${value}` : ""} with ${others()}`,
    sample: {},
  },
  "black-dot": {
    sentence: ({ value = 2 }) =>
      `At a black dot${value === 2 ? ", one digit is twice" : ` marked ${value}, one digit is ${value} times`} the other.`,
    draw: clues.drawBlackDots,
    spoken: ({ value, others }) => `black dot${value ? ` ${value}` : ""} with ${others()}`,
    sample: {},
  },
  xv: {
    sentence: "Digits at an X add up to 10, and at a V to 5.",
    draw: clues.drawXVs,
    spoken: ({ sum, others }) => `sum ${sum} with ${others()}`,
    sample: {},
  },
  quadruple: {
    sentence: "The digits in a circle on a corner are among the four cells around it.",
    draw: clues.drawQuadruples,
    spoken: ({ values = [], others }) => `quadruple ${values.join(" ")} with ${others()}`,
    sample: { values: [1, 2] },
  },
  sandwich: {
    sentence: (_, size) =>
      `Sandwich: a plain number outside is the sum of the digits between the 1 and the ${size} of its row or column.`,
    draw: clues.drawSandwiches,
    spoken: outside("sandwich"),
  },
  "x-sum": {
    sentence:
      "X-sum: a framed number outside is the sum of the first X digits from there, where X is the first of them.",
    draw: clues.drawXSums,
    spoken: outside("X-sum"),
  },
  "little-killer": {
    sentence:
      "Little killer: a number with an arrow is the sum of the diagonal that it points along. Digits may repeat.",
    draw: clues.drawLittleKillers,
    spoken: outside("little killer"),
  },
};

/** A rule that is newer than this table is still shown, and named. */
const UNKNOWN: Kind = {
  sentence: ({ kind }) => `The dotted cells marked ? follow the rule “${kind}”.`,
  draw: areas.drawUnknown,
  spoken: ({ kind, first }) => `${kind} at ${first}`,
  sample: {},
};

const KINDS = new Map(Object.entries({ ...UNDER_WALLS, ...OVER_WALLS }));

export function kindOf(name: string): Kind {
  return KINDS.get(name) ?? UNKNOWN;
}

/** The names in the order of drawing: those that lie under the lines of the boxes, and the rest. */
export function inLayers(names: string[]): [under: string[], over: string[]] {
  const among = (layer: object) => Object.keys(layer).filter((name) => names.includes(name));
  return [among(UNDER_WALLS), [...names.filter((name) => !KINDS.has(name)), ...among(OVER_WALLS)]];
}
