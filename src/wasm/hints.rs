//! Hints and grades.

use super::arguments::grid_of;
use super::givens::puzzle_and_givens;
use super::options::{self, flag, lists, reading_of};
use super::task::Job;
use super::values::to_js;
use crate::hints::Puzzle;
use crate::{Error, Hint};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Default, Deserialize, Tsify)]
#[serde(default)]
pub struct HintSettings {
    /// The pencil marks of each cell. A cell with none may hold any digit that its houses allow.
    #[serde(deserialize_with = "lists")]
    candidates: Option<Vec<Vec<u8>>>,
}

#[derive(Default, Deserialize, Tsify)]
#[serde(default)]
pub struct GradeSettings {
    /// Also list the whole path.
    #[serde(deserialize_with = "flag")]
    steps: Option<bool>,
}

#[wasm_bindgen]
pub fn hint(puzzle: &JsValue, options: &Ts<HintSettings>) -> Result<Ts<Hint>, Error> {
    let (grid, givens) = puzzle_and_givens(puzzle, options)?;
    let candidates = options::read(options)?.candidates.unwrap_or_default();
    Ok(to_js(&crate::hint(&grid, givens.as_ref(), &candidates)?))
}

#[wasm_bindgen(unchecked_return_type = "JobFor<Grade>")]
pub fn grade(puzzle: &JsValue, options: &Ts<GradeSettings>) -> Result<Job, Error> {
    let steps = options::read(options)?.steps.unwrap_or(false);
    let puzzle = Puzzle::new(&grid_of(puzzle, reading_of(options)?)?)?;
    Ok(Job::new(async move |pace| puzzle.grade(steps, pace).await))
}
