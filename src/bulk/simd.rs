//! `bulk::check` for sixteen 9×9s at once, each written as 81 digits and dots.

use super::full;
use super::lanes::{self, Block, LANES, ZERO, is_blank, is_value};
use super::partial::Thirds;
use crate::Verdict;
use crate::loops::unrolled;
use wide::u8x16;

/// The results for sixteen lines.
#[derive(Default)]
pub struct Checks {
    /// A bit for each line.
    with_faults: u32,
    with_gaps: u32,
    with_other_characters: u32,
    /// Each line's `Failing`, a byte from each vector.
    failing: [u8x16; 4],
}

impl Checks {
    /// How many lines, from the first on, have only digits and dots. The results of others mean nothing.
    #[inline(always)]
    pub fn readable(&self) -> usize {
        (self.with_other_characters.trailing_zeros() as usize).min(LANES)
    }

    /// A bit for each line that has this verdict.
    #[inline(always)]
    pub fn lines_that_are(&self, verdict: Verdict) -> u32 {
        match verdict {
            Verdict::Valid => !(self.with_faults | self.with_gaps),
            Verdict::Incomplete => self.with_gaps & !self.with_faults,
            Verdict::Invalid => self.with_faults,
        }
    }

    /// As `bulk::check`.
    #[inline(always)]
    pub fn of_line(&self, line: usize) -> (Verdict, u32) {
        let byte = |at: usize| self.failing[at].as_array()[line % LANES];
        let failing = u32::from_le_bytes([byte(0), byte(1), byte(2), byte(3)]);
        (super::verdict(failing.into(), self.with_gaps >> line & 1 == 1), failing)
    }
}

/// Working memory for `check`, kept between calls so that it need not be cleared.
pub struct LineChecker {
    cells: [u8x16; 81],
    largest: [u8x16; 10],
    thirds: Thirds,
    passes: [u8x16; 27],
    checks: Checks,
}

impl Default for LineChecker {
    fn default() -> Self {
        let (largest, thirds, passes, checks) = Default::default();
        Self { cells: [ZERO; 81], largest, thirds, passes, checks }
    }
}

/// A bit for each line whose largest distance is no value's.
#[inline(always)]
fn beyond_values(largest: u8x16) -> u32 {
    (!is_value(largest)).to_bitmask()
}

impl LineChecker {
    pub fn check(&mut self, block: &Block) -> &Checks {
        // Lines are taken to be full if the last ones were.
        if self.checks.with_gaps == 0 {
            full::add_up(block, &mut self.cells, &mut self.largest);
            self.checks.with_gaps = beyond_values(self.largest[9]);
        }
        if self.checks.with_gaps == 0 {
            self.checks.with_other_characters = 0;
            full::check(&self.cells, &mut self.passes);
        } else {
            self.check_with_gaps(block);
        }
        let Self { passes, checks, .. } = self;
        // Doubling makes room for a region's bit, and adding -1 for one that passes clears it.
        let push = |bits: u8x16, passes: &u8x16| bits + bits + *passes;
        let byte = |regions: &[u8x16]| {
            regions.iter().rev().fold(ZERO, push) + u8x16::splat(u8::MAX >> (8 - regions.len()))
        };
        let [a, b, c, d] = unrolled!(at in [0 8 16 24] byte(&passes[at..27.min(at + 8)]));
        checks.with_faults = (!(a | b | c | d).simd_eq(ZERO)).to_bitmask();
        checks.failing = [a, b, c, d];
        checks
    }

    #[inline(never)]
    fn check_with_gaps(&mut self, block: &Block) {
        let Self { cells, checks, .. } = self;
        for (group, cells) in cells.as_chunks_mut::<8>().0.iter_mut().enumerate() {
            let eight = lanes::eight_cells(block, 8 * group);
            unrolled!(at in [0 1 2 3 4 5 6 7] cells[at] = eight[at]);
        }
        cells[80] = lanes::last_cell(block);
        let (largest, filled) = cells.iter().fold((ZERO, ZERO), |(largest, filled), &cell| {
            (largest.max(cell), filled.max(cell & !is_blank(cell)))
        });
        checks.with_gaps = beyond_values(largest);
        checks.with_other_characters = beyond_values(filled);
        self.thirds.check(cells, &mut self.passes);
    }
}
