//! Finds a region whose cells cannot each get a value of their own, as when three values have only
//! two cells between them. Search and clause learning are both slow to see that.

use super::backtrack::Board;
use super::plain::PlainBoard;
use crate::Shape;

pub fn has_crowded_region(board: &PlainBoard) -> bool {
    board.regions().any(|region| {
        let mut holders = [None; Shape::MAX_SIZE];
        !region.iter().all(|&cell| give_value(board, cell, &mut holders, &mut 0))
    })
}

/// Gives a cell a value that is free, or whose holder can be given another.
fn give_value(
    board: &PlainBoard,
    cell: usize,
    holders: &mut [Option<usize>],
    tried: &mut u64,
) -> bool {
    while board.candidates(cell) & !*tried != 0 {
        let value = (board.candidates(cell) & !*tried).trailing_zeros() as usize;
        *tried |= 1 << value;
        if holders[value].is_none_or(|holder| give_value(board, holder, holders, tried)) {
            holders[value] = Some(cell);
            return true;
        }
    }
    false
}
