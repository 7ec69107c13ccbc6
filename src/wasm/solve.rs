//! Solving, counting and generating.

use super::arguments::{Options, grid_of};
use super::task::Job;
use super::to_js;
use crate::{Error, Recipe, Shape};
use js_sys::Uint8Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

const DEFAULT_LIMIT: usize = 1_000_000;
const MAX_PUZZLES: usize = 1_000_000;

#[wasm_bindgen(unchecked_return_type = "JobFor<Solved>")]
pub fn solve(puzzle: &JsValue, options: &JsValue, variant: u32) -> Result<Job, Error> {
    let (grid, unique) = (grid_of(puzzle, Options(options))?, Options(options).flag("unique")?);
    Ok(Job::new(async move |pace| crate::solve_in_slices(&grid, unique, variant, pace).await))
}

#[wasm_bindgen(unchecked_return_type = "JobFor<Count>")]
pub fn count(puzzle: &JsValue, options: &JsValue) -> Result<Job, Error> {
    let grid = grid_of(puzzle, Options(options))?;
    let limit = Options(options).whole("limit")?.unwrap_or(DEFAULT_LIMIT) as u32;
    Ok(Job::new(async move |pace| crate::count_in_slices(&grid, limit, pace).await))
}

/// A call to `generate`, with its defaults filled in.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GeneratePlan {
    count: usize,
    minimal: bool,
    box_rows: usize,
    box_columns: usize,
}

#[derive(Serialize, Tsify)]
pub struct Cells {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8Array")]
    cells: Uint8Array,
}

fn recipe_of(options: Options) -> Result<Recipe, Error> {
    let mut recipe = Recipe::new(options.whole("seed")?.unwrap_or(0) as u32);
    let side = |name| options.whole(name).map(|side| side.unwrap_or(3));
    recipe.shape = Shape::new(side("boxRows")?, side("boxColumns")?)?;
    recipe.solutions = options.choice("solutions")?.unwrap_or(recipe.solutions);
    recipe.symmetry = options.choice("symmetry")?.unwrap_or(recipe.symmetry);
    Ok(recipe)
}

#[wasm_bindgen(js_name = planGenerate)]
pub fn plan_generate(options: &JsValue) -> Result<Ts<GeneratePlan>, Error> {
    let recipe = recipe_of(Options(options))?;
    let count = Options(options).whole("count")?.unwrap_or(1);
    if count > MAX_PUZZLES {
        return Err(Error::new("bad-option", "count must be at most 1,000,000."));
    }
    let (box_rows, box_columns) = (recipe.shape.box_rows(), recipe.shape.box_columns());
    Ok(to_js(&GeneratePlan { count, minimal: recipe.is_minimal(), box_rows, box_columns }))
}

/// The cells of puzzles `from` up to `to`, one after another.
#[wasm_bindgen(unchecked_return_type = "JobFor<Cells>")]
pub fn generate(options: &JsValue, from: u32, to: u32) -> Result<Job, Error> {
    let recipe = recipe_of(Options(options))?;
    Ok(Job::new(async move |pace| {
        let mut cells = Vec::new();
        for index in from..to {
            cells.extend(crate::generate_in_slices(recipe, index, pace).await.cells());
            pace.pause().await;
        }
        Cells { cells: cells.as_slice().into() }
    }))
}
