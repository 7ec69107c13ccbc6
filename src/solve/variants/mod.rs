//! The solver for grids with rules. It knows only the primitives that every rule reduces to.

mod agenda;
mod board;
mod cage;
mod cells;
mod combinations;
mod deduce;
mod derived;
mod distinct;
mod explored;
mod guesser;
mod layout;
mod model;
mod narrower;
mod search;
mod sum;

use crate::Grid;
use crate::rules::values::{Values, only};
use crate::task::Pace;
use deduce::{Deduced, Deducer};
use model::Model;
use search::{Found, Search};

/// The work of about a millisecond.
const SLICE: u64 = 1_000_000;

/// Solves any values under one grid's rules. No value may be above the size.
pub struct VariantSolver {
    model: Model,
}

impl VariantSolver {
    /// The grid is at most 16×16.
    pub fn new(grid: &Grid) -> Self {
        Self { model: Model::new(grid) }
    }

    fn start(&self, cells: &[u8]) -> Vec<Values> {
        let candidates = |(&allowed, &value): (&Values, &u8)| {
            if value > 0 { allowed & only(value) } else { allowed }
        };
        self.model.start.iter().zip(cells).map(candidates).collect()
    }

    /// Whether it can be seen to have no solution without any guess.
    pub async fn is_plainly_dead(&self, cells: &[u8], pace: &Pace) -> bool {
        let mut deducer = Deducer::new(&self.model, &self.start(cells));
        loop {
            match deducer.deduce(deducer.work + SLICE) {
                Deduced::All => return false,
                Deduced::Dead(_) => return true,
                Deduced::Part => pace.pause().await,
            }
        }
    }

    pub async fn is_solvable_without(
        &self,
        cells: &[u8],
        cell: usize,
        value: u8,
        pace: &Pace,
    ) -> bool {
        let (mut start, mut is_solvable) = (self.start(cells), false);
        start[cell] &= !only(value);
        let wants_more = |_: &Search| {
            is_solvable = true;
            false
        };
        self.visit(&start, 0, pace, wants_more).await;
        is_solvable
    }

    /// Up to `wanted` solutions. Threads that race on one problem each pass another `variant`.
    pub async fn solutions(
        &self,
        cells: &[u8],
        wanted: usize,
        variant: u32,
        pace: &Pace,
    ) -> Vec<Vec<u8>> {
        let mut solutions = Vec::new();
        let wants_more = |search: &Search| {
            solutions.push(search.solution());
            solutions.len() < wanted
        };
        self.visit(&self.start(cells), variant, pace, wants_more).await;
        solutions
    }

    /// How many solutions there are, up to `limit`, which is not 0.
    pub async fn count(&self, cells: &[u8], limit: u64, pace: &Pace) -> u64 {
        let mut count = 0;
        let wants_more = |_: &Search| {
            count += 1;
            pace.report(count as f64 / limit as f64);
            count < limit
        };
        self.visit(&self.start(cells), 0, pace, wants_more).await;
        count
    }

    /// Up to two solutions, or None if that takes more than the work of about this many milliseconds.
    pub fn probe(&self, cells: &[u8], milliseconds: u64, spent: &mut u64) -> Option<Vec<Vec<u8>>> {
        let start = self.start(cells);
        let (mut search, mut solutions) = (Search::new(&self.model, &start, 0), Vec::new());
        while solutions.len() < 2 {
            let before = search.work();
            let found = search.next(milliseconds * SLICE);
            *spent += (search.work() - before) * 1000 / SLICE;
            match found {
                Found::Solution => solutions.push(search.solution()),
                Found::NoMore => break,
                Found::Nothing => return None,
            }
        }
        Some(solutions)
    }

    async fn visit(
        &self,
        start: &[Values],
        variant: u32,
        pace: &Pace,
        mut wants_more: impl FnMut(&Search) -> bool,
    ) {
        let (mut search, mut work_limit) = (Search::new(&self.model, start, variant), SLICE);
        loop {
            match search.next(work_limit) {
                Found::Solution if wants_more(&search) => {}
                Found::Solution | Found::NoMore => return,
                Found::Nothing => {
                    pace.pause().await;
                    work_limit = search.work() + SLICE;
                }
            }
        }
    }
}
