//! Chooses the next guess: where the search has failed most.

use super::agenda::Roster;
use super::board::{Board, is_single, singles};
use super::cells::{Cell, MAX_CELLS};
use super::explored::Choice;
use super::narrower::{Narrower, Way};
use crate::random::Random;
use crate::rules::values::Values;

/// What the first dead end counts against the cell that was just guessed.
const FIRST_BLAME: f32 = 6.0;
/// The cells in which it showed share this many times as much.
const SHARED: f32 = 3.0;
/// Each dead end counts this much more than the one before.
const RECENCY: f32 = 1.001;
/// And this much less for each guess above it, up to `MAX_FADING` of them: one near the top saves more.
const FADING: f32 = 0.8;
const MAX_FADING: usize = 16;
/// How much more a cell's blame counts for a value that has two places in a house.
const TWO_PLACES: f32 = 1.5;

pub struct Guesser<'a> {
    houses: Vec<&'a [Cell]>,
    /// How much each cell has had to do with dead ends, and what the next one adds.
    blame: [f32; MAX_CELLS],
    next_blame: f32,
    /// What each cell held last. It is guessed first, so that a new start keeps what was right.
    held: [Values; MAX_CELLS],
    /// For each racer but the first, which tries values from the lowest.
    random: Option<Random>,
}

impl<'a> Guesser<'a> {
    /// Each `variant` guesses in another order.
    pub fn new(given: &'a Roster, size: usize, variant: u32) -> Self {
        let is_house = |it: &&Narrower| matches!(it.way, Way::Distinct) && it.cells.len() == size;
        let mut guesser = Self {
            houses: given.narrowers.iter().filter(is_house).map(|it| &it.cells[..]).collect(),
            blame: [0.0; MAX_CELLS],
            next_blame: FIRST_BLAME,
            held: [0; MAX_CELLS],
            random: (variant > 0).then(|| Random::new(variant, 0)),
        };
        guesser.expect_blame(given);
        guesser
    }

    /// Before any dead end, the best guess is a cell in many small narrowers.
    pub fn expect_blame(&mut self, roster: &Roster) {
        for Narrower { cells, .. } in &roster.narrowers {
            let noise = self.random.as_mut().map_or(0, |random| random.below(100));
            self.share(1.0 + noise as f32 / 100.0, cells);
        }
    }

    fn share(&mut self, blame: f32, cells: &[Cell]) {
        let share = blame / cells.len() as f32;
        cells.iter().for_each(|&cell| self.blame[usize::from(cell)] += share);
    }

    /// Notes a dead end that showed in these cells.
    pub fn blame(&mut self, cells: &[Cell], path: &[Choice]) {
        let guesses = path.iter().filter(|choice| choice.is_guess).take(MAX_FADING);
        let blame = guesses.fold(self.next_blame, |blame, _| blame * FADING);
        self.share(SHARED * blame, cells);
        if let Some(choice) = path.last() {
            self.share(blame, &[choice.cell]);
        }
        self.next_blame *= RECENCY;
        if self.next_blame > 1e6 {
            // The floor keeps a cell's few candidates in play when its blame is long past.
            self.blame.iter_mut().for_each(|blame| *blame = (*blame / 1e6).max(1e-6));
            self.next_blame /= 1e6;
        }
    }

    /// A cell and one of its candidates, or None if the board is full.
    pub fn next(&mut self, board: &Board, work: &mut u64) -> Option<(Cell, Values)> {
        *work += 6 * board.candidates().len() as u64;
        // The open cell with the most blame for each candidate after its first.
        let (mut best, mut best_blame, mut best_others) = (None, -1.0, 1.0);
        for (cell, (&values, &blame)) in board.candidates().iter().zip(&self.blame).enumerate() {
            let others = values.count_ones() as f32 - 1.0;
            if is_single(values) {
                self.held[cell] = values;
            } else if blame * best_others > best_blame * others {
                (best, best_blame, best_others) = (Some(cell as Cell), blame, others);
            }
        }
        let cell = best?;
        let to_beat = best_blame / best_others / TWO_PLACES;
        let better = (best_others > 1.0).then(|| self.with_two_places(board, to_beat, work));
        let (cell, values) = better.flatten().unwrap_or((cell, board[cell]));
        let held = Some(values & self.held[usize::from(cell)]).filter(|&held| held != 0);
        let place = self.random.as_mut().map_or(0, |it| it.below(values.count_ones() as usize));
        Some((cell, held.or(singles(values).nth(place))?))
    }

    /// The cell with the most blame, if above `least`, that is one of two places for some values.
    fn with_two_places(
        &self,
        board: &Board,
        mut least: f32,
        work: &mut u64,
    ) -> Option<(Cell, Values)> {
        let mut best = None;
        for &house in &self.houses {
            *work += 4 * house.len() as u64;
            let (mut once, mut twice, mut thrice) = (0, 0, 0);
            for &cell in house {
                thrice |= twice & board[cell];
                twice |= once & board[cell];
                once |= board[cell];
            }
            for &cell in house {
                let (values, blame) =
                    (board[cell] & twice & !thrice, self.blame[usize::from(cell)]);
                if blame > least && values != 0 {
                    (best, least) = (Some((cell, values)), blame);
                }
            }
        }
        best
    }
}
