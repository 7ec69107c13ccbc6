//! Rules that pair cells off as equal.

use crate::rules::constraint::Constraint;
use crate::rules::kind::{Cells, Kind};
use crate::rules::places;
use crate::{Grid, Rule};

pub const PALINDROME: Kind = Kind {
    name: "palindrome",
    title: "Palindrome",
    cells: Cells::Line,
    constraints: |Rule { cells, .. }, grid| {
        equal(grid, (0..cells.len() / 2).map(|at| [cells[at], cells[cells.len() - 1 - at]]))
    },
    ..Kind::USUAL
};

pub const CLONE: Kind = Kind {
    name: "clone",
    title: "Clone",
    cells: Cells::Line,
    flaw: |rule, _| (rule.cells.len() % 2 == 1).then_some("needs two halves with as many cells"),
    constraints: |rule, grid| equal(grid, places::along(&rule.cells, rule.cells.len() / 2)),
    ..Kind::USUAL
};

fn equal(grid: &Grid, pairs: impl Iterator<Item = [usize; 2]>) -> Vec<Constraint> {
    vec![Constraint::pairs(grid.size(), pairs, "are not equal", |a, b| a == b)]
}
