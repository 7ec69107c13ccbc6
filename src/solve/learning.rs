//! Clause learning, by the SAT solver batsat, for the grids on which backtracking stalls.
//!
//! There is a variable for each value that a cell may still take. Each cell has exactly one value,
//! and each region has each value exactly once.

use super::backtrack::Board;
use super::hunch;
use super::plain::PlainBoard;
use crate::random::Random;
use crate::task::Pace;
use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};

/// A slice is this many learnt clauses.
const SLICE_CONFLICTS: u32 = 400;
/// How long a hunch is followed before the next is tried.
const HUNCH_SLICES: u32 = 10;
/// "At most one" takes a clause for each pair. Above this many it is cheaper with helper variables.
const MAX_PAIRWISE: usize = 14;

pub struct Learner {
    solver: Solver<Slice>,
    size: usize,
    board: PlainBoard,
    /// For a learner that follows hunches to its first solution.
    hunches: Option<Random>,
    /// By cell and value.
    literals: Vec<Option<Lit>>,
}

#[derive(Default)]
struct Slice {
    conflicts: u32,
}

impl Callbacks for Slice {
    fn on_start(&mut self) {
        self.conflicts = 0;
    }

    fn on_new_clause(&mut self, _: &[Lit], _: ClauseKind) {
        self.conflicts += 1;
    }

    fn stop(&self) -> bool {
        self.conflicts >= SLICE_CONFLICTS
    }
}

impl Learner {
    /// `board` has been propagated. Each `variant` searches in another order.
    pub async fn new(board: &PlainBoard, variant: u32, pace: &Pace) -> Self {
        let follows_hunches = board.size() > super::MAX_EASY_SIZE && variant.is_multiple_of(2);
        let options = SolverOpts {
            // A slice ends in a restart, and none comes sooner.
            restart_first: SLICE_CONFLICTS as i32,
            learntsize_factor: 0.0,
            // Hunches are short searches, which a small store of clauses keeps quick.
            min_learnts_lim: if follows_hunches { 3000 } else { 12_000 },
            var_decay: 0.98,
            rnd_init_act: variant > 0,
            random_seed: f64::from(variant) * 7919.0 + 1.0,
            ..SolverOpts::default()
        };
        let (mut solver, size) = (Solver::new(options, Slice::default()), board.size());
        let mut literal = |index: usize| {
            let possible = board.candidates(index / size) >> (index % size) & 1 == 1;
            possible.then(|| Lit::new(solver.new_var_default(), true))
        };
        let literals = (0..size.pow(3)).map(&mut literal).collect();
        let hunches = follows_hunches.then(|| Random::new(variant, 0));
        let mut learner = Self { solver, size, literals, board: board.clone(), hunches };

        for cell in 0..size * size {
            learner.exactly_one(cell * size..(cell + 1) * size);
        }
        for region in board.regions() {
            for value in 0..size {
                learner.exactly_one(region.iter().map(|cell| cell * size + value));
            }
            pace.pause().await;
        }
        learner
    }

    fn exactly_one(&mut self, indexes: impl Iterator<Item = usize>) {
        let mut literals: Vec<Lit> = indexes.filter_map(|index| self.literals[index]).collect();
        self.at_most_one(&literals);
        self.solver.add_clause_reuse(&mut literals);
    }

    fn at_most_one(&mut self, literals: &[Lit]) {
        let mut clause = Vec::with_capacity(2);
        let mut either = |solver: &mut Solver<Slice>, pair: [Lit; 2]| {
            clause.clear();
            clause.extend(pair);
            solver.add_clause_reuse(&mut clause);
        };
        if literals.len() <= MAX_PAIRWISE {
            for (count, &one) in literals.iter().enumerate() {
                literals[..count]
                    .iter()
                    .for_each(|&other| either(&mut self.solver, [!one, !other]));
            }
            return;
        }
        // The product encoding: lay them out in a square, and allow one row and one column.
        let side = literals.len().isqrt() + 1;
        let mut lines = || -> Vec<Lit> {
            (0..side).map(|_| Lit::new(self.solver.new_var(lbool::UNDEF, false), true)).collect()
        };
        let (rows, columns) = (lines(), lines());
        for (index, &literal) in literals.iter().enumerate() {
            either(&mut self.solver, [!literal, rows[index / side]]);
            either(&mut self.solver, [!literal, columns[index % side]]);
        }
        self.at_most_one(&rows);
        self.at_most_one(&columns);
    }

    /// A solution that this has not returned before.
    pub async fn next_solution(&mut self, pace: &Pace) -> Option<Vec<u8>> {
        let found = match self.hunches.take() {
            Some(random) => self.follow_hunches(random, pace).await,
            None => self.satisfiable(&[], u32::MAX, pace).await == lbool::TRUE,
        };
        if !found {
            return None;
        }
        let is_true = |literal: &Lit| self.solver.value_lit(*literal) == lbool::TRUE;
        let value = |cell: &[Option<Lit>]| {
            cell.iter()
                .position(|literal| literal.as_ref().is_some_and(is_true))
                .map_or(0, |at| at as u8 + 1)
        };
        let cells = self.literals.chunks(self.size).map(value).collect();
        let mut not_again =
            self.literals.iter().flatten().filter(|l| is_true(l)).map(|&l| !l).collect();
        self.solver.add_clause_reuse(&mut not_again);
        Some(cells)
    }

    /// Whether a board further down the search has a solution.
    pub async fn is_solvable(&mut self, board: &impl Board, pace: &Pace) -> bool {
        let ruled_out = |(index, literal): (usize, &Option<Lit>)| {
            literal.filter(|_| board.candidates(index / self.size) >> (index % self.size) & 1 == 0)
        };
        let assumptions: Vec<Lit> =
            self.literals.iter().enumerate().filter_map(ruled_out).map(|l| !l).collect();
        self.satisfiable(&assumptions, u32::MAX, pace).await == lbool::TRUE
    }

    /// Assumes a few likely values and searches what is left, again and again. It assumes fewer
    /// after a hunch is refuted and more after one takes too long. What it learns is kept.
    async fn follow_hunches(&mut self, mut random: Random, pace: &Pace) -> bool {
        let (mut assumptions, mut depth) = (Vec::new(), 8.0f32);
        loop {
            let answer = self.satisfiable(&assumptions, HUNCH_SLICES, pace).await;
            if answer == lbool::TRUE {
                return true;
            } else if answer == lbool::UNDEF {
                depth *= 1.1;
            } else {
                let mut not_again = self.solver.unsat_core().to_vec();
                if !self.solver.add_clause_reuse(&mut not_again) {
                    return false;
                }
                depth = (depth * 0.9).max(1.0);
            }
            pace.pause().await;
            let choices = hunch::likely_choices(&self.board, depth as usize, &mut random);
            assumptions = choices.iter().filter_map(|&choice| self.literals[choice]).collect();
        }
    }

    /// Undefined if it is still unknown after this many slices.
    async fn satisfiable(&mut self, assumptions: &[Lit], slices: u32, pace: &Pace) -> lbool {
        for _ in 0..slices {
            let answer = self.solver.solve_limited(assumptions);
            if answer != lbool::UNDEF {
                return answer;
            }
            // No one knows how much search is left. The share of values proved is at least a fact.
            let proved = self.solver.proved_at_lvl_0().len() as f64;
            pace.report(proved / f64::from(self.solver.num_vars()));
            pace.pause().await;
        }
        lbool::UNDEF
    }
}
