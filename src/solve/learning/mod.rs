//! Clause learning, for the grids on which backtracking stalls.
//!
//! The search guesses, and assigns all that follows. At a conflict it learns a clause that rules
//! out the cause, and jumps back to the first level at which that clause implies something. It
//! often starts again, with what it has learnt and a better idea of what to guess.

mod analysis;
mod beliefs;
mod clauses;
mod cover;
mod guesser;
mod literal;
mod part;
#[cfg(test)]
mod tests;
mod trail;

use super::backtrack::Board;
use super::plain::PlainBoard;
use crate::task::Pace;
use analysis::Analysis;
use clauses::{Clauses, FOR_GOOD};
use cover::Cover;
use guesser::Guesser;
use literal::{Choice, Literal};
use part::Part;
use trail::{Reason, Trail};

const CONFLICTS_PER_START: u64 = 100;
const CONFLICTS_PER_WEIGHING: u64 = 3200;
const CONFLICTS_PER_SPLIT: u64 = 2000;
const STEPS_PER_PAUSE: u32 = 64;
/// A small store of clauses is quick to propagate, and a long search needs a larger one.
const MIN_CLAUSES: u64 = 1000;
const MAX_CLAUSES: u64 = 30_000;

pub struct Learner {
    board: PlainBoard,
    trail: Trail,
    clauses: Clauses,
    analysis: Analysis,
    guesser: Guesser,
    part: Part,
    conflicts: u64,
    /// The count of conflicts at which the choices are next weighed.
    next_weighing: u64,
    /// No solution is left, whatever is assumed.
    is_exhausted: bool,
}

impl Learner {
    /// `board` has been propagated, and is not dead. It searches the `part` with this number first.
    pub async fn new(board: &PlainBoard, part: u32, pace: &Pace) -> Self {
        let cover = Cover::new(board, pace).await;
        Self {
            board: board.clone(),
            clauses: Clauses::new(cover.choices()),
            analysis: Analysis::new(cover.choices()),
            guesser: Guesser::new(cover.choices()),
            part: Part::new(part),
            trail: Trail::new(cover),
            conflicts: 0,
            next_weighing: 0,
            is_exhausted: false,
        }
    }

    /// A solution that this has not returned before.
    pub async fn next_solution(&mut self, pace: &Pace) -> Option<Vec<u8>> {
        while !self.search_part(pace).await {
            if !self.part.widen() {
                return None;
            }
            self.next_weighing = 0;
        }
        let mut cells = vec![0; self.board.size().pow(2)];
        self.board.write(&mut cells);
        for literal in self.trail.literals().iter().filter(|literal| literal.is_taken()) {
            let (cell, value) = self.trail.cover.meanings[literal.choice()];
            cells[cell] = value as u8 + 1;
        }
        // The rest followed from the guesses, so any other solution differs in one of those.
        let not_again: Vec<Literal> = self.trail.guesses().map(|guess| !guess).collect();
        self.return_to(0);
        match not_again[..] {
            [] => self.is_exhausted = true,
            [fact] => self.trail.assign(fact, Reason::Guess),
            _ => _ = self.clauses.add(&not_again, FOR_GOOD, 0),
        }
        Some(cells)
    }

    /// Whether a board further down the search has a solution that has not been returned.
    pub async fn is_solvable(&mut self, board: &impl Board, pace: &Pace) -> bool {
        let left: Vec<u64> = (0..self.board.size().pow(2))
            .map(|cell| board.candidates(cell) & self.board.candidates(cell))
            .collect();
        let meanings = self.trail.cover.meanings.iter().enumerate();
        let assumed: Vec<Literal> = meanings
            .filter(|&(_, &(cell, value))| left[cell] >> value & 1 == 0)
            .map(|(choice, _)| Literal::dropped(choice as Choice))
            .collect();
        if left.contains(&0) {
            return false;
        }
        loop {
            if let Some(found) = self.search_awhile(&assumed, pace).await {
                return found;
            }
        }
    }

