/** The page's address. Every version that was released must keep opening: see docs/worksheets.md. */

import type { Engine, Grid } from "../../engine/index.ts";
import { unpacked } from "../../site/link.ts";
import { badField, holdsLink, LinkFields, oneOf } from "../../site/link-fields.ts";
import { pack } from "../../site/packed-variant.ts";
import { decodeRecipe, encodeRecipe, parseGrid, type Recipe, USUAL } from "../../site/recipe.ts";
import { encodeCells, isPlain } from "../../ui/grids.ts";
import type { PuzzleSet } from "./puzzle-set.ts";
import { fitOnPaper, MOST_ON_PAPER, PER_SHEET, type PerSheet } from "./scales.ts";

export interface Paper {
  /** Without it, as many as suit the size. */
  perSheet?: PerSheet;
  hasAnswers: boolean;
}

/** Browsers refuse an address of about twice this. */
const MOST_CHARACTERS = 1_000_000;

/** A grid, or a variant that is still packed. */
type Linked = Grid | string;

interface Link {
  recipe: Recipe;
  own?: Linked[];
  paper: Paper;
}

/** Empty if the user's own are too large for a link. */
export function encodePuzzles({ recipe, puzzles }: PuzzleSet, paper: Paper): string {
  const start = recipe ? encodeRecipe(recipe) : encodeOwn(puzzles);
  if (!start) return "";
  return [start, paper.perSheet && `sheet=${paper.perSheet}`, !paper.hasAnswers && "answers=0"]
    .filter(Boolean)
    .join("&");
}

/** Throws if the fragment is damaged. */
export function decodePuzzles(hash: string): Link {
  if (!holdsLink(hash)) return { recipe: USUAL, paper: { hasAnswers: true } };
  const fields = new LinkFields(hash, 2);
  const own = fields.optional("own", parseGrids);
  return {
    recipe: own ? USUAL : decodeRecipe(fields),
    own,
    paper: {
      perSheet: fields.optional("sheet", oneOf(PER_SHEET)),
      hasAnswers: fields.optional("answers", oneOf([0, 1])) !== 0,
    },
  };
}

/** The grids of a link's `own`. The engine admits each variant before it is drawn. */
export async function unpackOwn(
  engine: Engine,
  own: Linked[],
  signal: AbortSignal,
): Promise<Grid[]> {
  const grids: Grid[] = [];
  for (const each of own) {
    signal.throwIfAborted();
    const { puzzle } =
      typeof each === "string" ? await unpacked({ puzzle: "", packed: each }) : { puzzle: each };
    const read =
      typeof puzzle === "string" ? (await engine.parse(puzzle)).puzzles : [{ grid: puzzle }];
    grids.push(...read.map(({ grid }) => grid));
  }
  if (!fitOnPaper(grids)) throw badField("own");
  return grids;
}

function encodeOwn(puzzles: Grid[]): string | undefined {
  try {
    const own = puzzles.map(encodeGrid).join(",");
    const version = puzzles.every(isPlain) ? 1 : 2;
    return own.length > MOST_CHARACTERS ? undefined : `#v=${version}&own=${own}`;
  } catch {
    return undefined;
  }
}

function encodeGrid(grid: Grid): string {
  const { boxRows, boxColumns, cells } = grid;
  return !isPlain(grid)
    ? `variant:${pack(grid, undefined)}`
    : `${boxRows}x${boxColumns}:${encodeCells(cells)}`;
}

function parseGrids(text: string): Linked[] | undefined {
  const grids = text.split(",").map(decodeGrid);
  const fits =
    grids.length <= MOST_ON_PAPER && fitOnPaper(grids.filter((grid) => typeof grid === "object"));
  return grids.every((grid) => grid !== undefined) && fits ? grids : undefined;
}

function decodeGrid(text: string): Linked | undefined {
  const [shape = "", digits = ""] = text.split(":");
  return shape === "variant" ? digits || undefined : parseGrid(shape, digits);
}
