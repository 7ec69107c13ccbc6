//! The values that each cell may still take.

use super::cells::{Cell, Cells, MAX_CELLS};
use crate::rules::values::Values;
use std::ops::Index;

/// Whether a board may still have a solution.
pub type Alive = Option<()>;

#[inline]
pub fn require(holds: bool) -> Alive {
    holds.then_some(())
}

/// Or empty.
#[inline]
pub fn is_single(values: Values) -> bool {
    values & values.wrapping_sub(1) == 0
}

/// Each value of a set, as a set of its own.
#[inline]
pub fn singles(mut values: Values) -> impl Iterator<Item = Values> {
    std::iter::from_fn(move || {
        let lowest = values & values.wrapping_neg();
        values ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

pub struct Board {
    candidates: [Values; MAX_CELLS],
    area: usize,
    /// The cells whose change has not been followed up, as a stack.
    changed: [Cell; MAX_CELLS],
    changes: usize,
    is_changed: [bool; MAX_CELLS],
}

impl Board {
    /// Every cell counts as changed.
    pub fn new(start: &[Values]) -> Self {
        let (area, mut candidates) = (start.len(), [0; MAX_CELLS]);
        candidates[..area].copy_from_slice(start);
        let changed = std::array::from_fn(|cell| cell as Cell);
        Self { candidates, area, changed, changes: area, is_changed: [true; MAX_CELLS] }
    }

    pub fn candidates(&self) -> &[Values] {
        &self.candidates[..self.area]
    }

    /// Goes back to candidates that had been followed up.
    pub fn restore(&mut self, candidates: &[Values]) {
        self.candidates[..self.area].copy_from_slice(candidates);
        while self.next_changed().is_some() {}
    }

    /// Leaves a cell only these of its candidates.
    #[inline]
    pub fn keep(&mut self, cell: Cell, values: Values) -> Alive {
        let (at, kept) = (usize::from(cell), self[cell] & values);
        if kept != self[cell] {
            require(kept != 0)?;
            self.candidates[at] = kept;
            if !std::mem::replace(&mut self.is_changed[at], true) {
                self.changed[self.changes % MAX_CELLS] = cell;
                self.changes += 1;
            }
        }
        Some(())
    }

    pub fn has_changes(&self) -> bool {
        self.changes > 0
    }

    #[inline]
    pub fn next_changed(&mut self) -> Option<Cell> {
        self.changes = self.changes.checked_sub(1)?;
        let cell = self.changed[self.changes % MAX_CELLS];
        self.is_changed[usize::from(cell)] = false;
        Some(cell)
    }

    /// Each of `values` is in one of `cells`, so it is in no cell that sees all its places there.
    #[inline]
    pub fn confine(&mut self, values: Values, cells: &[Cell], peers: &[Cells]) -> Alive {
        for value in singles(values) {
            let places = cells.iter().filter(|&&cell| self[cell] & value != 0);
            let seeing = places.fold(Cells::ALL, |all, &cell| all & peers[usize::from(cell)]);
            require(seeing != Cells::ALL)?;
            seeing.iter().try_for_each(|cell| self.keep(cell, !value))?;
        }
        Some(())
    }
}

impl Index<Cell> for Board {
    type Output = Values;

    #[inline]
    fn index(&self, cell: Cell) -> &Values {
        &self.candidates[usize::from(cell)]
    }
}
