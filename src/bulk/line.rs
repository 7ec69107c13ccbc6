//! Work on one line of 81 characters, in six vectors. The last overlaps the one before.

use super::lanes::{distances, is_blank, is_value};
use crate::loops::unrolled;
use wide::u8x16;

#[inline(always)]
fn load(line: &[u8; 81], first: usize) -> u8x16 {
    u8x16::from_array(*line[first..].first_chunk().expect("16 follow"))
}

/// Copies a grid into a line of a block. In wasm, a plain copy is a slow call.
#[inline(always)]
pub fn copy(grid: &[u8; 81], line: &mut [u8; 82]) {
    unrolled!(first in [0 16 32 48 64 65] {
        *line[first..].first_chunk_mut().expect("16 follow") = load(grid, first).to_array();
    });
}

/// Whether it has only digits and dots.
#[inline(always)]
pub fn is_plain(line: &[u8; 81]) -> bool {
    let [a, b, c, d, e, f] = unrolled!(first in [0 16 32 48 64 65] {
        let cells = distances(load(line, first));
        cells & !is_blank(cells)
    });
    is_value(a.max(b).max(c).max(d).max(e).max(f)).all()
}

/// Whether several cells are like the one below, as in a map of regions and in hardly any solution.
#[inline(always)]
pub fn may_be_map(line: &[u8; 81]) -> bool {
    let alike = |first| load(line, first).simd_eq(load(line, first + 9)).to_bitmask();
    let [a, b, c, d, e] = unrolled!(first in [0 16 32 48 56] u128::from(alike(first)) << first);
    (a | b | c | d | e).count_ones() >= 4
}

/// A bit for each cell where the puzzle has neither a blank nor the solution's character.
#[inline(always)]
pub fn differences(puzzle: &[u8; 81], solution: &[u8; 81]) -> u128 {
    let [a, b, c, d, e, f] = unrolled!(first in [0 16 32 48 64 65] {
        let is = |other: u8x16| load(puzzle, first).simd_eq(other);
        is(load(solution, first)) | is(u8x16::splat(b'.')) | is(u8x16::splat(b'0'))
    });
    if (a & b & c & d & e & f).all() {
        return 0;
    }
    let bits = |kept: u8x16, first: u32| u128::from((!kept).to_bitmask()) << first;
    bits(a, 0) | bits(b, 16) | bits(c, 32) | bits(d, 48) | bits(e, 64) | bits(f, 65)
}
