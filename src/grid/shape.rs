use super::{KNOWS_RULES, Region, RegionKind};
use crate::Error;

/// The height and width of one box. Their product is the size of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    box_rows: usize,
    box_columns: usize,
}

impl Shape {
    /// The 3×3 boxes of a 9×9 grid.
    pub const CLASSIC: Self = Self { box_rows: 3, box_columns: 3 };
    pub(crate) const MAX_SIZE: usize = 36;
    pub(crate) const MAX_VARIANT_SIZE: usize = 16;

    /// Boxes of at least 2×2 cells, and of at most 36.
    pub fn new(box_rows: usize, box_columns: usize) -> Result<Self, Error> {
        if box_rows < 2 || box_columns < 2 || box_rows.saturating_mul(box_columns) > Self::MAX_SIZE
        {
            let message = format!(
                "Boxes of {box_rows}×{box_columns} are not supported: a box has at least 2 rows, \
                 at least 2 columns and at most 36 cells."
            );
            return Err(Error::new("bad-shape", message));
        }
        Ok(Self { box_rows, box_columns })
    }

    pub(crate) const fn checked_before(box_rows: usize, box_columns: usize) -> Self {
        Self { box_rows, box_columns }
    }

    /// The shape of a grid with no boxes, whose size may be prime. Such a grid needs the rule
    /// `region` or `no-boxes`.
    pub fn without_boxes(size: usize) -> Result<Self, Error> {
        if !(4..=Self::MAX_VARIANT_SIZE).contains(&size) {
            let message = format!("A variant goes from 4×4 to 16×16. This one is {size}×{size}.");
            return Err(Error::new("bad-size", message));
        }
        Ok(Self { box_rows: 1, box_columns: size })
    }

    #[inline(always)]
    pub(crate) fn has_boxes(self) -> bool {
        !KNOWS_RULES || self.box_rows > 1
    }

    /// The squarest box for a grid of this size that has no more rows than columns.
    pub fn for_size(size: usize) -> Result<Self, Error> {
        let refuse = |why| Error::new("bad-size", format!("A {size}×{size} grid {why}."));
        if !(4..=Self::MAX_SIZE).contains(&size) {
            return Err(refuse("is not supported: sizes go from 4×4 to 36×36"));
        }
        match (2..=size.isqrt()).rev().find(|&rows| size.is_multiple_of(rows)) {
            Some(rows) => Self::new(rows, size / rows),
            None => Err(refuse(
                "cannot be split into boxes, since its size is prime. As a jigsaw, it needs its regions",
            )),
        }
    }

    /// The shape of a grid of this size, given whichever sides of a box the user has set.
    pub(crate) fn fitting(
        size: usize,
        box_rows: Option<usize>,
        box_columns: Option<usize>,
    ) -> Result<Self, Error> {
        let usual = Self::for_size(size)?;
        let other = |side: usize| size.checked_div(side).unwrap_or(0);
        let (rows, columns) = match (box_rows, box_columns) {
            (None, None) => return Ok(usual),
            (Some(rows), None) => (rows, other(rows)),
            (None, Some(columns)) => (other(columns), columns),
            (Some(rows), Some(columns)) => (rows, columns),
        };
        if rows.checked_mul(columns) != Some(size) {
            let message = format!(
                "Boxes of {rows}×{columns} do not fit a {size}×{size} grid. Try {}×{}.",
                usual.box_rows, usual.box_columns
            );
            return Err(Error::new("bad-shape", message));
        }
        Self::new(rows, columns)
    }

    /// The height of a box.
    pub const fn box_rows(self) -> usize {
        self.box_rows
    }

    /// The width of a box.
    pub const fn box_columns(self) -> usize {
        self.box_columns
    }

    /// The number of cells in a row, a column or a box.
    pub const fn size(self) -> usize {
        self.box_rows * self.box_columns
    }

    /// Every column, then every row, then every subgrid, if it has boxes.
    pub fn regions(self) -> impl Iterator<Item = Region> {
        RegionKind::ALL
            .into_iter()
            .take(2 + usize::from(self.has_boxes()))
            .flat_map(move |kind| (0..self.size()).map(move |index| Region::new(self, kind, index)))
    }
}
