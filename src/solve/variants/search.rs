//! Depth-first search that starts again when it is stuck.

use super::board::is_single;
use super::cells::Cell;
use super::deduce::{Deduced, Deducer};
use super::explored::{Choice, Explored};
use super::guesser::Guesser;
use super::model::Model;
use crate::rules::values::{Values, lowest};

/// This many dead ends in a row lead to the first new start, which brings in the derived narrowers.
const FIRST_PATIENCE: u32 = 20;
/// The same for the second. Each further one waits a fifth longer.
const PATIENCE: u32 = 200;

pub enum Found {
    /// The board holds it.
    Solution,
    NoMore,
    /// The work has reached its limit. The search can go on.
    Nothing,
}

pub struct Search<'a> {
    model: &'a Model,
    deducer: Deducer<'a>,
    path: Vec<Choice>,
    /// The candidates before each guess of the path, one board after another.
    saved: Vec<Values>,
    explored: Explored,
    guesser: Guesser<'a>,
    /// Since the last solution or new start.
    dead_ends: u32,
    patience: u32,
    has_derived: bool,
    /// Values that could trade places in any solution, as long as none has been found.
    alike: Values,
    is_at_solution: bool,
}

impl<'a> Search<'a> {
    /// Each `variant` searches in another order.
    pub fn new(model: &'a Model, start: &[Values], variant: u32) -> Self {
        // A value that no clue has is alike only if no cell lacks it for another reason.
        let any = start.iter().fold(0, |all, values| all | values);
        let free = start.iter().map(|&values| if is_single(values) { !values } else { values });
        let is_plain = start.iter().all(|&values| is_single(values) || values == any);
        Self {
            model,
            deducer: Deducer::new(model, start),
            path: Vec::new(),
            saved: Vec::new(),
            explored: Explored::default(),
            guesser: Guesser::new(&model.given, model.layout.size, variant),
            dead_ends: 0,
            patience: FIRST_PATIENCE,
            has_derived: false,
            alike: if model.is_symmetric && is_plain { free.fold(any, |a, b| a & b) } else { 0 },
            is_at_solution: false,
        }
    }

    pub fn work(&self) -> u64 {
        self.deducer.work
    }

    /// The solution that was just found.
    pub fn solution(&self) -> Vec<u8> {
        self.deducer.board.candidates().iter().map(|&value| lowest(value) as u8).collect()
    }

    /// Goes on to the next solution. It must not be called once there are no more.
    pub fn next(&mut self, work_limit: u64) -> Found {
        if std::mem::take(&mut self.is_at_solution) && !self.back_up() {
            return Found::NoMore;
        }
        loop {
            let is_alive = match self.deducer.deduce(work_limit) {
                Deduced::Part => return Found::Nothing,
                Deduced::Dead(blame) => {
                    self.guesser.blame(blame.cells(), &self.path);
                    false
                }
                Deduced::All => {
                    let Deducer { board, work, .. } = &mut self.deducer;
                    self.explored.rule_out(board, work).is_some()
                }
            };
            if !is_alive {
                self.dead_ends = self.dead_ends.saturating_add(1);
                if !self.back_up() {
                    return Found::NoMore;
                }
            } else if self.deducer.board.has_changes() {
                continue;
            } else if self.dead_ends > self.patience && !self.saved.is_empty() {
                self.start_again();
            } else if let Some(guess) =
                self.guesser.next(&self.deducer.board, &mut self.deducer.work)
            {
                self.guess(guess);
            } else {
                (self.is_at_solution, self.dead_ends, self.alike) = (true, 0, 0);
                return Found::Solution;
            }
        }
    }

    fn guess(&mut self, (cell, value): (Cell, Values)) {
        let board = &mut self.deducer.board;
        self.saved.extend_from_slice(board.candidates());
        self.path.push(Choice { cell, values: value, is_guess: true });
        board.keep(cell, value);
    }

    /// Takes back the last guess, and rules it out. Returns false if there is none.
    fn back_up(&mut self) -> bool {
        while let Some(Choice { cell, mut values, is_guess }) = self.path.pop() {
            if !is_guess {
                continue;
            }
            self.restore(self.saved.len() - self.model.start.len());
            if values & self.alike != 0 {
                // Values that no guess has told apart all fail as this one did.
                let guesses = self.path.iter().filter(|choice| choice.is_guess);
                let unused = guesses.fold(self.alike, |unused, guess| unused & !guess.values);
                values |= if values & unused != 0 { unused } else { 0 };
            }
            self.path.push(Choice { cell, values, is_guess: false });
            if self.deducer.board.keep(cell, !values).is_some() {
                return true;
            }
        }
        false
    }

    fn start_again(&mut self) {
        // What was ruled out before the first guess stays so on the first board.
        let first_guess = self.path.iter().position(|choice| choice.is_guess).unwrap_or_default();
        self.explored.add(&self.path[first_guess..]);
        self.path.clear();
        self.restore(0);
        self.dead_ends = 0;
        self.patience = self.patience.saturating_add(self.patience / 5);
        if !std::mem::replace(&mut self.has_derived, true) {
            self.deducer.add(self.model.derived());
            self.guesser.expect_blame(self.model.derived());
            self.patience = PATIENCE;
        }
    }

    /// Goes back to the saved board that starts at this offset, and drops it and all after it.
    fn restore(&mut self, offset: usize) {
        self.deducer.restore(&self.saved[offset..][..self.model.start.len()]);
        self.saved.truncate(offset);
    }
}
