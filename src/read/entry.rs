//! What goes into a layout, and what comes out of it.

use super::text::Place;
use crate::grid::KNOWS_RULES;
use crate::{Error, Grid, Shape};

/// How to read a source.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Reading {
    /// The height of a box, where it is not the usual one.
    pub box_rows: Option<usize>,
    /// The width of a box, where it is not the usual one.
    pub box_columns: Option<usize>,
    /// Refuse anything but the assignment's exact format.
    pub strict: bool,
    /// Read a variant without the rules that are not known, and name those in its `unchecked`.
    pub skip_unknown: bool,
    /// The size of a grid that is known to have no boxes, as the answer to a jigsaw.
    pub(crate) boxless: Option<usize>,
}

impl Reading {
    pub(crate) fn shape(self, size: usize) -> Result<Shape, Error> {
        if KNOWS_RULES && self.boxless == Some(size) {
            return Shape::without_boxes(size);
        }
        Shape::fitting(size, self.box_rows, self.box_columns)
    }

    pub(super) fn sets_box(self) -> bool {
        self.box_rows.or(self.box_columns).is_some()
    }

    /// The size of the grid, if both sides of a box are set.
    pub(super) fn size(self) -> Option<usize> {
        Some(self.box_rows?.saturating_mul(self.box_columns?))
    }
}

/// The codes of a line that is out of place: one of words, which `parse` only notes, and any other.
pub const STRAY_WORDS: &str = "stray-words";
pub const BAD_LINE: &str = "bad-line";

/// A puzzle of a file, or what stands in its place.
pub struct Entry {
    pub line: usize,
    pub last_line: usize,
    pub grid: Result<Grid, Error>,
    /// The grid beside it, such as its solution.
    pub second: Option<Box<Result<Grid, Error>>>,
    /// Whether the file names the second as the solution, so that they may not change places.
    pub is_ordered: bool,
}

impl Entry {
    pub fn new(line: usize, last_line: usize, grid: Result<Grid, Error>) -> Self {
        Self { line, last_line, grid, second: None, is_ordered: true }
    }

    /// What stands for a line that has no puzzle to give.
    pub fn refusal(line: usize, code: &'static str, cause: &str) -> Self {
        Self::new(line, line, Err(Place::start_of(line).error(code, cause)))
    }

    /// Whether it is a line with nothing of a grid in it.
    pub fn is_stray(&self) -> bool {
        self.grid.as_ref().is_err_and(|error| [STRAY_WORDS, BAD_LINE].contains(&error.code))
    }
}

/// Every line that is not empty belongs to an entry or is skipped.
pub enum Found {
    Entry(Entry),
    Skipped(usize),
}
