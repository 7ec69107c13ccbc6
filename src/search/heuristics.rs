//! Which cell to fill next, and in what order to try its values.

use super::board::Board;
use super::{SearchOptions, SearchRule};

/// The next cell and the rule that decided, or `None` if every cell is assigned.
///
/// Each rule that is on narrows the candidates, until one is left. Reading order has the last word.
pub fn choose_cell(board: &Board, options: SearchOptions) -> Option<(usize, SearchRule)> {
    // Fail first: a cell with few values makes few branches, and shows a dead end soonest.
    let mut candidates =
        if options.mrv { with_fewest_values(board) } else { board.unassigned().collect() };
    if options.mrv && candidates.len() == 1 {
        return Some((candidates[0], SearchRule::Mrv));
    }
    if options.degree {
        // A cell with many unassigned neighbours narrows the most domains.
        let most = candidates.iter().map(|&cell| board.degree(cell)).max()?;
        candidates.retain(|&cell| board.degree(cell) == most);
        if candidates.len() == 1 {
            return Some((candidates[0], SearchRule::Degree));
        }
    }
    Some((*candidates.first()?, SearchRule::Order))
}

/// The unassigned cells whose domains are the smallest, in reading order.
pub fn with_fewest_values(board: &Board) -> Vec<usize> {
    let fewest = board.unassigned().map(|cell| board.domain(cell).len()).min();
    board.unassigned().filter(|&cell| Some(board.domain(cell).len()) == fewest).collect()
}

/// The cell's values, in the order to try them.
pub fn order_values(board: &Board, cell: usize, options: SearchOptions) -> Vec<u8> {
    let mut values: Vec<u8> = board.domain(cell).iter().collect();
    if options.lcv {
        // Fail last: one solution is enough, so leave the neighbours as much room as possible.
        // The sort is stable, so the smaller value wins a tie.
        values.sort_by_cached_key(|&value| ruled_out_by(board, cell, value));
    }
    values
}

/// How many unassigned neighbours would lose a value if the cell took this one.
pub fn ruled_out_by(board: &Board, cell: usize, value: u8) -> usize {
    board.unassigned_neighbours(cell).filter(|&other| board.domain(other).contains(value)).count()
}
