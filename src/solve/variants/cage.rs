//! A sum of cells that all see each other. It tries each set of values that has the sum, eight at once.

use super::board::{Alive, Board, are_single, is_single, require};
use super::cells::{Cell, Cells};
use super::combinations::Combinations;
use super::layout::Layout;
use crate::Shape;
use crate::rules::values::{Values, sum_of};
use wide::u16x8;

const MAX_SIZE: usize = Shape::MAX_VARIANT_SIZE;
/// More houses than this overlap one cage only in a contrived grid.
const MAX_OVERLAPS: usize = 12;
const ZERO: u16x8 = u16x8::from_array([0; 8]);

pub struct Cage {
    pub sum: i32,
    overlaps: Vec<Overlap>,
    combinations: &'static Combinations,
}

/// Where a cage shares two cells or more with a house.
struct Overlap {
    /// The cage's cells that are not in the house.
    outside: Vec<Cell>,
    /// The house's cells that are not in the cage.
    rest: Vec<Cell>,
}

impl Cage {
    /// It has no more cells than a house.
    pub fn new(cells: &[Cell], sum: i32, layout: &Layout) -> Self {
        let all = Cells::of(cells);
        let overlap =
            |&house: &Cells| Overlap { outside: (all - house).list(), rest: (house - all).list() };
        let houses = layout.houses.iter().filter(|&&house| (house & all).len() > 1);
        let overlaps = houses.take(MAX_OVERLAPS).map(overlap).collect();
        Self { sum, overlaps, combinations: Combinations::of(layout.size) }
    }

    /// About how many nanoseconds it takes to narrow this many cells.
    pub fn cost(&self, count: usize) -> u64 {
        (count * (20 + 5 * self.combinations.with(count, self.sum).len())
            + 15 * self.overlaps.len()) as u64
    }

    pub fn narrow(&self, cells: &[Cell], board: &mut Board) -> Alive {
        let (mut open, mut count, mut placed) = ([0; MAX_SIZE], 0, 0);
        for &cell in cells {
            let is_placed = is_single(board[cell]);
            placed |= if is_placed { board[cell] } else { 0 };
            open[count % MAX_SIZE] = cell;
            count += usize::from(!is_placed);
        }
        let (open, sum) = (&open[..count], self.sum - sum_of(placed));
        if open.is_empty() {
            return require(sum == 0);
        }
        // A value that has no other place in a house is in the cage.
        let placeless = self.overlaps.iter().fold(0, |all, it| all | !board.union(&it.rest));
        let needed = placeless & board.union(open) & !placed;
        let certain = narrow_open(open, self.combinations.with(count, sum), needed, board)?;
        // Once no value is to spare, the set is known. No later call may come to check its sum.
        let left = board.union(open);
        require(left.count_ones() as usize > count || sum_of(left) == sum)?;
        // A value that the cage must have within a house has no other place there.
        for Overlap { outside, rest } in &self.overlaps {
            let locked = certain & !board.union(outside);
            if locked != 0 {
                rest.iter().try_for_each(|&cell| board.keep(cell, !locked))?;
            }
        }
        Some(())
    }
}

/// Leaves the cells what they can hold of the sets that have all of `needed`. Returns the values
/// that are in every set that fits.
#[inline]
fn narrow_open(open: &[Cell], sets: &[u16x8], needed: Values, board: &mut Board) -> Option<Values> {
    let (mut kept, mut spared) = ([0; MAX_SIZE], ZERO);
    for &sets in sets {
        let (mut once, mut twice, mut taken) = (ZERO, ZERO, ZERO);
        let mut faults = u16x8::splat(needed) & !sets;
        for &cell in open {
            let values = u16x8::splat(board[cell]) & sets;
            let single = values & are_single(values);
            faults |= values.simd_eq(ZERO) | (taken & single);
            taken |= single;
            twice |= once & values;
            once |= values;
        }
        let fit = (faults | (once ^ sets)).simd_eq(ZERO);
        let sets = sets & fit;
        // One round of naked and hidden singles, within each set.
        for (kept, &cell) in kept.iter_mut().zip(open) {
            let values = u16x8::splat(board[cell]) & sets;
            let (only_here, left) = (values & !twice, values & (are_single(values) | !taken));
            *kept |= union((only_here & are_single(only_here)) | (left & only_here.simd_eq(ZERO)));
        }
        spared |= !sets & fit;
    }
    open.iter().zip(kept).try_for_each(|(&cell, kept)| board.keep(cell, kept))?;
    Some(!union(spared))
}

#[inline]
fn union(lanes: u16x8) -> Values {
    lanes.to_array().into_iter().fold(0, |union, values| union | values)
}
