//! The solver for a batch of 9×9s.

use super::backtrack::{Board, Found, next_solution};
use super::fast::FastBoard;

/// Solves one 9×9 after another without allocating.
#[derive(Default)]
pub struct ClassicSolver {
    stack: Vec<FastBoard>,
}

impl ClassicSolver {
    /// Counts solutions up to two and writes the first. None if backtracking stalls.
    #[inline]
    pub fn solve(&mut self, cells: &[u8; 81], solution: &mut [u8; 81]) -> Option<usize> {
        self.stack.clear();
        self.stack.push(FastBoard::new(cells));
        for count in 0..2 {
            match next_solution(&mut self.stack) {
                Found::Solution(board) if count == 0 => board.write(solution),
                Found::Solution(_) => {}
                Found::NoMore => return Some(count),
                Found::Stalled => return None,
            }
        }
        Some(2)
    }
}
