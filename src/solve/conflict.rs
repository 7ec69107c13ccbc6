//! For a grid with no solution: entries that cannot stand together, of which none can be dropped.

use super::solver::Solver;
use crate::rules::Standing;
use crate::task::Pace;
use crate::{Grid, Shape};

/// A value that is out of range, or else two that clash, or else those that break a rule.
pub fn visible(grid: &Grid) -> Option<Vec<usize>> {
    let (cells, size) = (grid.cells(), grid.size());
    if let Some(cell) = cells.iter().position(|&value| usize::from(value) > size) {
        return Some(vec![cell]);
    }
    let repeat = grid.shape().regions().find_map(|region| {
        let mut first_at = [None; Shape::MAX_SIZE + 1];
        let mut filled = region.cells(size).filter(|&cell| cells[cell] > 0);
        filled.find_map(|cell| Some(vec![first_at[usize::from(cells[cell])].replace(cell)?, cell]))
    });
    let clashes = grid.rules().iter().map(|rule| Standing::of(rule, grid).clashes);
    repeat.or_else(|| clashes.filter(|cells| !cells.is_empty()).min_by_key(Vec::len))
}

/// Those entries of a visible conflict that it needs. Beside givens or under rules, some of them
/// may be impossible without the others.
pub async fn least_of(
    mut entries: Vec<usize>,
    grid: &Grid,
    givens: Option<&Grid>,
    pace: &Pace,
) -> Vec<usize> {
    let mut cells = givens.map_or(vec![0; grid.cells().len()], |givens| givens.cells().to_vec());
    entries.retain(|&cell| cells[cell] == 0);
    // Givens come here only if they have a solution.
    if givens.is_some() && entries.len() <= 1 {
        return entries;
    }
    entries.iter().for_each(|&cell| cells[cell] = grid.cells()[cell]);
    needed(&Solver::new(grid), cells, entries, pace).await
}

/// Takes each entry out in turn, and puts it back only if the rest can then be solved. Givens stay.
///
/// Above 16×16 that could take hours, so there it is done only if the fault shows without a guess.
pub async fn hidden(grid: &Grid, givens: Option<&Grid>, pace: &Pace) -> Option<Vec<usize>> {
    let (solver, mut cells) = (Solver::new(grid), grid.cells().to_vec());
    let is_given = |cell: usize| givens.is_some_and(|givens| givens.cells()[cell] > 0);
    let entries = |cells: &[u8]| -> Vec<usize> {
        (0..cells.len()).filter(|&cell| cells[cell] > 0 && !is_given(cell)).collect()
    };

    // A cheap first pass. It also favours a conflict that a person can follow.
    if solver.is_plainly_dead(&cells, pace).await {
        for cell in entries(&cells) {
            let value = std::mem::take(&mut cells[cell]);
            if !solver.is_plainly_dead(&cells, pace).await {
                cells[cell] = value;
            }
            pace.pause().await;
        }
    } else if grid.size() > super::MAX_EASY_SIZE {
        return None;
    }
    let left = entries(&cells);
    Some(needed(&solver, cells, left, pace).await)
}

/// Those of `entries` that it takes to leave the cells without a solution.
async fn needed(
    solver: &Solver,
    mut cells: Vec<u8>,
    mut entries: Vec<usize>,
    pace: &Pace,
) -> Vec<usize> {
    for (done, &cell) in entries.iter().enumerate() {
        let value = std::mem::take(&mut cells[cell]);
        if solver.is_solvable(&cells, pace).await {
            cells[cell] = value;
        }
        pace.report(done as f64 / entries.len() as f64);
        pace.pause().await;
    }
    entries.retain(|&cell| cells[cell] > 0);
    entries
}
