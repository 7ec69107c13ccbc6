//! A sum of cells that all see each other. It tries each set of values that has the sum, eight at once.

use super::board::{Alive, Board, is_single, require};
use super::cells::{Cell, Cells};
use super::combinations::Combinations;
use crate::Shape;
use crate::rules::values::{Values, lowest};
use wide::u16x8;

const MAX_SIZE: usize = Shape::MAX_VARIANT_SIZE;
const ZERO: u16x8 = u16x8::new([0; 8]);
const ONE: u16x8 = u16x8::new([1; 8]);

/// There are at most 16 cells.
pub fn narrow(
    cells: &[Cell],
    mut sum: i32,
    combinations: &Combinations,
    peers: &[Cells],
    board: &mut Board,
) -> Alive {
    let (mut open, mut count) = ([0; MAX_SIZE], 0);
    for &cell in cells {
        let is_placed = is_single(board[cell]);
        sum -= if is_placed { lowest(board[cell]) as i32 } else { 0 };
        open[count % MAX_SIZE] = cell;
        count += usize::from(!is_placed);
    }
    let open = &open[..count];
    if open.is_empty() {
        return require(sum == 0);
    }

    let (mut kept, mut spared) = ([0; MAX_SIZE], ZERO);
    for &sets in combinations.with(count, sum) {
        let (mut once, mut twice, mut taken, mut faults) = (ZERO, ZERO, ZERO, ZERO);
        for &cell in open {
            let values = u16x8::splat(board[cell]) & sets;
            let single = values & are_single(values);
            faults |= values.simd_eq(ZERO) | (taken & single);
            taken |= single;
            twice |= once & values;
            once |= values;
        }
        let mut fit = (faults | (once ^ sets)).simd_eq(ZERO);
        // One round of naked and hidden singles, within each set.
        let settled = |cell: Cell| {
            let values = u16x8::splat(board[cell]) & sets;
            let only_here = values & !twice;
            let left = values & (are_single(values) | !taken);
            (only_here | (left & only_here.simd_eq(ZERO)), only_here)
        };
        for &cell in open {
            let (values, only_here) = settled(cell);
            fit &= are_single(only_here) & !values.simd_eq(ZERO);
        }
        for (kept, &cell) in kept.iter_mut().zip(open) {
            *kept |= union(settled(cell).0 & fit);
        }
        spared |= !sets & fit;
    }
    open.iter().zip(kept).try_for_each(|(&cell, kept)| board.keep(cell, kept))?;
    board.confine(!union(spared), open, peers)
}

/// All ones in each lane that has at most one value.
#[inline]
fn are_single(values: u16x8) -> u16x8 {
    (values & (values - ONE)).simd_eq(ZERO)
}

#[inline]
fn union(lanes: u16x8) -> Values {
    lanes.to_array().into_iter().fold(0, |union, values| union | values)
}
