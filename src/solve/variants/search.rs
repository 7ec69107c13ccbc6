//! Depth-first search that guesses where it has failed most, and starts again when it is stuck.

use super::agenda::Roster;
use super::board::{is_single, singles};
use super::cells::{Cell, MAX_CELLS};
use super::deduce::{Blame, Deduced, Deducer};
use super::explored::{Choice, Explored};
use super::model::Model;
use super::narrower::Narrower;
use crate::random::Random;
use crate::rules::values::{Values, lowest};

/// This many dead ends in a row lead to the first new start, which brings in the derived narrowers.
const FIRST_PATIENCE: u32 = 20;
/// The same for the second. Each further one waits a fifth longer.
const PATIENCE: u32 = 200;

/// What the first dead end counts against the cell that was just guessed.
const FIRST_BLAME: f32 = 6.0;
/// The cells in which it showed share this many times as much.
const SHARED: f32 = 3.0;
/// Each dead end counts this much more than the one before.
const RECENCY: f32 = 1.001;
/// And this much less for each guess above it, up to `MAX_FADING` of them: one near the top saves more.
const FADING: f32 = 0.8;
const MAX_FADING: usize = 16;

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
    /// How much each cell has had to do with dead ends, and what the next one adds.
    blame: [f32; MAX_CELLS],
    next_blame: f32,
    /// What each cell held last. It is guessed first, so that a new start keeps what was right.
    held: [Values; MAX_CELLS],
    random: Random,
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
        let mut random = Random::new(variant, 0);
        let mut blame = [0.0; MAX_CELLS];
        expect_blame(&mut blame, &model.given);
        if variant > 0 {
            blame.iter_mut().for_each(|blame| *blame *= 1.0 + random.below(100) as f32 / 100.0);
        }
        let any = start.iter().fold(0, |all, values| all | values);
        let free = start.iter().map(|&values| if is_single(values) { !values } else { values });
        let is_plain = start.iter().all(|&values| is_single(values) || values == any);
        Self {
            model,
            deducer: Deducer::new(model, start),
            path: Vec::new(),
            saved: Vec::new(),
            explored: Explored::default(),
            blame,
            next_blame: FIRST_BLAME,
            held: [0; MAX_CELLS],
            random,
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
                    self.note(blame);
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
            } else if let Some(cell) = self.best_cell() {
                self.guess(cell);
            } else {
                (self.is_at_solution, self.dead_ends, self.alike) = (true, 0, 0);
                return Found::Solution;
            }
        }
    }

    fn note(&mut self, blame: Blame) {
        let cells = match &blame {
            Blame::Pair(cells) => &cells[..],
            Blame::Narrower(cells) => cells,
        };
        let guesses = self.path.iter().filter(|choice| choice.is_guess).take(MAX_FADING);
        let blame = guesses.fold(self.next_blame, |blame, _| blame * FADING);
        let share = SHARED * blame / cells.len() as f32;
        cells.iter().for_each(|&cell| self.blame[usize::from(cell)] += share);
        if let Some(choice) = self.path.last() {
            self.blame[usize::from(choice.cell)] += blame;
        }
        self.next_blame *= RECENCY;
        if self.next_blame > 1e6 {
            // The floor keeps a cell's few candidates in play when its blame is long past.
            self.blame.iter_mut().for_each(|blame| *blame = (*blame / 1e6).max(1e-6));
            self.next_blame /= 1e6;
        }
    }

    /// The open cell with the most blame for each candidate after its first. It also notes what the
    /// others hold.
    fn best_cell(&mut self) -> Option<Cell> {
        let candidates = self.deducer.board.candidates();
        self.deducer.work += 6 * candidates.len() as u64;
        let (mut best, mut best_blame, mut best_count) = (None, -1.0, 1.0);
        for (cell, (&values, &blame)) in candidates.iter().zip(&self.blame).enumerate() {
            let count = values.count_ones() as f32 - 1.0;
            if is_single(values) {
                self.held[cell] = values;
            } else if blame * best_count > best_blame * count {
                (best, best_blame, best_count) = (Some(cell as Cell), blame, count);
            }
        }
        best
    }

    fn guess(&mut self, cell: Cell) {
        let board = &mut self.deducer.board;
        let mut value = board[cell] & self.held[usize::from(cell)];
        if value == 0 {
            let place = self.random.below(board[cell].count_ones() as usize);
            value = singles(board[cell]).nth(place).unwrap_or_default();
        }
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
            expect_blame(&mut self.blame, self.model.derived());
            self.patience = PATIENCE;
        }
    }

    /// Goes back to the saved board that starts at this offset, and drops it and all after it.
    fn restore(&mut self, offset: usize) {
        self.deducer.restore(&self.saved[offset..][..self.model.start.len()]);
        self.saved.truncate(offset);
    }
}

/// Before any dead end, the best guess is a cell in many small narrowers.
fn expect_blame(blame: &mut [f32; MAX_CELLS], roster: &Roster) {
    for Narrower { cells, .. } in &roster.narrowers {
        cells.iter().for_each(|&cell| blame[usize::from(cell)] += 1.0 / cells.len() as f32);
    }
}
