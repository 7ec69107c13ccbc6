//! Reads a source or a puzzle from JavaScript, with an error in words for each wrong one.

use super::options::{as_whole, fields_of, whole};
use super::values::show;
use crate::grid::KNOWS_RULES;
use crate::read::{READS_TREES, SavedAs, Source};
use crate::{Error, Grid, Reading, Shape};
use js_sys::{Array, JSON, Object, Reflect, Uint8Array};
use serde::Deserialize;
use serde_json::Value;
use wasm_bindgen::prelude::*;

/// A file that the engine has converted to UTF-8, when it was told `needs-files`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Converted {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    converted: Uint8Array,
    saved_as: SavedAs,
}

/// Hands on the text of a `Source`. The engine has already read a `Blob` into an array.
pub fn with_source<T>(
    source: &JsValue,
    then: impl FnOnce(&Source) -> Result<T, Error>,
) -> Result<T, Error> {
    let bytes = || source.dyn_ref::<Uint8Array>().map(Uint8Array::to_vec);
    if let Some(bytes) = source.as_string().map(String::into_bytes).or_else(bytes) {
        return then(&Source::of(&bytes)?);
    }
    let Ok(Converted { converted, saved_as }) = fields_of(source.clone()) else {
        let message = format!("Expected a puzzle's text, bytes or file, not {}.", show(source));
        return Err(Error::new("bad-argument", message));
    };
    then(&Source::of_utf8(&converted.to_vec(), Some(saved_as))?)
}

/// What a `Grid` object says of its shape. Its cells alone are enough.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Dimensions {
    #[serde(deserialize_with = "whole")]
    size: Option<usize>,
    #[serde(deserialize_with = "whole")]
    box_rows: Option<usize>,
    #[serde(deserialize_with = "whole")]
    box_columns: Option<usize>,
}

/// The one grid of a `Puzzle`: an array of cells or of rows, a `Grid`, or a `Source`.
pub fn grid_of(puzzle: &JsValue, reading: Reading) -> Result<Grid, Error> {
    if let Some(array) = puzzle.dyn_ref::<Array>() {
        let is_flat = array.get(0).as_f64().is_some();
        return if is_flat { grid_of_flat(array, reading) } else { grid_of_rows(array, reading) };
    }
    // Asked of a text, `Reflect::get` throws, which takes longer than reading the text does.
    let cells = puzzle.is_object().then(|| Reflect::get(puzzle, &"cells".into()).ok()).flatten();
    let Some(cells) = cells.filter(JsValue::is_object) else {
        return with_source(puzzle, |source| Ok(source.parse_one(reading)?.puzzles.remove(0).grid));
    };
    let cells = Array::from(&cells);
    let Dimensions { size, box_rows, box_columns } = fields_of(puzzle.clone())?;
    let size = size.unwrap_or((cells.length() as usize).isqrt());
    let shaping = Reading { box_rows, box_columns, ..reading };
    let members = Object::keys(puzzle.unchecked_ref::<Object>()).to_vec();
    let mut members = Vec::from_iter(members.iter().filter_map(|name| name.as_string()));
    members.retain(|name| {
        !["size", "boxRows", "boxColumns", "cells"].contains(&&**name)
            && Reflect::get(puzzle, &name.into()).is_ok_and(|value| !value.is_null_or_undefined())
    });
    if !members.is_empty()
        && let Some(grid) = variant_of(puzzle, &cells, &members, size, shaping)?
    {
        return Ok(grid);
    }
    grid_of_cells(shaping.shape(size)?, cells.iter())
}

/// The grid of an object with further `members`, unless they hold nothing of a variant.
#[inline(always)]
fn variant_of(
    puzzle: &JsValue,
    cells: &Array,
    members: &[String],
    size: usize,
    reading: Reading,
) -> Result<Option<Grid>, Error> {
    let is_own = |name: &String| ["rules", "about", "unchecked"].contains(&&**name);
    let is_ours = KNOWS_RULES && members.iter().all(is_own);
    if !is_ours && !READS_TREES {
        return Err(Error::new("needs-tools", "This grid may have rules."));
    }
    // Its cells may be a typed array, which JSON has no list for.
    let copy = Object::assign(&Object::new(), puzzle.unchecked_ref::<Object>());
    let _ = Reflect::set(&copy, &"cells".into(), cells);
    let text = JSON::stringify(&copy).map(String::from).unwrap_or_default();
    if READS_TREES && !is_ours {
        // A key such as `diagonal` means what it does in a file.
        let boxes_from_text =
            Reading { box_rows: None, box_columns: None, strict: false, ..reading };
        return match crate::read(text.as_bytes(), boxes_from_text) {
            Ok(grid) => Ok(Some(grid).filter(Grid::is_variant)),
            Err(error) if error.code.ends_with("-rule") || members.iter().any(is_own) => Err(error),
            Err(_) => Ok(None),
        };
    }
    let object: Value = serde_json::from_str(&text)
        .map_err(|_| Error::new("bad-rule", "A grid with rules must be plain data."))?;
    // Its regions or `no-boxes` take the boxes away, so at a prime size it need not say so.
    let is_boxless = reading.box_rows == Some(1) || Shape::for_size(size).is_err();
    let shape = if is_boxless { Shape::without_boxes(size) } else { reading.shape(size) };
    grid_of_cells(shape?, cells.iter())?
        .with_json(&object, Vec::new(), reading.skip_unknown)
        .map(Some)
}

fn grid_of_flat(cells: &Array, reading: Reading) -> Result<Grid, Error> {
    let count = cells.length() as usize;
    let size = count.isqrt();
    if size * size != count {
        let message = format!("{count} cells do not make a square grid. A 9×9 has 81.");
        return Err(Error::new("bad-grid", message));
    }
    grid_of_cells(reading.shape(size)?, cells.iter())
}

fn grid_of_rows(rows: &Array, reading: Reading) -> Result<Grid, Error> {
    let size = rows.length() as usize;
    let mut cells = Vec::new();
    for (number, row) in (1..).zip(rows.iter().take(Shape::MAX_SIZE)) {
        if !row.is_object() {
            let message = format!(
                "Row {number} is {}, not an array. Pass arrays of numbers, or one text.",
                show(&row)
            );
            return Err(Error::new("bad-grid", message));
        }
        let row = Array::from(&row);
        if row.length() as usize != size {
            let message = format!(
                "Row {number} has {} cells, but a grid of {size} rows needs {size} in each.",
                row.length()
            );
            return Err(Error::new("bad-grid", message));
        }
        cells.extend(row.iter().take(Shape::MAX_SIZE));
    }
    grid_of_cells(reading.shape(size)?, cells.into_iter())
}

fn grid_of_cells(shape: Shape, cells: impl Iterator<Item = JsValue>) -> Result<Grid, Error> {
    let value = |(index, cell): (usize, JsValue)| {
        let value = as_whole(&cell).and_then(|value| u8::try_from(value).ok());
        value.ok_or_else(|| Grid::bad_value(shape.size(), index, &show(&cell)))
    };
    Grid::new(shape, cells.enumerate().map(value).collect::<Result<_, _>>()?)
}
