/** The page's address. Every version that was released must keep opening: see docs/worksheets.md. */

import type { Grid } from "../../engine/index.ts";
import { holdsLink, LinkFields, oneOf } from "../../site/link-fields.ts";
import { decodeRecipe, encodeRecipe, parseGrid, type Recipe, USUAL } from "../../site/recipe.ts";
import { encodeCells } from "../../ui/grids.ts";
import type { PuzzleSet } from "./puzzle-set.ts";
import { fitOnPaper, PER_SHEET, type PerSheet } from "./scales.ts";

export interface Paper {
  /** Without it, as many as suit the size. */
  perSheet?: PerSheet;
  hasAnswers: boolean;
}

interface Link {
  recipe: Recipe;
  own?: Grid[];
  paper: Paper;
}

export function encodePuzzles({ recipe, puzzles }: PuzzleSet, paper: Paper): string {
  return [
    recipe ? encodeRecipe(recipe) : `#v=1&own=${puzzles.map(encodeGrid).join(",")}`,
    paper.perSheet && `sheet=${paper.perSheet}`,
    !paper.hasAnswers && "answers=0",
  ]
    .filter(Boolean)
    .join("&");
}

/** Throws if the fragment is damaged. */
export function decodePuzzles(hash: string): Link {
  if (!holdsLink(hash)) return { recipe: USUAL, paper: { hasAnswers: true } };
  const fields = new LinkFields(hash);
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

function encodeGrid({ boxRows, boxColumns, cells }: Grid): string {
  return `${boxRows}x${boxColumns}:${encodeCells(cells)}`;
}

function parseGrids(text: string): Grid[] | undefined {
  const grids = text.split(",").map(decodeGrid);
  return grids.every((grid) => grid !== undefined) && fitOnPaper(grids) ? grids : undefined;
}

function decodeGrid(text: string): Grid | undefined {
  const [shape = "", digits = ""] = text.split(":");
  return parseGrid(shape, digits);
}
