//! Cells with no repeat. That a placed value leaves the others is the work of each cell's peers.

use super::board::{Alive, Board, is_single, require};
use super::cells::Cell;

/// There must be a value for each cell. If there is none to spare, each of them needs a place.
pub fn narrow(cells: &[Cell], board: &mut Board) -> Alive {
    let (mut once, mut twice, mut placed) = (0, 0, 0);
    for &cell in cells {
        let values = board[cell];
        twice |= once & values;
        once |= values;
        placed |= if is_single(values) { values } else { 0 };
    }
    let spare = (once.count_ones() as usize).checked_sub(cells.len())?;
    let hidden = once & !twice & !placed;
    if spare == 0 && hidden != 0 {
        for &cell in cells {
            let only_here = board[cell] & hidden;
            if only_here != 0 {
                require(is_single(only_here))?;
                board.keep(cell, only_here)?;
            }
        }
    }
    Some(())
}
