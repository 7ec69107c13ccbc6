//! An object of JSON in one of the formats for variants.

use super::spot::{Puzzle, Sort, Spot};
use super::{fpuzzles, own, scl};
use crate::Error;
use crate::read::entry::Reading;
use crate::read::text::{Place, first_line, lines, offset};
use serde::de::IgnoredAny;
use serde_json::value::RawValue;
use serde_json::{Deserializer, Value};
use std::collections::BTreeMap;

/// The most that one puzzle may take, in bytes.
pub const MAX_JSON: usize = 1_000_000;

/// The puzzle of an object, if it is in such a format.
pub fn object(source: &str, line: usize, reading: Reading) -> Option<Spot> {
    let has = |text: &str| source.contains(text);
    if !source.starts_with('{') || source.len() > MAX_JSON || !(has("\"cells\"") || has("\"grid\""))
    {
        return None;
    }
    // Most objects are classic, and their keys tell so for far less work.
    let keys: BTreeMap<String, &RawValue> = serde_json::from_str(source).ok()?;
    let says_more = |(key, value): (&String, &&RawValue)| match &**key {
        "version" | "ruleset" | "cellSize" => true,
        "cells" | "grid" | "solution" => false,
        _ => value.get().starts_with(['t', '[', '{']),
    };
    let may_be_variant =
        keys.iter().any(says_more) || ["\"region\"", "givenPencilMarks", "{}"].into_iter().any(has);
    if !(keys.contains_key("cells") || keys.contains_key("size"))
        || !(may_be_variant || reading.boxless.is_some())
    {
        return None;
    }
    let object: Value = serde_json::from_str(source).ok()?;
    let last_line = Place::start_of(line).after(source).line;
    let spot = match () {
        () if own::is_mine(&object, reading) => of_own(&object, line, last_line, reading),
        () if fpuzzles::is_mine(&object) => {
            Spot::of_draft(line, last_line, fpuzzles::read(&object, "f-puzzles JSON"))
        }
        () if scl::is_mine(&object) => {
            Spot::of_draft(line, last_line, scl::read(&object, "SudokuPad JSON"))
        }
        () => return None,
    };
    Some(Spot { sort: Sort::Object, ..spot })
}

fn of_own(object: &Value, line: usize, last_line: usize, reading: Reading) -> Spot {
    let (puzzle, second) = (own::read(object, reading).map(Puzzle::Grid), own::solution(object));
    Spot { sort: Sort::Object, line, last_line, puzzle, second }
}

/// The JSON that a text starts with, and its length. With no spot, it is damaged and no variant.
pub fn at_start(text: &str, line: usize, reading: Reading) -> (usize, Option<Spot>) {
    let end = (0..=text.len().min(MAX_JSON)).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0);
    let mut values = Deserializer::from_str(&text[..end]).into_iter::<IgnoredAny>();
    let Some(Err(fault)) = values.next() else {
        let source = &text[..values.byte_offset()];
        return (
            source.len(),
            object(source, line, reading).or_else(|| Some(other(source, line, reading))),
        );
    };
    // In a file of one object a line, the fault of one that is cut off shows in the next.
    let (first, rest) = first_line(text);
    let last = lines(&text[..end], 1).take(fault.line()).last().filter(|_| !rest.starts_with('{'));
    let source = last.map_or(first, |(_, last)| &text[..offset(text, last) + last.len()]);
    let has = |words: &[&str]| words.iter().any(|word| source.contains(word));
    let is_cut = fault.is_eof() || rest.starts_with('{');
    let is_variant = (has(&["\"cells\""])
        && has(&["\"kind\"", "\"unchecked\"", "\"version\":2", "\"version\": 2"]))
        || (has(&["\"grid\""])
            && (has(&["\"ruleset\"", "\"R1C"])
                || (is_cut && has(&["\"given\""]) && has(&["{}", "givenPencilMarks"]))));
    let last_line = Place::start_of(line).after(source).line;
    let error = match () {
        () if is_cut && end < text.len() && source.len() == end => Error::new(
            "too-large",
            format!("The JSON of a variant may have {MAX_JSON} characters."),
        ),
        () if is_cut => {
            Error::new("bad-json", "The puzzle's JSON is cut short. Copy all of it again.")
        }
        () => Place { line: last_line, column: fault.column() }
            .error("bad-json", "the puzzle's JSON is damaged here."),
    };
    let spot = Spot { sort: Sort::Object, ..Spot::of_draft(line, last_line, Err(error)) };
    (source.len(), is_variant.then_some(spot))
}

/// Among variants, only our own JSON is read for a classic grid.
fn other(source: &str, line: usize, reading: Reading) -> Spot {
    let last_line = Place::start_of(line).after(source).line;
    let object: Value = serde_json::from_str(source).unwrap_or_default();
    let is_plain =
        object.as_object().is_some_and(|keys| keys.len() == 4 && keys.contains_key("boxRows"));
    let message =
        "This JSON is not read among puzzles in other formats. Give it a file of its own.";
    let refusal = || Spot::of_draft(line, last_line, Err(Error::new("bad-json", message)));
    Spot {
        sort: Sort::OtherObject,
        ..if is_plain { of_own(&object, line, last_line, reading) } else { refusal() }
    }
}
