//! What a search had covered when it started again, so that no part is searched twice.

use super::board::{Alive, Board};
use super::cells::Cell;
use crate::rules::values::Values;

/// A step on the way down from the first board.
#[derive(Clone, Copy)]
pub struct Choice {
    pub cell: Cell,
    pub values: Values,
    /// The cell is guessed to hold its one value. Or else its values are done with.
    pub is_guess: bool,
}

#[derive(Default)]
pub struct Explored {
    paths: Vec<Vec<Choice>>,
}

impl Explored {
    pub fn add(&mut self, path: &[Choice]) {
        if let Some(last) = path.iter().rposition(|choice| !choice.is_guess) {
            self.paths.push(path[..=last].to_vec());
        }
    }

    /// What was done with under some guesses is ruled out wherever they all hold.
    pub fn rule_out(&self, board: &mut Board, work: &mut u64) -> Alive {
        for path in &self.paths {
            for choice in path {
                *work += 3;
                if !choice.is_guess {
                    board.keep(choice.cell, !choice.values)?;
                } else if board[choice.cell] != choice.values {
                    break;
                }
            }
        }
        Some(())
    }
}
