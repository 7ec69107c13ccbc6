import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import {
  LARGEST_SEED,
  LEVELS,
  MOST_PUZZLES,
  type Recipe,
  SOLUTIONS,
  SYMMETRIES,
  takesDifficulty,
} from "../../site/recipe.ts";
import { renderChoice, renderField, renderNumber, renderSelect } from "../../ui/form.ts";
import { boxesOf, SIZES, usualBox } from "../../ui/grids.ts";
import { type Generable, VARIANTS } from "../../ui/variants.ts";

const COUNT = { label: "How many", min: 1, max: MOST_PUZZLES };
const KINDS = [undefined, ...(Object.keys(VARIANTS) as Generable[])];
const SEED = { label: "Seed", min: 0, max: LARGEST_SEED, ifEmpty: "Random" };

export function renderRecipeFields(
  recipe: Recipe,
  change: (part: Partial<Recipe>) => void,
): TemplateResult {
  const size = recipe.boxRows * recipe.boxColumns;
  const boxes = boxesOf(size);
  return html`
    ${renderNumber("count", COUNT, recipe.count, (count) => change({ count }))}
    ${renderSelect(
      "Kind",
      KINDS,
      recipe.variant,
      (kind) => (kind ? VARIANTS[kind] : "Classic"),
      (variant) => change({ variant }),
    )}
    ${renderField(
      "Size",
      html`<select @change=${(event: Event) => change(usualBox(chosenIn(event)) ?? {})}>
        ${SIZES.map((each) => html`<option value=${each} .selected=${live(each === size)}>${each}×${each}</option>`)}
      </select>`,
    )}
    ${renderField(
      "Boxes",
      html`<select ?disabled=${boxes.length === 1} @change=${(event: Event) => change(boxes[chosenIn(event)] ?? {})}>
        ${boxes.map(({ boxRows, boxColumns }, place) => html`<option value=${place} .selected=${live(boxRows === recipe.boxRows)}>${boxRows}×${boxColumns}</option>`)}
      </select>`,
    )}
    ${recipe.variant ? nothing : renderChoice("Solutions", SOLUTIONS, recipe.solutions, (solutions) => change({ solutions }))}
    ${renderDifficulty(recipe, change)}
    ${recipe.variant === "killer" ? nothing : renderChoice("Symmetry", SYMMETRIES, recipe.symmetry, (symmetry) => change({ symmetry }))}
    ${renderNumber("seed", SEED, recipe.seed, (seed) => change({ seed }))}`;
}

/** A choice that does not apply is kept, for when it does again. */
function renderDifficulty(recipe: Recipe, change: (part: Partial<Recipe>) => void): TemplateResult {
  const applies = takesDifficulty(recipe);
  const chosen = applies ? recipe.difficulty : undefined;
  const levels = [undefined, ...(Object.keys(LEVELS) as (keyof typeof LEVELS)[])];
  const choose = (event: Event): void => change({ difficulty: levels[chosenIn(event)] });
  return renderField(
    "Difficulty",
    html`<select ?disabled=${!applies} title=${applies ? nothing : "Only a classic 9×9 with one solution has a difficulty"} @change=${choose}>
      ${levels.map((level, place) => html`<option value=${place} .selected=${live(level === chosen)}>${level ? LEVELS[level] : "Any"}</option>`)}
    </select>`,
  );
}

function chosenIn(event: Event): number {
  return Number((event.target as HTMLSelectElement).value);
}
