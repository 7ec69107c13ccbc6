//! The grid, its box shape and its regions.

mod givens;
mod region;
mod rule;
mod shape;

pub use region::{Region, RegionKind};
pub(crate) use rule::KNOWS_RULES;
pub use rule::{About, Rule, cell_name};
pub use shape::Shape;

use crate::Error;
use serde::Serialize;
use std::sync::Arc;

/// A square grid of values, with 0 for an empty cell.
///
/// A value may be too large for the grid, up to 99: that is a fault for the validator to report.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Grid {
    size: usize,
    box_rows: usize,
    box_columns: usize,
    /// Row by row; 0 is empty.
    cells: Vec<u8>,
    /// Absent for a classic grid.
    #[serde(skip_serializing_if = "is_absent")]
    #[cfg_attr(target_family = "wasm", tsify(optional, type = "Rule[]"))]
    rules: Option<Arc<[Rule]>>,
    /// What its setter says.
    #[serde(skip_serializing_if = "is_absent")]
    #[cfg_attr(target_family = "wasm", tsify(optional, type = "About"))]
    about: Option<Arc<About>>,
    /// Names for what the puzzle asks and the rules do not hold. Such a grid is never valid.
    #[serde(skip_serializing_if = "is_absent")]
    #[cfg_attr(target_family = "wasm", tsify(optional, type = "string[]"))]
    unchecked: Option<Arc<[String]>>,
}

/// Always so in a small build, which then holds no code for variants.
#[inline(always)]
fn is_absent<T>(part: &Option<T>) -> bool {
    !KNOWS_RULES || part.is_none()
}

impl Grid {
    pub(crate) const MAX_VALUE: u8 = 99;

    /// A grid from its cells, row by row.
    pub fn new(shape: Shape, cells: Vec<u8>) -> Result<Self, Error> {
        let size = shape.size();
        if cells.len() != size * size {
            let message =
                format!("A {size}×{size} grid needs {} cells, not {}.", size * size, cells.len());
            return Err(Error::new("bad-grid", message));
        }
        if let Some(index) = cells.iter().position(|&value| value > Self::MAX_VALUE) {
            return Err(Self::bad_value(size, index, &cells[index].to_string()));
        }
        let (box_rows, box_columns) = (shape.box_rows(), shape.box_columns());
        Ok(Self { size, box_rows, box_columns, cells, rules: None, about: None, unchecked: None })
    }

    /// The same puzzle with other values.
    pub fn with_cells(&self, cells: Vec<u8>) -> Result<Self, Error> {
        Ok(Self::new(self.shape(), cells)?.under_rules_of(self))
    }

    /// Its values without its rules, to be written in a layout that cannot hold those.
    #[doc(hidden)]
    pub fn values_alone(&self) -> Self {
        Self { rules: None, about: None, unchecked: None, ..self.clone() }
    }

    /// These values, with all else from a grid of the same size.
    pub(crate) fn under_rules_of(self, other: &Self) -> Self {
        let Self { rules, about, unchecked, .. } = other;
        let (rules, about, unchecked) = (rules.clone(), about.clone(), unchecked.clone());
        Self { cells: self.cells, rules, about, unchecked, ..*other }
    }

    /// For `with_rules`, which checks them.
    pub(crate) fn holding(self, shape: Shape, rules: Vec<Rule>) -> Self {
        let rules = (!rules.is_empty()).then(|| rules.into());
        Self { box_rows: shape.box_rows(), box_columns: shape.box_columns(), rules, ..self }
    }

    pub(crate) fn with_about(self, about: About) -> Self {
        Self { about: (about != About::default()).then(|| about.into()), ..self }
    }

    /// Adds to what it names as not checked.
    pub(crate) fn with_unchecked(self, names: impl IntoIterator<Item = String>) -> Self {
        let mut all = self.unchecked().to_vec();
        for name in names {
            if !all.contains(&name) {
                all.push(name);
            }
        }
        Self { unchecked: (!all.is_empty()).then(|| all.into()), ..self }
    }

    /// Empty for a classic grid.
    #[inline(always)]
    pub fn rules(&self) -> &[Rule] {
        self.rules.as_deref().filter(|_| KNOWS_RULES).unwrap_or_default()
    }

    /// What its setter says.
    #[inline(always)]
    pub fn about(&self) -> Option<&About> {
        self.about.as_deref().filter(|_| KNOWS_RULES)
    }

    /// Names for what the puzzle asks and its rules do not hold. Such a grid is never valid.
    #[inline(always)]
    pub fn unchecked(&self) -> &[String] {
        self.unchecked.as_deref().filter(|_| KNOWS_RULES).unwrap_or_default()
    }

    /// Whether it asks for more than columns, rows and boxes, or for less.
    #[inline(always)]
    pub(crate) fn is_variant(&self) -> bool {
        !self.rules().is_empty() || !self.unchecked().is_empty()
    }

    /// Refuses a variant. `what` is the subject of the error's sentence, such as "A hint".
    #[doc(hidden)]
    pub fn check_classic(&self, what: &str) -> Result<(), Error> {
        if !self.is_variant() {
            return Ok(());
        }
        let message = format!("{what} needs a classic grid, and this one has further rules.");
        Err(Error::new("unsupported-rules", message))
    }

    pub(crate) fn bad_value(size: usize, index: usize, found: &str) -> Error {
        let (row, cell) = (index / size + 1, index % size + 1);
        let message =
            format!("Row {row}, cell {cell}: {found} is not a whole number from 0 to 99.");
        Error::new("bad-cell", message)
    }

    /// The shape of its boxes. A grid without boxes, such as a jigsaw, has that of a row.
    pub fn shape(&self) -> Shape {
        Shape::checked_before(self.box_rows, self.box_columns)
    }

    /// The number of cells in a row.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The values, row by row.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.cells.chunks(self.size)
    }

    pub(crate) fn values(&self, region: Region) -> impl Iterator<Item = u8> {
        region.cells(self.size).map(|cell| self.cells[cell])
    }
}
