//! Finds and counts solutions: by backtracking while that gets anywhere, then by clause learning.

use super::backtrack::{Board, Found, State, next_solution};
use super::fast::FastBoard;
use super::learning::Learner;
use super::matching::has_crowded_region;
use super::plain::PlainBoard;
use crate::Shape;
use crate::task::Pace;

/// Cells with no value above the size.
#[derive(Clone, Copy)]
pub struct Problem<'a> {
    pub shape: Shape,
    pub cells: &'a [u8],
    /// A cell, and a value that it may not take.
    pub ruled_out: Option<(usize, u8)>,
}

impl<'a> Problem<'a> {
    pub fn new(shape: Shape, cells: &'a [u8]) -> Self {
        Self { shape, cells, ruled_out: None }
    }

    fn plain_board(self) -> PlainBoard {
        let mut board = PlainBoard::new(self.shape, self.cells);
        self.ruled_out.inspect(|&(cell, value)| board.rule_out(cell, value));
        board
    }

    fn fast_board(self) -> Option<FastBoard> {
        let mut board =
            FastBoard::new(self.cells.try_into().ok().filter(|_| self.shape.has_boxes())?);
        self.ruled_out.inspect(|&(cell, value)| board.rule_out(cell, value));
        Some(board)
    }

    /// What naked and hidden singles alone make of it.
    pub fn by_singles(self) -> State {
        self.plain_board().propagate()
    }

    /// Whether it can be seen to have no solution without any guess.
    pub fn is_plainly_dead(self) -> bool {
        let mut board = self.plain_board();
        matches!(board.propagate(), State::Dead) || has_crowded_region(&board)
    }

    async fn learner(self, variant: u32, pace: &Pace) -> Learner {
        let mut board = self.plain_board();
        board.propagate();
        Learner::new(&board, variant, pace).await
    }

    pub async fn is_solvable(self, pace: &Pace) -> bool {
        !self.solutions(1, 0, pace).await.is_empty()
    }

    /// Up to `wanted` solutions. Threads that race on one problem each pass another `variant`.
    pub async fn solutions(self, wanted: usize, variant: u32, pace: &Pace) -> Vec<Vec<u8>> {
        let backtracked = match self.fast_board() {
            Some(board) => self.backtrack(board, wanted),
            None => self.backtrack(self.plain_board(), wanted),
        };
        if let Some(solutions) = backtracked {
            return solutions;
        }
        if self.is_plainly_dead() {
            return Vec::new();
        }
        let (mut learner, mut solutions) = (self.learner(variant, pace).await, Vec::new());
        while solutions.len() < wanted
            && let Some(solution) = learner.next_solution(pace).await
        {
            solutions.push(solution);
        }
        solutions
    }

    /// Up to two solutions, unless backtracking stalls.
    pub fn probe(self) -> Option<Vec<Vec<u8>>> {
        self.backtrack(self.plain_board(), 2)
    }

    fn backtrack(self, board: impl Board, wanted: usize) -> Option<Vec<Vec<u8>>> {
        let (mut stack, mut solutions) = (Vec::with_capacity(8), Vec::new());
        stack.push(board);
        while solutions.len() < wanted {
            match next_solution(&mut stack) {
                Found::Solution(board) => {
                    let mut cells = vec![0; self.cells.len()];
                    board.write(&mut cells);
                    solutions.push(cells);
                }
                Found::NoMore => break,
                Found::Stalled => return None,
            }
        }
        Some(solutions)
    }

    /// How many solutions there are, up to `limit`.
    pub async fn count(self, limit: u64, pace: &Pace) -> u64 {
        match self.fast_board() {
            Some(board) => self.count_from(board, limit, pace).await,
            None => self.count_plainly(limit, pace).await,
        }
    }

    pub async fn count_plainly(self, limit: u64, pace: &Pace) -> u64 {
        self.count_from(self.plain_board(), limit, pace).await
    }

    /// Clause learning is slow to list solutions, so here it only drops the dead ends of a stalled search.
    async fn count_from(self, board: impl Board, limit: u64, pace: &Pace) -> u64 {
        let (mut stack, mut count, mut learner) = (vec![board], 0, None);
        while count < limit {
            match next_solution(&mut stack) {
                Found::Solution(_) => count += 1,
                Found::NoMore => break,
                Found::Stalled => {
                    let learner = match &mut learner {
                        Some(learner) => learner,
                        none => none.insert(self.learner(0, pace).await),
                    };
                    while let Some(board) = stack.last()
                        && !learner.is_solvable(board, pace).await
                    {
                        stack.pop();
                    }
                }
            }
            if count % 64 == 0 || self.shape != Shape::CLASSIC {
                pace.report(count as f64 / limit as f64);
                pace.pause().await;
            }
        }
        count
    }
}