    /// Looks for a solution in this racer's part, and leaves it on the trail.
    async fn search_part(&mut self, pace: &Pace) -> bool {
        loop {
            if let Some(found) = self.search_awhile(&self.part.literals.clone(), pace).await {
                return found;
            }
            let splits_due = self.conflicts / CONFLICTS_PER_SPLIT;
            if self.part.is_shared() && splits_due > self.part.literals.len() as u64 {
                self.split();
            }
        }
    }

    fn split(&mut self) {
        self.return_to(0);
        if let Some(taken) = self.guesser.most_disputed(&self.trail) {
            self.part.split(taken);
            self.next_weighing = 0;
        }
    }

    /// The work between two starts.
    async fn tidy(&mut self, pace: &Pace) {
        let kept = (MIN_CLAUSES + 10 * self.conflicts.isqrt()).min(MAX_CLAUSES) as usize;
        if self.clauses.count() > kept + kept / 2 {
            self.clauses.keep_best(kept, &self.trail, self.conflicts as u32);
        }
        if self.conflicts >= self.next_weighing {
            self.next_weighing = self.conflicts + CONFLICTS_PER_WEIGHING;
            let part = self.part.literals.clone();
            if self.assume(&part) && self.clauses.propagate(&mut self.trail).is_ok() {
                self.guesser.weigh_choices(&self.trail, pace).await;
            }
            self.return_to(0);
        }
        if self.conflicts > 0 {
            // No one knows how much search is left. The share of choices proved is at least a fact.
            pace.report(self.trail.literals().len() as f64 / self.trail.cover.choices() as f64);
        }
        pace.pause().await;
    }

    /// Looks for a solution in which the `assumed` literals hold, and leaves it on the trail.
    /// None if it is time to start again.
    async fn search_awhile(&mut self, assumed: &[Literal], pace: &Pace) -> Option<bool> {
        self.return_to(0);
        if self.is_exhausted || self.clauses.propagate(&mut self.trail).is_err() {
            self.is_exhausted = true;
            return Some(false);
        }
        self.tidy(pace).await;
        let end = self.conflicts + CONFLICTS_PER_START;
        // All that is assumed shares one level, which a conflict cannot get round.
        let floor = u32::from(!assumed.is_empty());
        loop {
            for _ in 0..STEPS_PER_PAUSE {
                match self.clauses.propagate(&mut self.trail) {
                    Err(_) if self.trail.level() <= floor => {
                        self.is_exhausted = self.trail.level() == 0;
                        return Some(false);
                    }
                    Err(conflict) => self.learn(conflict),
                    Ok(()) if self.conflicts >= end => return None,
                    Ok(()) if self.trail.level() < floor => {
                        if !self.assume(assumed) {
                            return Some(false);
                        }
                    }
                    Ok(()) => {
                        let Some(guess) = self.guesser.guess(&self.trail) else {
                            return Some(true);
                        };
                        self.trail.begin_level();
                        self.trail.assign(guess, Reason::Guess);
                    }
                }
            }
            pace.pause().await;
        }
    }

    /// False if one of them is known to be false.
    fn assume(&mut self, literals: &[Literal]) -> bool {
        self.trail.begin_level();
        literals.iter().all(|&literal| {
            if self.trail.is_open(literal) {
                self.trail.assign(literal, Reason::Guess);
            }
            self.trail.holds(literal)
        })
    }

    fn learn(&mut self, conflict: Reason) {
        self.conflicts += 1;
        let now = self.conflicts as u32;
        let Self { analysis, trail, clauses, guesser, .. } = self;
        let glue = analysis.learn(conflict, trail, clauses, guesser, now);
        let (level, reason) = match analysis.clause[..] {
            [_, second, ..] => {
                let clause = clauses.add(&analysis.clause, glue, now);
                (trail.origin(second).level, Reason::Clause(clause))
            }
            _ => (0, Reason::Guess),
        };
        self.return_to(level);
        self.trail.assign(self.analysis.clause[0], reason);
    }

    fn return_to(&mut self, level: u32) {
        self.trail.return_to(level);
        self.clauses.rewind(&self.trail);
    }
}
