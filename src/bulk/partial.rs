//! Which regions fail, in sixteen grids that may have blanks.
//!
//! The simple check walks each region with a mask of the values seen. So does this, three cells at a
//! time. A byte has a bit for each of 1 to 8, and nines are counted beside it.

use super::lanes::{ZERO, bits, distance};
use wide::u8x16;

/// What some cells of a region hold.
#[derive(Clone, Copy, Default)]
struct Tally {
    seen: u8x16,
    repeated: u8x16,
    /// Negative, since a true comparison is -1.
    nines: u8x16,
}

impl Tally {
    #[inline(always)]
    fn of_cell(distances: u8x16) -> Self {
        Self { seen: bits(distances), repeated: ZERO, nines: distances.simd_eq(distance(b'9')) }
    }

    #[inline(always)]
    fn sum(a: Self, b: Self, c: Self) -> Self {
        let overlaps = a.seen & b.seen | (a.seen | b.seen) & c.seen;
        Self {
            seen: a.seen | b.seen | c.seen,
            repeated: a.repeated | b.repeated | c.repeated | overlaps,
            nines: a.nines + b.nines + c.nines,
        }
    }

    #[inline(always)]
    fn passes(self) -> u8x16 {
        (self.repeated | (ZERO - self.nines) & u8x16::splat(!1)).simd_eq(ZERO)
    }
}

/// Three cells side by side, and three on top of each other, by band, stack and place in the box.
#[derive(Default)]
pub struct Thirds {
    across: [[[Tally; 3]; 3]; 3],
    down: [[[Tally; 3]; 3]; 3],
}

impl Thirds {
    /// Fills `passes` in the order of `Shape::regions`, from the distances of each cell.
    pub fn check(&mut self, cells: &[u8x16; 81], passes: &mut [u8x16; 27]) {
        let Self { across, down } = self;
        for band in 0..3 {
            for stack in 0..3 {
                let corner = &cells[27 * band + 3 * stack..][..21];
                let cell = |row: usize, column: usize| Tally::of_cell(corner[9 * row + column]);
                let row = |row| Tally::sum(cell(row, 0), cell(row, 1), cell(row, 2));
                let column = |at| Tally::sum(cell(0, at), cell(1, at), cell(2, at));
                let rows = [row(0), row(1), row(2)];
                down[band][stack] = [column(0), column(1), column(2)];
                across[band][stack] = rows;
                passes[18 + 3 * band + stack] = Tally::sum(rows[0], rows[1], rows[2]).passes();
            }
        }
        for third in 0..3 {
            for place in 0..3 {
                let column = |band: usize| down[band][third][place];
                let row = |stack: usize| across[third][stack][place];
                let passes = &mut passes[3 * third + place..];
                passes[0] = Tally::sum(column(0), column(1), column(2)).passes();
                passes[9] = Tally::sum(row(0), row(1), row(2)).passes();
            }
        }
    }
}
