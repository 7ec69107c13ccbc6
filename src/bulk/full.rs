//! Which regions fail, in sixteen grids that have no blank.
//!
//! The exclusive or of a region's bits has the values that come an odd number of times. If each of
//! 1 to 8 does, nine cells have room for each only once, and the last is a 9. An exclusive or can be
//! undone, so one running total along each row serves the columns and boxes too.

use super::lanes::{Block, ZERO, bits, eight_cells, last_cell};
use crate::loops::unrolled;
use wide::u8x16;

/// Fills `totals`: for each cell, that of its row up to it. The last of `largest` is each line's largest
/// distance. The others are stored only so that the compiler does not keep every cell until then.
#[inline(never)]
pub fn add_up(block: &Block, totals: &mut [u8x16; 81], largest: &mut [u8x16; 10]) {
    let (mut total, mut most) = (ZERO, last_cell(block));
    let last = bits(most);
    unrolled!(group in [0 1 2 3 4 5 6 7 8 9] {
        let cells = eight_cells(block, 8 * group);
        unrolled!(at in [0 1 2 3 4 5 6 7] {
            let cell = 8 * group + at;
            total = if cell.is_multiple_of(9) { ZERO } else { total } ^ bits(cells[at]);
            (totals[cell], most) = (total, most.max(cells[at]));
        });
        largest[group] = most;
    });
    totals[80] = total ^ last;
}

/// Fills `passes` in the order of `Shape::regions`.
#[inline(never)]
pub fn check(totals: &[u8x16; 81], passes: &mut [u8x16; 27]) {
    // A band's cells, in its first so many columns.
    let band = |band: usize, columns: usize| {
        let row = |row: usize| totals[27 * band + 9 * row + columns - 1];
        if columns == 0 { ZERO } else { row(0) ^ row(1) ^ row(2) }
    };
    let grid = |columns: usize| band(0, columns) ^ band(1, columns) ^ band(2, columns);
    let is_whole = |odd: u8x16| odd.simd_eq(!ZERO);
    unrolled!(at in [0 1 2 3 4 5 6 7 8] passes[at] = is_whole(grid(at + 1) ^ grid(at)));
    unrolled!(at in [0 1 2 3 4 5 6 7 8] passes[9 + at] = is_whole(totals[9 * at + 8]));
    unrolled!(at in [0 1 2 3 4 5 6 7 8] {
        passes[18 + at] = is_whole(band(at / 3, at % 3 * 3 + 3) ^ band(at / 3, at % 3 * 3));
    });
}
