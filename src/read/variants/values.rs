//! Numbers and cells in JSON, which programs write as numbers or as strings.

use crate::read::text::quote;
use crate::{Error, Grid};
use serde_json::Value;

/// A whole number, or a string that is one.
pub fn number(value: &Value) -> Option<u32> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())?;
    (number.fract() == 0.0 && (0.0..1e9).contains(&number)).then_some(number as u32)
}

/// The cells of a list, of a list of rows, or of a string with a character for each.
pub fn cells(value: &Value) -> Result<Vec<u8>, Error> {
    let bad = |found: &str| {
        Error::new(
            "bad-cell",
            format!("found {}, expected a whole number from 0 to 99.", quote(found)),
        )
    };
    let cell = |value: &Value| match number(value) {
        Some(number) if number <= Grid::MAX_VALUE.into() => Ok(number as u8),
        _ if value.is_null() || matches!(value.as_str(), Some("" | ".")) => Ok(0),
        _ => Err(bad(value.to_string().trim_matches('"'))),
    };
    let symbol = |c: char| {
        let value = c.to_digit(17).or((c == '.').then_some(0));
        value.map(|value| value as u8).ok_or_else(|| bad(&c.to_string()))
    };
    match value {
        Value::String(text) => text.chars().filter(|c| !c.is_whitespace()).map(symbol).collect(),
        Value::Array(items) => {
            let rows = items
                .iter()
                .map(|item| item.as_array().map_or(std::slice::from_ref(item), |row| row));
            rows.flatten().map(cell).collect()
        }
        _ => Err(Error::new("bad-grid", "the cells must be a list of numbers.")),
    }
}

/// Whether it says nothing: null, false, 0, or an empty text, list or object.
pub fn is_void(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::Number(number) => number.as_f64() == Some(0.0),
        Value::String(text) => text.trim().is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(members) => members.is_empty(),
        Value::Bool(true) => false,
    }
}
