//! Whether a setter's puzzle has a rule that stands only in its prose or its drawings. It may if,
//! as read, it has no single solution, or not the one that is stored with it.

use super::setter::Setter;
use crate::read::remarks::Remarks;
use crate::{Error, Grid, Rule, solve};

const PROSE_RULE: &str = "a rule that may stand only in the prose";
const DRAWINGS: &str = "its drawings";
const NOT_PROBED: &str = "whether a rule stands only in the prose";

/// For one source, in about microseconds. A browser gives the reading of a file four seconds.
const MAX_WORK: u64 = 1_500_000;

/// The grid, with what the solver's look at it adds to `unchecked`.
pub fn probed(grid: Grid, setter: &Setter, line: usize, remarks: &mut Remarks) -> Grid {
    if !setter.drawings.is_empty() {
        let message = format!(
            "The puzzle has drawings that stand for no known rule, and were not checked: {}.",
            setter.drawings.join(", ")
        );
        remarks.note("drawings", line, message);
    }
    let stored = setter.solution.as_deref().filter(|stored| {
        stored.len() == grid.cells().len() && stored.iter().any(|&value| value > 0)
    });
    let says_more = setter.about.prose.is_some() || !setter.drawings.is_empty() || stored.is_some();
    let with = |grid: Grid, name: &str| grid.with_unchecked(says_more.then(|| name.into()));
    if remarks.probed >= MAX_WORK {
        let message = "From here on, the puzzles were not solved to see whether a rule stands only \
                       in their prose. Split the file to have that done.";
        remarks.note("not-probed", line, message);
        return with(grid, NOT_PROBED);
    }
    remarks.probed += preparing(&grid);
    let is_stored = |found: &[u8]| stored.is_none_or(|stored| agree(stored, found));
    let finding = match solve::probe(&grid, &mut remarks.probed).as_deref() {
        Some([]) => "has no solution",
        // A full grid is its own one solution, which shows nothing of what the drawings ask.
        Some([only]) if stored.is_none() && only == grid.cells() => {
            return grid.with_unchecked((!setter.drawings.is_empty()).then(|| DRAWINGS.into()));
        }
        Some([only]) if is_stored(only) => return grid,
        Some([_]) => "has another solution than its setter's",
        Some(_) => "has more than one solution",
        None if stored.is_some_and(|stored| is_broken(&grid, stored, remarks)) => {
            "does not allow its setter's solution"
        }
        None => {
            let message = "The puzzle was too hard to solve at once, so it is not known whether a \
                           rule stands only in its prose.";
            remarks.note("probe-gave-up", line, message);
            return grid;
        }
    };
    let cause = if says_more {
        "A rule may stand only in the prose, and is not checked."
    } else {
        "It may be unfinished, or have a rule that it does not state."
    };
    let how =
        if grid.unchecked().is_empty() { "As read" } else { "Without the rules that were skipped" };
    remarks.note("prose-rule", line, format!("{how}, the puzzle {finding}. {cause}"));
    with(grid, PROSE_RULE)
}

/// Without all of its rules a puzzle cannot be solved, so its prose cannot be cleared either.
pub fn warned(mut refusal: Error, setter: Option<&Setter>) -> Error {
    if setter.is_some_and(|setter| setter.about.prose.is_some()) {
        refusal.message += " Another rule may stand only in the prose.";
    }
    refusal
}

/// What the solver does before it counts its work. An outside clue lists every set of values.
fn preparing(grid: &Grid) -> u64 {
    let of_rule = |rule: &Rule| match &*rule.kind {
        "sandwich" | "x-sum" => (1 << grid.size()) / 50,
        _ => 2 + rule.cells.len() / 2,
    };
    (grid.cells().len() + grid.rules().iter().map(of_rule).sum::<usize>()) as u64
}

/// Whether no cell has two values.
fn agree(one: &[u8], other: &[u8]) -> bool {
    one.iter().zip(other).all(|(&one, &other)| one == 0 || other == 0 || one == other)
}

fn is_broken(puzzle: &Grid, stored: &[u8], remarks: &mut Remarks) -> bool {
    let both = puzzle.cells().iter().zip(stored).map(|(&clue, &value)| clue.max(value)).collect();
    let mut is_dead = |grid| solve::probe(&grid, &mut remarks.probed) == Some(Vec::new());
    !agree(puzzle.cells(), stored) || puzzle.with_cells(both).map_or(true, &mut is_dead)
}
