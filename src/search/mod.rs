//! Backtracking search as an AI course teaches it, with counts that a student can reproduce.
//!
//! docs/algorithms.md defines the counts. `backtracking` is the search, `heuristics` makes its
//! choices, and `inference` narrows the domains of the `board`.

mod backtracking;
mod board;
mod heuristics;
mod inference;
mod options;
mod trace;
mod values;

pub use options::{Inference, SearchOptions};
pub use trace::{SearchRule, SearchStep};

use crate::bulk;
use crate::task::{self, Pace};
use crate::{Grid, Verdict, platform};
use backtracking::{Backtracking, Move};
use board::Board;
use serde::Serialize;
use std::fmt;
use std::ops::ControlFlow::{Break, Continue};
use trace::Trace;

const MAX_STEPS_AT_A_TIME: usize = 2000;
const MOVES_BETWEEN_PAUSES: usize = 64;

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum SearchStatus {
    /// It found a solution.
    Solved,
    /// It proved that there is none.
    NoSolution,
    /// The budget ran out. There may be a solution or not.
    GaveUp,
}

impl fmt::Display for SearchStatus {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(["solved", "no-solution", "gave-up"][*self as usize])
    }
}

/// The result of a search.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Searched {
    /// How it ended.
    pub status: SearchStatus,
    /// It has passed the validator.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<Grid>,
    /// How often an empty cell was given a value, even its only one.
    pub assignments: u32,
    /// How many assignments were taken back.
    pub backtracks: u32,
    /// How often a value was compared with a neighbour's.
    pub constraint_checks: u64,
    /// The most assignments that stood at one time.
    pub max_depth: usize,
    /// The time spent searching, without that spent waiting for whoever takes the steps.
    pub milliseconds: f64,
}

/// Looks for one solution by textbook backtracking. [`solve`](crate::solve()) is much faster.
///
/// It knows only classic grids, and gives up on a variant at once.
pub fn search(grid: &Grid, options: SearchOptions) -> Searched {
    task::finish(async |pace| {
        search_in_slices(grid, options, None::<fn(&[SearchStep])>, pace).await
    })
}

/// A slice ends after each call of `on_steps`. Without it no step is made.
#[doc(hidden)]
pub async fn search_in_slices(
    grid: &Grid,
    options: SearchOptions,
    mut on_steps: Option<impl FnMut(&[SearchStep])>,
    pace: &Pace,
) -> Searched {
    let mut resumed = platform::now();
    let mut milliseconds = 0.0;
    let neighbours = board::neighbours_in(grid.shape());
    let trace = Trace::new(on_steps.is_some());
    let mut search = Backtracking::new(Board::new(grid, &neighbours), options, trace);
    let mut next = Move::Start;
    let status = loop {
        if grid.is_variant() {
            break SearchStatus::GaveUp;
        }
        let flow = (0..MOVES_BETWEEN_PAUSES).try_fold(next, |next, _| search.make(next));
        milliseconds += platform::now() - resumed;
        pace.report(f64::from(search.assignments) / f64::from(options.max_assignments.max(1)));
        if let Some(on_steps) = &mut on_steps {
            hand_over(&mut search.trace.steps, flow.is_break(), on_steps, pace).await;
        }
        match flow {
            Break(status) => break status,
            Continue(following) => next = following,
        }
        pace.pause().await;
        resumed = platform::now();
    };
    Searched {
        status,
        solution: (status == SearchStatus::Solved).then(|| checked(grid, search.board.cells())),
        assignments: search.assignments,
        backtracks: search.backtracks,
        constraint_checks: search.propagator.checks,
        max_depth: search.max_depth,
        milliseconds,
    }
}

/// Hands over the steps in full batches, and at the end of the search the rest too.
async fn hand_over(
    steps: &mut Vec<SearchStep>,
    has_ended: bool,
    on_steps: &mut impl FnMut(&[SearchStep]),
    pace: &Pace,
) {
    let kept = if has_ended { 0 } else { steps.len() % MAX_STEPS_AT_A_TIME };
    let due = steps.len() - kept;
    for batch in steps[..due].chunks(MAX_STEPS_AT_A_TIME) {
        on_steps(batch);
        pace.end_slice().await;
    }
    steps.drain(..due);
}

fn checked(puzzle: &Grid, cells: &[u8]) -> Grid {
    let solution = Grid::new(puzzle.shape(), cells.to_vec()).expect("the board has every cell");
    assert!(bulk::check(&solution).0 == Verdict::Valid, "the search's answer failed the validator");
    solution
}
