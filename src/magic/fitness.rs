//! Scores a board, and keeps the score up to date as it moves. Lower is better.

use super::board::{Board, Move};
use super::goals::Goal;
use super::settings::Fitness;

const MAX_GOALS: usize = 4;

/// With no goals, it scores by line sums.
pub struct Scorer {
    goals: Vec<Goal>,
}

/// A board with its cost for each goal.
#[derive(Clone, Copy)]
pub struct Scored {
    pub board: Board,
    costs: [u32; MAX_GOALS],
}

impl Scorer {
    pub fn new(start: &Board, fitness: Fitness) -> Self {
        if fitness == Fitness::LineSums {
            return Self { goals: Vec::new() };
        }
        // Squared steps bring stragglers in first. The weight settles the far cells before those
        // around the mover's home, so that the last faults lie together, where few moves mend them.
        let mut goals = Goal::reachable(start, |steps, remoteness| steps * steps * remoteness);
        if start.order() > 3 {
            goals.sort_by_key(|goal| goal.cost(start));
            goals.truncate(1);
        }
        Self { goals }
    }

    /// Plain steps to the nearest goal of a 3×3, which is never more than the moves needed.
    pub fn lower_bound(start: &Board) -> Self {
        Self { goals: Goal::reachable(start, |steps, _| steps) }
    }

    pub fn attach(&self, board: &Board) -> Scored {
        let cost = |index: usize| self.goals.get(index).map_or(u32::MAX, |goal| goal.cost(board));
        Scored { board: *board, costs: std::array::from_fn(cost) }
    }

    #[inline]
    pub fn slide(&self, scored: &mut Scored, step: Move) {
        let to = scored.board.mover();
        let value = scored.board.slide(step);
        let from = scored.board.mover();
        for (cost, goal) in scored.costs.iter_mut().zip(&self.goals) {
            *cost = *cost + goal.cost_at(value, to) - goal.cost_at(value, from);
        }
    }

    /// It is 0 for every magic square, aimed at or not, and for no other board.
    #[inline]
    pub fn fitness(&self, scored: &Scored) -> u32 {
        if self.goals.is_empty() || scored.board.is_magic() {
            return scored.board.line_error();
        }
        scored.costs.into_iter().fold(u32::MAX, u32::min)
    }
}
