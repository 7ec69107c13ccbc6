//! Reads JavaScript arguments, with an error in words for each wrong one.

use crate::{Error, Grid, Plan, Reading, Shape};
use js_sys::{Array, JSON, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

/// An options object. A missing object or field means the default.
#[derive(Clone, Copy)]
pub struct Options<'a>(pub &'a JsValue);

impl Options<'_> {
    pub fn field(self, name: &str) -> Option<JsValue> {
        let value = Reflect::get(self.0, &name.into()).ok()?;
        (!value.is_null_or_undefined()).then_some(value)
    }

    pub fn typed<T>(
        self,
        name: &str,
        expected: &str,
        convert: fn(&JsValue) -> Option<T>,
    ) -> Result<Option<T>, Error> {
        let Some(value) = self.field(name) else { return Ok(None) };
        convert(&value).map(Some).ok_or_else(|| {
            Error::new("bad-option", format!("{name} must be {expected}, not {}.", show(&value)))
        })
    }

    pub fn whole(self, name: &str) -> Result<Option<usize>, Error> {
        self.typed(name, "a whole number from 0 to 4294967295", whole)
    }

    pub fn flag(self, name: &str) -> Result<Option<bool>, Error> {
        self.typed(name, "true or false", JsValue::as_bool)
    }

    pub fn text(self, name: &str) -> Result<Option<String>, Error> {
        self.typed(name, "a string", JsValue::as_string)
    }

    /// One of a few words.
    #[cfg(feature = "tools")]
    pub fn choice<T: std::str::FromStr<Err = Error>>(self, name: &str) -> Result<Option<T>, Error> {
        self.text(name)?.map(|word| word.parse()).transpose()
    }

    pub fn reading(self) -> Result<Reading, Error> {
        Ok(Reading {
            box_rows: self.whole("boxRows")?,
            box_columns: self.whole("boxColumns")?,
            strict: self.flag("strict")?.unwrap_or(false),
        })
    }

    pub fn plan(self) -> Result<Plan, Error> {
        self.whole("threads")?.map_or(Ok(Plan::default()), Plan::from_threads)
    }
}

/// The bytes of a `Source`. The engine has already read a `Blob` into an array.
pub fn bytes_of(source: &JsValue) -> Result<Vec<u8>, Error> {
    let bytes = || source.dyn_ref::<Uint8Array>().map(Uint8Array::to_vec);
    source.as_string().map(String::into_bytes).or_else(bytes).ok_or_else(|| {
        let message = format!("Expected a puzzle's text, bytes or file, not {}.", show(source));
        Error::new("bad-argument", message)
    })
}

/// The one grid of a `Puzzle`: an array of rows, a `Grid`, or a `Source`.
pub fn grid_of(puzzle: &JsValue, options: Options) -> Result<Grid, Error> {
    let reading = options.reading()?;
    if let Some(rows) = puzzle.dyn_ref::<Array>() {
        return grid_of_rows(rows, reading);
    }
    let fields = Options(puzzle);
    let Some(cells) = fields.field("cells").filter(JsValue::is_object) else {
        return crate::read(&bytes_of(puzzle)?, reading);
    };
    let cells = Array::from(&cells);
    let size = fields.whole("size")?.unwrap_or((cells.length() as usize).isqrt());
    let shape = Shape::fitting(size, fields.whole("boxRows")?, fields.whole("boxColumns")?)?;
    grid_of_cells(shape, cells.iter())
}

fn grid_of_rows(rows: &Array, reading: Reading) -> Result<Grid, Error> {
    let size = rows.length() as usize;
    let mut cells = Vec::new();
    for (number, row) in (1..).zip(rows.iter().take(Shape::MAX_SIZE)) {
        let row = if row.is_object() { Array::from(&row) } else { Array::new() };
        if row.length() as usize != size {
            let message = format!(
                "Row {number} has {} cells, but a grid of {size} rows needs {size} in each.",
                row.length()
            );
            return Err(Error::new("bad-grid", message));
        }
        cells.extend(row.iter().take(Shape::MAX_SIZE));
    }
    grid_of_cells(Shape::fitting(size, reading.box_rows, reading.box_columns)?, cells.into_iter())
}

fn grid_of_cells(shape: Shape, cells: impl Iterator<Item = JsValue>) -> Result<Grid, Error> {
    let value = |(index, cell): (usize, JsValue)| {
        let value = whole(&cell).and_then(|value| u8::try_from(value).ok());
        value.ok_or_else(|| Grid::bad_value(shape.size(), index, &show(&cell)))
    };
    Grid::new(shape, cells.enumerate().map(value).collect::<Result<_, _>>()?)
}

fn whole(value: &JsValue) -> Option<usize> {
    let number = value.as_f64()?;
    (f64::from(number as u32) == number).then_some(number as usize)
}

/// The start of a value as JavaScript would write it.
pub fn show(value: &JsValue) -> String {
    if value.as_f64().is_some_and(|number| !number.is_finite()) {
        return "NaN or Infinity".into();
    }
    let text = JSON::stringify(value).ok().and_then(|json| json.as_string());
    text.map_or_else(|| "undefined".into(), |text| text.chars().take(40).collect())
}
