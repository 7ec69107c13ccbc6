//! Solving and counting.

use super::arguments::grid_of;
use super::givens::puzzle_and_givens;
use super::options::{self, flag, reading_of, whole};
use super::task::Job;
use crate::Error;
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Default, Deserialize, Tsify)]
#[serde(default)]
pub struct SolveSettings {
    /// Also look for a second solution. The default is true up to 16×16.
    #[serde(deserialize_with = "flag")]
    unique: Option<bool>,
}

#[derive(Default, Deserialize, Tsify)]
#[serde(default)]
pub struct CountSettings {
    /// Where the count stops. The default is 1,000,000.
    #[serde(deserialize_with = "whole")]
    limit: Option<u32>,
}

/// Each `racer`, from 0 up to `racers`, starts its search in another place.
#[wasm_bindgen(unchecked_return_type = "JobFor<Solved>")]
pub fn solve(
    puzzle: &JsValue,
    options: &Ts<SolveSettings>,
    racer: u32,
    racers: u32,
) -> Result<Job, Error> {
    let (grid, givens) = puzzle_and_givens(puzzle, options)?;
    let unique = options::read(options)?.unique;
    let variant = crate::racer_variant(&grid, racer, racers);
    Ok(Job::new(async move |pace| match givens {
        Some(givens) => {
            crate::solve_with_givens_in_slices(&grid, &givens, unique, variant, pace).await
        }
        None => crate::solve_in_slices(&grid, unique, variant, pace).await,
    }))
}

#[wasm_bindgen(unchecked_return_type = "JobFor<Count>")]
pub fn count(puzzle: &JsValue, options: &Ts<CountSettings>) -> Result<Job, Error> {
    let grid = grid_of(puzzle, reading_of(options)?)?;
    let limit = options::read(options)?.limit.unwrap_or(1_000_000);
    Ok(Job::new(async move |pace| crate::count_in_slices(&grid, limit, pace).await))
}
