//! The check for a batch: one thread a grid, and only which regions fail.

mod full;
mod lanes;
pub mod line;
mod partial;
mod simd;

pub use lanes::{Block, LANES};
pub use simd::LineChecker;

use crate::{Grid, Verdict};

/// Bit `n` is the `n`th of `Shape::regions`: set if it has a repeat or a value out of range.
pub type Failing = u128;

pub fn check(grid: &Grid) -> (Verdict, Failing) {
    let mut failing = 0;
    for (position, region) in grid.shape().regions().enumerate() {
        let mut seen: u128 = 0;
        for value in grid.values(region).filter(|&value| value > 0) {
            if usize::from(value) > grid.size() || seen >> value & 1 == 1 {
                failing |= 1 << position;
            }
            seen |= 1 << value;
        }
    }
    (verdict(failing, grid.cells().contains(&0)), failing)
}

#[inline]
pub fn verdict(failing: Failing, has_gaps: bool) -> Verdict {
    match (failing, has_gaps) {
        (0, false) => Verdict::Valid,
        (0, true) => Verdict::Incomplete,
        _ => Verdict::Invalid,
    }
}
