//! The shortest solution of a 3×3, by iterative-deepening A*.
//!
//! It searches depth first, and turns back where the moves made plus a lower bound on those left
//! pass a limit. The limit rises by one until there is a solution, so the first is a shortest.

use super::board::{Board, Move};
use super::fitness::{Scored, Scorer};
use super::trial::Trials;

/// The fewest moves to a magic square, or else those to the best board seen.
pub async fn search(start: &Board, trials: &mut Trials<'_>) -> Vec<Move> {
    let scorer = Scorer::lower_bound(start);
    let start = scorer.attach(start);
    let mut limit = scorer.fitness(&start);
    let mut descent = Descent { scorer, path: Vec::new(), record: limit, best: Vec::new() };
    while descent.record > 0 && !trials.are_over() {
        descent.extend(&start, limit, trials);
        limit += 1;
        trials.pace.pause().await;
    }
    descent.best
}

struct Descent {
    scorer: Scorer,
    path: Vec<Move>,
    /// The least bound so far, and the moves to its board.
    record: u32,
    best: Vec<Move>,
}

impl Descent {
    fn extend(&mut self, from: &Scored, moves_left: u32, trials: &mut Trials) {
        for step in Move::ALL {
            if self.record == 0 || trials.are_over() {
                return;
            }
            if !from.board.allows(step, self.path.last().copied()) {
                continue;
            }
            trials.count_one();
            let mut next = *from;
            self.scorer.slide(&mut next, step);
            self.path.push(step);
            let bound = self.scorer.fitness(&next);
            if bound < self.record {
                (self.record, self.best) = (bound, self.path.clone());
            }
            if bound < moves_left {
                self.extend(&next, moves_left - 1, trials);
            }
            self.path.pop();
        }
    }
}
