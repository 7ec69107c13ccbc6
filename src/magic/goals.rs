//! Magic squares to aim at.

use super::board::{Board, MAX_CELLS};

/// What it costs to be away from one magic square: a sum over the numbers, the mover left out.
pub struct Goal {
    /// By number less one, then by the cell that it is in.
    costs: Vec<[u32; MAX_CELLS]>,
}

impl Goal {
    /// One for each constructed square that `start` can reach; at 3×3 those are all four.
    /// `cost` takes a number's steps from its home, and that home's steps from the mover's.
    pub fn reachable(start: &Board, cost: impl Fn(u32, u32) -> u32) -> Vec<Self> {
        let order = start.order();
        let steps = |a: usize, b: usize| {
            ((a / order).abs_diff(b / order) + (a % order).abs_diff(b % order)) as u32
        };
        let aim_at = |square: Board| {
            let mut costs = vec![[0; MAX_CELLS]; order * order];
            for (home, &value) in square.cells().iter().enumerate() {
                if home != square.mover() {
                    costs[usize::from(value) - 1] = std::array::from_fn(|cell| {
                        cost(steps(cell, home), steps(home, square.mover()))
                    });
                }
            }
            Self { costs }
        };
        squares(order).filter(|square| square.class() == start.class()).map(aim_at).collect()
    }

    pub fn cost(&self, board: &Board) -> u32 {
        board.cells().iter().enumerate().map(|(cell, &value)| self.cost_at(value, cell)).sum()
    }

    #[inline]
    pub fn cost_at(&self, value: u8, cell: usize) -> u32 {
        self.costs[usize::from(value) - 1][cell]
    }
}

/// The Siamese square in its eight turns and mirror images. Above 3×3 those may all be of one
/// class, so each also comes with its two outer rows and columns swapped on every side. That keeps
/// it magic and is an even permutation, but takes the mover one step: it changes the class.
fn squares(order: usize) -> impl Iterator<Item = Board> {
    let last = order - 1;
    (0..if order == 3 { 8 } else { 16 }).map(move |variant| {
        let [flip_rows, flip_columns, transpose, swap] = [1, 2, 4, 8].map(|bit| variant & bit != 0);
        let line = |line: usize, flip: bool| match if flip { last - line } else { line } {
            line if swap && line < 2 => 1 - line,
            line if swap && last - line < 2 => 2 * last - 1 - line,
            line => line,
        };
        let value = |cell: usize| {
            let (row, column) = (line(cell / order, flip_rows), line(cell % order, flip_columns));
            if transpose { siamese(order, column, row) } else { siamese(order, row, column) }
        };
        Board::of(&(0..order * order).map(value).collect::<Vec<_>>())
    })
}

/// The closed form of "start at the top middle, go up and right, and step down when blocked".
fn siamese(order: usize, row: usize, column: usize) -> u8 {
    (order * ((row + column + 1 + order / 2) % order) + (row + 2 * column + 1) % order + 1) as u8
}
