//! Whether a grid has no solution, one or many.

mod backtrack;
mod bands;
mod classic;
mod conflict;
mod fast;
mod givens;
mod lanes;
mod learning;
mod matching;
mod plain;
mod solutions;
mod solver;
mod variants;

pub(crate) use backtrack::State;
pub(crate) use classic::{Attempt, ClassicSolver};
pub use givens::{solve_with_givens, solve_with_givens_in_slices};
pub(crate) use solutions::Problem;
pub(crate) use solver::Solver;

use crate::bulk;
use crate::rules::Standing;
use crate::task::{self, Pace};
use crate::{Grid, Shape, Verdict, platform};
use serde::Serialize;
use std::fmt;
use variants::VariantSolver;

/// Up to this size, proving that there is no further solution is quick.
pub(crate) const MAX_EASY_SIZE: usize = 16;

/// How many solutions a grid has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// It cannot be solved.
    None,
    /// Proved to be the only one.
    One,
    /// Two or more.
    Many,
    /// One was found, and no second was looked for.
    AtLeastOne,
}

impl fmt::Display for Status {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(["none", "one", "many", "at-least-one"][*self as usize])
    }
}

/// The result of solving a grid.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Solved {
    /// How many solutions there are.
    pub status: Status,
    /// The time that it took to find the status.
    pub milliseconds: f64,
    /// It has passed the validator.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<Grid>,
    /// A second solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub alternative: Option<Grid>,
    /// With no solution: the indexes of entries that cannot stand together, of which none can be
    /// dropped. It is empty if the rules alone have no solution. Above 16×16 it may be absent. With givens it holds no given, and every wrong
    /// entry if they have one solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub conflict: Option<Vec<usize>>,
}

/// The result of counting solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Count {
    /// At most the limit.
    pub count: u32,
    /// False if there are more than the limit.
    pub exact: bool,
}

/// Solves a grid. `unique` says whether to look for a second solution; `None` does up to 16×16.
pub fn solve(grid: &Grid, unique: Option<bool>) -> Solved {
    task::finish(async |pace| solve_in_slices(grid, unique, 0, pace).await)
}

/// Counts a grid's solutions, up to a limit.
pub fn count(grid: &Grid, limit: u32) -> Count {
    task::finish(async |pace| count_in_slices(grid, limit, pace).await)
}

/// The `variant` for one of the threads that race on a grid, counted from 0.
#[doc(hidden)]
pub fn racer_variant(grid: &Grid, racer: u32, racers: u32) -> u32 {
    // These are the numbers of the parts into which clause learning divides a large grid.
    if grid.size() > MAX_EASY_SIZE { racers - 1 + racer } else { racer }
}

/// Threads that race on one grid each pass another `variant`.
#[doc(hidden)]
pub async fn solve_in_slices(
    grid: &Grid,
    unique: Option<bool>,
    variant: u32,
    pace: &Pace,
) -> Solved {
    let mut solved = find_status(grid, unique, variant, pace).await;
    if solved.status == Status::None {
        solved.conflict = match solved.conflict {
            None => conflict::hidden(grid, None, pace).await,
            Some(clash) if grid.rules().is_empty() => Some(clash),
            Some(clash) => Some(conflict::least_of(clash, grid, None, pace).await),
        };
    }
    solved
}

/// `solve`, without looking for a hidden conflict, or paring down a visible one.
pub(crate) async fn find_status(
    grid: &Grid,
    unique: Option<bool>,
    variant: u32,
    pace: &Pace,
) -> Solved {
    let started = platform::now();
    let unique = unique.unwrap_or(grid.size() <= MAX_EASY_SIZE);
    let conflict = conflict::visible(grid);
    let found = match conflict {
        Some(_) => Vec::new(),
        None => {
            Solver::new(grid).solutions(grid.cells(), 1 + usize::from(unique), variant, pace).await
        }
    };
    let status = match found.len() {
        0 => Status::None,
        1 if unique => Status::One,
        1 => Status::AtLeastOne,
        _ => Status::Many,
    };
    let mut found = found.into_iter().map(|cells| checked_solution(grid, cells));
    let (solution, alternative) = (found.next(), found.next());
    Solved { status, milliseconds: platform::now() - started, solution, alternative, conflict }
}

/// Up to two solutions, for a caller that cannot wait: None if that takes more than a fixed amount
/// of work, which lasts about half a second at most. It adds its work to `spent`, in microseconds.
pub(crate) fn probe(grid: &Grid, spent: &mut u64) -> Option<Vec<Vec<u8>>> {
    const MILLISECONDS: u64 = 300;
    let found = match conflict::visible(grid) {
        Some(_) => Vec::new(),
        None if grid.size() <= Shape::MAX_VARIANT_SIZE => {
            VariantSolver::new(grid).probe(grid.cells(), MILLISECONDS, spent)?
        }
        None => Problem::new(grid.shape(), grid.cells()).probe()?,
    };
    Some(found.into_iter().map(|cells| checked_solution(grid, cells).cells().to_vec()).collect())
}

fn checked_solution(puzzle: &Grid, cells: Vec<u8>) -> Grid {
    let solution = puzzle.with_cells(cells).expect("a solution has every cell");
    let is_right = bulk::check(&solution).0 == Verdict::Valid
        && keeps_givens(puzzle.cells(), solution.cells())
        && solution.rules().iter().all(|rule| Standing::of(rule, &solution).holds());
    assert!(is_right, "the solver's answer failed the validator");
    solution
}

#[inline]
pub(crate) fn keeps_givens(puzzle: &[u8], solution: &[u8]) -> bool {
    // No early exit, so that it compiles to a few vector operations.
    puzzle
        .iter()
        .zip(solution)
        .fold(true, |kept, (&given, &value)| kept & ((given == 0) | (given == value)))
}

#[doc(hidden)]
pub async fn count_in_slices(grid: &Grid, limit: u32, pace: &Pace) -> Count {
    let found = match conflict::visible(grid) {
        Some(_) => 0,
        // One more than the limit tells "exactly that many" from "more".
        None => Solver::new(grid).count(grid.cells(), u64::from(limit) + 1, pace).await,
    };
    Count { count: found.min(limit.into()) as u32, exact: found <= limit.into() }
}

/// The plain board's count, even for a 9×9, for tests to compare with. The givens must be in range.
#[doc(hidden)]
pub fn count_plainly(grid: &Grid, limit: u64) -> u64 {
    task::finish(async |pace| {
        Problem::new(grid.shape(), grid.cells()).count_plainly(limit, pace).await
    })
}
