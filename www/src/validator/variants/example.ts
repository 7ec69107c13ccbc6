import { blankGrid } from "../../ui/grids.ts";

/** Each cage's sum, and then its cells. */
// biome-ignore format: a line for each cage would be hard to take in.
const CAGES = [
  [12, 0, 1, 2], [14, 3, 12, 13], [12, 4, 5], [9, 6, 7], [16, 8, 17, 26],
  [14, 9, 10, 18], [16, 11, 20], [14, 14, 15], [12, 16, 25], [7, 19, 28],
  [16, 21, 30, 39], [5, 22, 23], [9, 24, 33], [17, 27, 36, 45], [11, 29, 38],
  [15, 31, 32, 40], [11, 34, 35], [11, 37, 46], [10, 41, 42], [7, 43, 44],
  [3, 47, 56], [13, 48, 49, 50], [9, 51, 52], [10, 53, 62], [10, 54, 55],
  [16, 57, 65, 66], [15, 58, 67, 68], [14, 59, 60], [16, 61, 69, 70], [13, 63, 64],
  [9, 71, 80], [15, 72, 73, 74], [14, 75, 76, 77], [10, 78, 79],
];

/** A killer with no givens. Its one solution is the valid example. */
export const killerExample: string = JSON.stringify({
  version: 2,
  ...blankGrid(),
  rules: CAGES.map(([sum, ...cells]) => ({ kind: "cage", cells, sum })),
});
