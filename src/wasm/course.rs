//! The course kit.

use super::arguments::{Options, bytes_of, grid_of};
use super::to_js;
use crate::{CheckedReport, Error, Exercises};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn exercises(options: &JsValue) -> Result<Ts<Exercises>, Error> {
    Ok(to_js(&crate::exercises(Options(options).whole("seed")?.unwrap_or(0) as u32)))
}

#[wasm_bindgen(js_name = checkReport)]
pub fn check_report(
    output: &JsValue,
    puzzle: &JsValue,
    options: &JsValue,
) -> Result<Ts<CheckedReport>, Error> {
    let options = Options(options);
    let puzzle = (!puzzle.is_null_or_undefined()).then(|| grid_of(puzzle, options)).transpose()?;
    Ok(to_js(&crate::check_report(
        &bytes_of(output)?,
        puzzle.as_ref(),
        options.plan()?,
        options.reading()?,
    )?))
}
