//! The formats of variants, a file for each. The layouts find them, in a text or in a tree.

mod own;
mod values;

use super::entry::{Entry, Reading};
use super::notes::Findings;
use super::text::{Place, mentions};
use crate::Error;
use serde::de::IgnoredAny;
use serde_json::Value;
use std::collections::BTreeMap;

/// The most JSON that one puzzle may take, in bytes.
const MAX_JSON: usize = 1 << 20;

/// The entry for an object of JSON, if it is in a format for variants.
pub fn object(source: &str, line: usize, reading: Reading, _: &mut Findings) -> Option<Entry> {
    if !source.starts_with('{') || source.len() > MAX_JSON || !mentions(source, "\"cells\"") {
        return None;
    }
    // Most objects are classic, and their keys tell so for far less work.
    let keys: BTreeMap<String, IgnoredAny> = serde_json::from_str(source).ok()?;
    let is_classic = |key: &String| ["size", "boxRows", "boxColumns", "cells"].contains(&&**key);
    if keys.keys().all(is_classic) && reading.boxless.is_none() {
        return None;
    }
    let object: Value = serde_json::from_str(source).ok()?;
    if !own::is_mine(&object, reading) {
        return None;
    }
    let place = Place::start_of(line);
    let placed = |error: Error| place.error(error.code, &error.message);
    let grid = own::read(&object, reading).map_err(placed);
    let second = grid.as_ref().ok().and_then(|grid| own::solution(&object, grid));
    let second = second.map(|second| Box::new(second.map_err(placed)));
    Some(Entry { second, ..Entry::new(line, place.after(source).line, grid) })
}
