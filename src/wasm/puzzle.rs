//! Reading, writing and validating one puzzle.

use super::arguments::{grid_of, with_source};
use super::givens::puzzle_and_givens;
use super::options::{PlanOptions, ReadingOptions, plan_of, reading_of};
use super::values::{json, to_js};
use crate::{Error, Layout, Parsed};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn decode(source: &JsValue) -> Result<String, Error> {
    with_source(source, |source| Ok(source.text.to_string()))
}

#[wasm_bindgen]
pub fn parse(source: &JsValue, options: &Ts<ReadingOptions>) -> Result<Ts<Parsed>, Error> {
    with_source(source, |source| Ok(to_js(&source.parse(reading_of(options)?)?)))
}

#[cfg(feature = "tools")]
#[wasm_bindgen]
pub fn read(puzzle: &JsValue, options: &Ts<ReadingOptions>) -> Result<Ts<crate::Grid>, Error> {
    Ok(to_js(&grid_of(puzzle, reading_of(options)?)?))
}

#[cfg(feature = "tools")]
#[derive(serde::Serialize, tsify::Tsify)]
pub struct WithGivens {
    grid: crate::Grid,
    givens: Option<crate::Grid>,
}

/// Reads what `validate` would, for a build that cannot.
#[cfg(feature = "tools")]
#[wasm_bindgen(js_name = readWithGivens)]
pub fn read_with_givens(
    puzzle: &JsValue,
    options: &Ts<ReadingOptions>,
) -> Result<Ts<WithGivens>, Error> {
    let (grid, givens) = puzzle_and_givens(puzzle, options)?;
    Ok(to_js(&WithGivens { grid, givens }))
}

#[wasm_bindgen]
pub fn format(
    puzzle: &JsValue,
    layout: &Ts<Layout>,
    options: &Ts<ReadingOptions>,
) -> Result<String, Error> {
    let layout = layout_of(layout)?;
    crate::format(&grid_of(puzzle, reading_of(options)?)?, layout)
}

/// Many grids in one call, since a message to a worker costs more than writing a grid.
#[cfg(feature = "tools")]
#[wasm_bindgen(js_name = formatEach)]
pub fn format_each(grids: Vec<JsValue>, layout: &Ts<Layout>) -> Result<Vec<String>, Error> {
    let layout = layout_of(layout)?;
    grids.iter().map(|grid| crate::format(&grid_of(grid, Default::default())?, layout)).collect()
}

fn layout_of(name: &Ts<Layout>) -> Result<Layout, Error> {
    name.js_value().as_string().unwrap_or_default().parse()
}

/// Returns a `Validation` as JSON.
#[wasm_bindgen]
pub fn validate(puzzle: &JsValue, options: &Ts<PlanOptions>) -> Result<String, Error> {
    let (grid, givens) = puzzle_and_givens(puzzle, options)?;
    Ok(json(&crate::validate::run(&grid, givens.as_ref(), plan_of(options)?)?))
}
