//! The values that each cell may still take.

use super::cells::{Cell, Cells, MAX_CELLS};
use crate::rules::values::Values;
use std::ops::Index;
use wide::u16x8;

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

/// How many cells a vector holds.
const LANES: usize = 8;

/// For each byte, all ones in the lanes of its bits.
static LANES_OF: [[Values; LANES]; 256] = {
    let (mut table, mut at) = ([[0; LANES]; 256], 0);
    while at < 256 * LANES {
        table[at / LANES][at % LANES] = if (at / LANES) >> (at % LANES) & 1 == 1 { !0 } else { 0 };
        at += 1;
    }
    table
};

pub struct Board {
    candidates: [Values; MAX_CELLS],
    /// The candidates when changes were last taken.
    seen: [Values; MAX_CELLS],
    area: usize,
}

/// The cells that have changed, and those of them that have at most one candidate.
pub struct Changes {
    pub all: Cells,
    pub placed: Cells,
}

impl Board {
    /// Every cell counts as changed.
    pub fn new(start: &[Values]) -> Self {
        let mut board =
            Self { candidates: [0; MAX_CELLS], seen: [0; MAX_CELLS], area: start.len() };
        for (cell, &values) in start.iter().enumerate() {
            (board.candidates[cell], board.seen[cell]) = (values, !values);
        }
        board
    }

    pub fn candidates(&self) -> &[Values] {
        &self.candidates[..self.area]
    }

    /// Goes back to candidates that had been followed up.
    pub fn restore(&mut self, candidates: &[Values]) {
        self.candidates[..self.area].copy_from_slice(candidates);
        self.seen[..self.area].copy_from_slice(candidates);
    }

    /// Leaves a cell only these of its candidates.
    #[inline]
    pub fn keep(&mut self, cell: Cell, values: Values) -> Alive {
        self.candidates[usize::from(cell)] &= values;
        require(self[cell] != 0)
    }

    /// All that these cells may hold.
    #[inline]
    pub fn union(&self, cells: &[Cell]) -> Values {
        cells.iter().fold(0, |union, &cell| union | self[cell])
    }

    /// It may leave a cell with no candidate, which then shows as placed.
    #[inline]
    pub fn remove(&mut self, values: Values, cells: &Cells) {
        let vectors = self.candidates.as_chunks_mut::<LANES>().0.iter_mut();
        for (vector, byte) in vectors.zip(cells.bytes()).take(self.area.div_ceil(LANES)) {
            let removed = u16x8::from_array(LANES_OF[usize::from(byte)]) & u16x8::splat(values);
            *vector = (u16x8::from_array(*vector) & !removed).to_array();
        }
    }

    pub fn has_changes(&self) -> bool {
        self.candidates() != &self.seen[..self.area]
    }

    /// Comparing whole boards is quicker than noting each change, since it takes no branch.
    #[inline]
    pub fn take_changes(&mut self) -> Changes {
        let (mut all, mut placed) = ([0; MAX_CELLS / LANES], [0; MAX_CELLS / LANES]);
        let pairs = self.candidates.as_chunks().0.iter().zip(self.seen.as_chunks_mut::<LANES>().0);
        for (at, (&now, seen)) in pairs.enumerate().take(self.area.div_ceil(LANES)) {
            let (now, before) =
                (u16x8::from_array(now), u16x8::from_array(std::mem::replace(seen, now)));
            all[at] = !now.simd_eq(before).to_bitmask() as u8;
            placed[at] = all[at] & are_single(now).to_bitmask() as u8;
        }
        Changes { all: Cells::from_bytes(all), placed: Cells::from_bytes(placed) }
    }
}

/// All ones in each lane that has at most one value.
#[inline]
pub fn are_single(values: u16x8) -> u16x8 {
    (values & (values - u16x8::splat(1))).simd_eq(u16x8::splat(0))
}

impl Index<Cell> for Board {
    type Output = Values;

    #[inline]
    fn index(&self, cell: Cell) -> &Values {
        &self.candidates[usize::from(cell)]
    }
}
