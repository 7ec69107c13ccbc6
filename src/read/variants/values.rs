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
        Value::Array(items) => items.iter().flat_map(row).map(cell).collect(),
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

/// The items of a list. Anything else has none.
pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A string or a number as it is shown. Anything else is empty.
pub fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}

/// A setter's solution, with 0 for whatever is no value.
pub fn stored(value: &Value) -> Vec<u8> {
    let known =
        |number: Option<u32>| number.and_then(|number| u8::try_from(number).ok()).unwrap_or(0);
    let cell =
        |item: &Value| known(number(item).or_else(|| u32::from_str_radix(item.as_str()?, 17).ok()));
    match value {
        Value::String(list) if list.contains(',') => {
            list.split(',').map(|item| cell(&item.into())).collect()
        }
        Value::String(text) => text.trim().chars().map(|c| known(c.to_digit(17))).collect(),
        _ => items(value).iter().flat_map(row).map(cell).collect(),
    }
}

fn row(item: &Value) -> &[Value] {
    item.as_array().map_or(std::slice::from_ref(item), Vec::as_slice)
}

/// The row and the column of a name such as `R10C12`.
pub fn place(name: &str) -> Option<[usize; 2]> {
    let (row, column) = name.trim().strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    Some([row.parse::<u8>().ok()?.into(), column.parse::<u8>().ok()?.into()])
}

/// The name and the text of a cage that only carries words, as `title: …` does.
pub fn metadata(value: &str) -> Option<(&str, &str)> {
    let (name, text) = value.split_once(':')?;
    let is_name = name.len() > 1 && name.bytes().all(|byte| byte.is_ascii_alphabetic());
    is_name.then(|| (name, text.trim_start()))
}

/// Whether a cage's value only lifts the fog, which hides no rule.
pub fn is_fog(value: &str) -> bool {
    ["fow", "foglight"].iter().any(|word| value.trim().eq_ignore_ascii_case(word))
}
