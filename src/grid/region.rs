use super::Shape;
use serde::Serialize;
use std::fmt;

/// The three kinds of region that must each hold every value once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum RegionKind {
    /// Numbered from the left.
    Column,
    /// Numbered from the top.
    Row,
    /// Numbered left to right, then top to bottom.
    Subgrid,
}

impl RegionKind {
    pub(crate) const ALL: [Self; 3] = [Self::Column, Self::Row, Self::Subgrid];
}

impl fmt::Display for RegionKind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Column => "Column",
            Self::Row => "Row",
            Self::Subgrid => "Subgrid",
        })
    }
}

/// A column, row or subgrid, as a rectangle. Its bounds are 0-based and inclusive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Region {
    /// Column, row or subgrid.
    pub kind: RegionKind,
    /// Its place among the regions of its kind, from 1.
    pub number: usize,
    /// The first row.
    pub top_row: usize,
    /// The last row.
    pub bottom_row: usize,
    /// The first column.
    pub left_column: usize,
    /// The last column.
    pub right_column: usize,
}

impl Region {
    /// Its index in `Shape::regions`.
    pub(crate) fn place(self, size: usize) -> usize {
        self.kind as usize * size + self.number - 1
    }

    pub(crate) fn new(shape: Shape, kind: RegionKind, index: usize) -> Self {
        let size = shape.size();
        let (height, width) = match kind {
            RegionKind::Column => (size, 1),
            RegionKind::Row => (1, size),
            RegionKind::Subgrid => (shape.box_rows(), shape.box_columns()),
        };
        // Each kind tiles the grid with its rectangle, in reading order.
        let across = size / width;
        let (top_row, left_column) = (index / across * height, index % across * width);
        Self {
            kind,
            number: index + 1,
            top_row,
            bottom_row: top_row + height - 1,
            left_column,
            right_column: left_column + width - 1,
        }
    }

    /// The indexes of its cells in a grid of this size, in reading order.
    pub(crate) fn cells(self, size: usize) -> impl Iterator<Item = usize> + Clone {
        (self.top_row..=self.bottom_row).flat_map(move |row| {
            (self.left_column..=self.right_column).map(move |column| row * size + column)
        })
    }
}

impl fmt::Display for Region {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", self.kind, self.number)
    }
}
