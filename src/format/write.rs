//! Writes a grid as text.

use crate::{Error, Grid};
use std::str::FromStr;

/// A way to write a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// The assignment's format: tabs, and 0 for an empty cell.
    Tsv,
}

impl FromStr for Layout {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name {
            "tsv" => Ok(Self::Tsv),
            _ => Err(Error::new("bad-option", "The layout must be tsv.")),
        }
    }
}

/// The grid as text, ending in a line break.
pub fn format(grid: &Grid, layout: Layout) -> Result<String, Error> {
    let Layout::Tsv = layout;
    let line = |row: &[u8]| row.iter().map(u8::to_string).collect::<Vec<_>>().join("\t") + "\n";
    Ok(grid.rows().map(line).collect())
}
