//! Reads puzzles from bytes, and writes them as text.

mod tabs;
mod write;

pub use write::{Layout, format};

use crate::{Error, Grid};
use serde::Serialize;
use std::borrow::Cow;

/// How to read a source.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The height of a box, where it is not the usual one.
    pub box_rows: Option<usize>,
    /// The width of a box, where it is not the usual one.
    pub box_columns: Option<usize>,
    /// Refuse anything but the assignment's exact format.
    pub strict: bool,
}

/// What a source holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Parsed {
    /// In the source's order.
    pub puzzles: Vec<ParsedPuzzle>,
    /// What was understood, in words: "9×9, commas".
    pub layout: String,
    /// What was skipped, assumed, or is not the assignment's format.
    pub notes: Vec<Note>,
}

/// A grid and where it was found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ParsedPuzzle {
    /// The grid as read.
    pub grid: Grid,
    /// The line of its first row, from 1.
    pub line: usize,
}

/// Something about a source that did not stop it being read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Note {
    /// A stable name for the kind of note.
    pub code: &'static str,
    /// The first line that it applies to, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// The note in words.
    pub message: String,
}

/// The text that a file's bytes hold.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    let text = str::from_utf8(bytes)
        .map_err(|_| Error::new("not-text", "This is not UTF-8 text. Save it as plain text."))?;
    Ok(Cow::Borrowed(text.trim_start_matches('\u{feff}')))
}

/// Reads every puzzle in a source.
pub fn parse(bytes: &[u8], reading: Reading) -> Result<Parsed, Error> {
    let puzzle = tabs::read(&decode(bytes)?, reading)?;
    let layout = format!("{0}×{0}, tabs", puzzle.grid.size());
    Ok(Parsed { puzzles: vec![puzzle], layout, notes: Vec::new() })
}

/// Reads a source that holds exactly one puzzle.
pub fn read(bytes: &[u8], reading: Reading) -> Result<Grid, Error> {
    Ok(parse(bytes, reading)?.puzzles.remove(0).grid)
}
