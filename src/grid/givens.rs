//! A grid against the givens that it was started from.

use super::Grid;
use crate::Error;

impl Grid {
    /// Refuses givens of another size or box shape.
    pub(crate) fn check_fit(&self, givens: &Self) -> Result<(), Error> {
        let (ours, theirs) = (self.size, givens.size);
        let message = if ours != theirs {
            format!("The givens are {theirs}×{theirs}, but the puzzle is {ours}×{ours}.")
        } else if self.box_rows != givens.box_rows {
            format!(
                "The givens have {}×{} boxes, but the puzzle has {}×{}. Set one box shape for both.",
                givens.box_rows, givens.box_columns, self.box_rows, self.box_columns
            )
        } else {
            return Ok(());
        };
        Err(Error::new("bad-givens", message))
    }

    /// The cells where the givens have a value and this grid has anything else, or nothing.
    pub(crate) fn changed_givens(&self, givens: &Self) -> Vec<usize> {
        let is_changed = |&cell: &usize| ![0, self.cells[cell]].contains(&givens.cells[cell]);
        (0..self.cells.len()).filter(is_changed).collect()
    }

    /// This grid, with its empty cells taken from another.
    pub(crate) fn over(&self, below: &Self) -> Self {
        let pairs = self.cells.iter().zip(&below.cells);
        let cells = pairs.map(|(&top, &below)| if top > 0 { top } else { below }).collect();
        Self { cells, ..self.clone() }
    }
}
