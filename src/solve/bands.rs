//! Sets of 9×9 cells in a SIMD vector, and the deductions that need only one digit's set.
//!
//! Each of three lanes is a band of three rows. A row takes ten bits: its nine cells, and a spare
//! bit above them that catches a carry, so that one addition asks a question of all nine rows.

use wide::{bytemuck::cast, u8x16, u32x4};

pub type Cells = u32x4;

const fn in_each_band(bits: u32) -> Cells {
    Cells::from_array([bits, bits, bits, 0])
}

const fn in_each_row(bits: u32) -> Cells {
    in_each_band(bits | bits << 10 | bits << 20)
}

pub const NONE: Cells = in_each_band(0);
pub const ALL: Cells = in_each_row(0o777);
const SPARE_BITS: Cells = in_each_row(0o1000);
const FIRST_COLUMN: Cells = in_each_row(1);
const FIRST_OF_EACH_BOX: Cells = in_each_row(0o111);
const TOP_ROWS: Cells = in_each_band(0o777);

/// A cell's bit, counted across the lanes.
pub const fn position(cell: usize) -> usize {
    cell / 27 * 32 + cell % 27 / 9 * 10 + cell % 9
}

/// By position: the cell alone, and the 20 cells that share a region with it.
pub static CELL_AND_PEERS: [(Cells, Cells); 96] = {
    let mut table = [(NONE, NONE); 96];
    let mut cell = 0;
    while cell < 81 {
        let (at, column) = (position(cell), cell % 9);
        let (mut alone, down) = ([0; 4], 0x10_0401 << column);
        let mut peers = [down, down, down, 0];
        alone[at / 32] = 1 << (at % 32);
        let row_and_box = 0o777 << (at % 32 - column) | (7 * 0x10_0401) << (column / 3 * 3);
        peers[at / 32] = row_and_box & !alone[at / 32];
        table[at] = (Cells::from_array(alone), Cells::from_array(peers));
        cell += 1;
    }
    table
};

#[inline(always)]
pub fn any(cells: Cells) -> bool {
    #[cfg(target_family = "wasm")]
    return std::arch::wasm32::v128_any_true(cells.into());
    #[cfg(not(target_family = "wasm"))]
    return cells != NONE;
}

#[inline(always)]
pub fn count(cells: Cells) -> u32 {
    let [low, high]: [u64; 2] = cast(cells);
    low.count_ones() + high.count_ones()
}

/// For each of the four bits of a value, the cells whose value has it.
#[inline(always)]
pub fn bit_planes(values: &[u8; 81]) -> [Cells; 4] {
    std::array::from_fn(|bit| {
        let sixteen = |from: usize| {
            let bytes = u8x16::from_array(*values[from..].first_chunk().expect("16 cells follow"));
            cast::<_, u8x16>(cast::<_, Cells>(bytes) << (7 - bit as u32)).to_bitmask()
        };
        let band = |band: usize| sixteen(27 * band) | sixteen(27 * band + 11) << 11;
        let tight = Cells::from_array([band(0), band(1), band(2), 0]);
        let row = |row: u32| (tight & in_each_band(0o777 << (9 * row))) << row;
        row(0) | row(1) | row(2)
    })
}

/// The whole of each row in which `cells` has any: adding all ones to such a row carries.
#[inline(always)]
fn rows_with(cells: Cells) -> Cells {
    let carries = (cells + ALL) & SPARE_BITS;
    carries - (carries >> 9u32)
}

/// In each row where a digit must go in a `forced` cell, leaves it only the first such cell.
#[inline(always)]
pub fn keep_forced(places: Cells, forced: Cells) -> Cells {
    let forced = places & forced;
    // Adding all ones subtracts one from each row, which clears its lowest bit.
    places & !rows_with(forced) | forced & !(forced + ALL)
}

/// The places that are alone in their row.
#[inline(always)]
pub fn alone_in_row(places: Cells) -> Cells {
    places & !rows_with(places & (places + ALL))
}

// The two filters below do the same thing in two directions. In a band, a digit takes one place in
// each row and one in each box. So write a 3×3 matrix of which (row, box) pairs have a place: the
// digit's places form a permutation, and an entry that is part of none can go. That covers locked
// candidates, and clears the row and the box of a placed digit. Entry (r, b) is part of one if
//     (r+1, b+1) and (r+2, b+2)   or   (r+1, b+2) and (r+2, b+1),
// which rotations work out for all nine entries at once. A matrix fills a third of a lane, so
// three digits are filtered together.

#[inline(always)]
fn in_a_permutation(one_on: Cells, two_on: Cells, rotate: impl Fn(Cells) -> Cells) -> Cells {
    rotate(one_on & rotate(two_on) | two_on & rotate(one_on))
}

/// Filters three digits by rows against boxes.
#[inline(always)]
pub fn filter_bands([a, b, c]: [Cells; 3]) -> [Cells; 3] {
    // The digits' entries lie in the first, second and third cell of each row of a box.
    let matrices = (a | a >> 1u32 | a >> 2u32) & FIRST_OF_EACH_BOX
        | (b << 1u32 | b | b >> 1u32) & in_each_row(0o222)
        | (c << 2u32 | c << 1u32 | c) & in_each_row(0o444);
    let kept = in_a_permutation(
        matrices >> 10u32 | matrices << 20u32,
        matrices >> 20u32 | matrices << 10u32,
        |boxes| boxes >> 3u32 & in_each_row(0o077) | boxes << 6u32 & in_each_row(0o700),
    );
    let spread = |entries: Cells| {
        let first = entries & FIRST_OF_EACH_BOX;
        (first << 3u32) - first
    };
    [a & spread(kept), b & spread(kept >> 1u32), c & spread(kept >> 2u32)]
}

/// Filters three digits by columns against boxes. Adds to `faults` if one is left out of a box.
#[inline(always)]
pub fn filter_stacks([a, b, c]: [Cells; 3], faults: &mut Cells) -> [Cells; 3] {
    // The digits' entries lie in the first, second and third row of each band.
    let matrices = (a | a >> 10u32 | a >> 20u32) & TOP_ROWS
        | (b << 10u32 | b | b >> 10u32) & in_each_band(0o777 << 10)
        | (c << 20u32 | c << 10u32 | c) & in_each_band(0o777 << 20);
    let [top, middle, bottom, unused] = matrices.to_array();
    let kept = matrices
        & in_a_permutation(
            Cells::from_array([middle, bottom, top, unused]),
            Cells::from_array([bottom, top, middle, unused]),
            |columns| columns >> 1u32 & in_each_row(0o333) | columns << 2u32 & in_each_row(0o444),
        );
    *faults |= FIRST_OF_EACH_BOX & !(kept | kept >> 1u32 | kept >> 2u32);
    let spread = |entries: Cells| (entries & TOP_ROWS) * FIRST_COLUMN;
    [a & spread(kept), b & spread(kept >> 10u32), c & spread(kept >> 20u32)]
}
