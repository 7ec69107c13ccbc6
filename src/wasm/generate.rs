//! Generating. www/src/engine/jobs/generate.ts deals ranges of puzzles to the workers.

use super::options::{self, positive, random_seed, whole, word};
use super::task::Job;
use super::values::to_js;
use crate::{Difficulty, Error, Grid, Recipe, Shape, Solutions, Symmetry, Variant};
use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

const MAX_PUZZLES: usize = 1_000_000;

#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct GenerateSettings {
    /// The default is 1.
    #[serde(deserialize_with = "whole")]
    count: Option<usize>,
    /// 32 bits, unsigned. The default is random.
    #[serde(deserialize_with = "whole")]
    seed: Option<u32>,
    /// The default is "one".
    #[serde(deserialize_with = "word")]
    solutions: Option<Solutions>,
    /// The default is 3.
    #[serde(deserialize_with = "whole")]
    box_rows: Option<usize>,
    /// The default is 3.
    #[serde(deserialize_with = "whole")]
    box_columns: Option<usize>,
    /// The default is "none".
    #[serde(deserialize_with = "word")]
    symmetry: Option<Symmetry>,
    /// Only for 9×9s with one solution. The default is any.
    #[serde(deserialize_with = "word")]
    difficulty: Option<Difficulty>,
    /// Only with one solution, and no difficulty. The default is a classic puzzle.
    #[serde(deserialize_with = "word")]
    variant: Option<Variant>,
    /// How many workers to use. The default, and the most, is one for each core.
    #[serde(deserialize_with = "positive")]
    threads: Option<u32>,
}

#[derive(Serialize, Tsify)]
pub struct Generated {
    seed: u32,
    /// Whether each puzzle has one solution, and no clue that could be left out with its mate.
    minimal: bool,
    puzzles: Vec<Grid>,
}

/// A call to `generate`, with its defaults filled in.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GeneratePlan {
    count: usize,
    threads: Option<u32>,
    box_rows: usize,
    box_columns: usize,
    /// Still without its puzzles.
    result: Generated,
}

#[derive(Serialize, Tsify)]
pub struct Made {
    /// The cells of classic puzzles, one after another: far quicker to pass than their grids.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8Array")]
    cells: Uint8Array,
    variants: Vec<Grid>,
}

fn recipe_of(given: &GenerateSettings) -> Result<Recipe, Error> {
    let usual = Recipe::new(given.seed.unwrap_or_else(random_seed));
    let recipe = Recipe {
        shape: Shape::new(given.box_rows.unwrap_or(3), given.box_columns.unwrap_or(3))?,
        solutions: given.solutions.unwrap_or(usual.solutions),
        symmetry: given.symmetry.unwrap_or(usual.symmetry),
        ..usual
    };
    match given.variant {
        Some(variant) => variant.check(recipe, given.difficulty)?,
        None => recipe.check(given.difficulty)?,
    }
    Ok(recipe)
}

#[wasm_bindgen(js_name = planGenerate)]
pub fn plan_generate(options: &Ts<GenerateSettings>) -> Result<Ts<GeneratePlan>, Error> {
    let given = options::read(options)?;
    let (recipe, count) = (recipe_of(&given)?, given.count.unwrap_or(1));
    if count > MAX_PUZZLES {
        return Err(Error::new("bad-option", "count must be at most 1,000,000."));
    }
    Ok(to_js(&GeneratePlan {
        count,
        threads: given.threads,
        box_rows: recipe.shape.box_rows(),
        box_columns: recipe.shape.box_columns(),
        result: Generated { seed: recipe.seed, minimal: recipe.is_minimal(), puzzles: Vec::new() },
    }))
}

/// The puzzles `from` up to `to`.
#[wasm_bindgen(unchecked_return_type = "JobFor<Made>")]
pub fn generate(options: &Ts<GenerateSettings>, from: u32, to: u32) -> Result<Job, Error> {
    let given = options::read(options)?;
    let (recipe, difficulty, variant) = (recipe_of(&given)?, given.difficulty, given.variant);
    Ok(Job::new(async move |pace| {
        let (mut cells, mut variants) = (Vec::new(), Vec::new());
        for index in from..to {
            if let Some(variant) = variant {
                variants
                    .push(crate::generate_variant_in_slices(recipe, variant, index, pace).await);
            } else {
                cells.extend(
                    crate::generate_in_slices(recipe, difficulty, index, pace).await.cells(),
                );
            }
            pace.pause().await;
        }
        Made { cells: cells.as_slice().into(), variants }
    }))
}
