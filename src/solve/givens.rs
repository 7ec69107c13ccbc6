//! Solving a grid whose givens are known, so that only its entries can be at fault.

use super::{Solved, Status, conflict, find_status};
use crate::task::{self, Pace};
use crate::{Error, Grid};

/// [`solve`](super::solve()) for a grid that was started from `givens`: a solution keeps both.
///
/// The conflict holds entries only. If the givens have one solution, it is every entry that
/// differs from it; if they have none, it is empty. It fails if the givens have another size or
/// box shape.
pub fn solve_with_givens(
    grid: &Grid,
    givens: &Grid,
    unique: Option<bool>,
) -> Result<Solved, Error> {
    let (grid, givens) = grid.paired_with(givens)?;
    Ok(task::finish(async |pace| {
        solve_with_givens_in_slices(&grid, &givens, unique, 0, pace).await
    }))
}

/// The givens must fit the grid.
#[doc(hidden)]
pub async fn solve_with_givens_in_slices(
    grid: &Grid,
    givens: &Grid,
    unique: Option<bool>,
    variant: u32,
    pace: &Pace,
) -> Solved {
    // A given that was erased still holds. One that was overwritten is a wrong entry.
    let grid = grid.over(givens);
    let mut solved = if grid.changed_givens(givens).is_empty() {
        find_status(&grid, unique, variant, pace).await
    } else {
        let status = Status::None;
        Solved { status, milliseconds: 0.0, solution: None, alternative: None, conflict: None }
    };
    if solved.status == Status::None {
        solved.conflict = entries_at_fault(&grid, givens, variant, pace).await;
    }
    solved
}

async fn entries_at_fault(
    grid: &Grid,
    givens: &Grid,
    variant: u32,
    pace: &Pace,
) -> Option<Vec<usize>> {
    if grid == givens {
        return Some(Vec::new());
    }
    let alone = find_status(givens, Some(true), variant, pace).await;
    let Some(solution) = alone.solution else { return Some(Vec::new()) };
    if alone.status == Status::One {
        // Every value of the grid that the solution does not keep.
        return Some(solution.changed_givens(grid));
    }
    let overwritten = grid.changed_givens(givens);
    if !overwritten.is_empty() {
        return Some(overwritten);
    }
    match conflict::visible(grid) {
        Some(clash) => Some(conflict::least_of(clash, grid, Some(givens), pace).await),
        None => conflict::hidden(grid, Some(givens), pace).await,
    }
}
