//! The `givens` option.

use super::arguments::grid_of;
use super::options::{fields_of, reading_of};
use crate::{Error, Grid};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;

/// Its TypeScript type is the engine's own, since only the engine can take a `Blob`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct GivensOption {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    givens: JsValue,
}

/// A call's puzzle, and the givens that are mixed into its options.
pub fn puzzle_and_givens<T: Tsify>(
    puzzle: &JsValue,
    options: &Ts<T>,
) -> Result<(Grid, Option<Grid>), Error> {
    let reading = reading_of(options)?;
    let GivensOption { givens } = fields_of(options.js_value())?;
    if givens.is_null_or_undefined() {
        return Ok((grid_of(puzzle, reading)?, None));
    }
    let name_them = |error: Error| Error { message: format!("In the givens: {error}"), ..error };
    let (grid, givens) = crate::read_with_givens(
        reading,
        |reading| grid_of(puzzle, reading),
        |reading| grid_of(&givens, reading).map_err(name_them),
    )?;
    Ok((grid, Some(givens)))
}
