//! Sums whose values may repeat.

use crate::rules::constraint::Constraint;
use crate::rules::kind::{Cells, Kind};
use crate::rules::places;

pub const SUM: Kind = Kind {
    name: "sum",
    title: "Sum",
    cells: Cells::Line,
    needs: &["sum"],
    constraints: |rule, _| vec![Constraint::total(&rule.cells, rule.sum.unwrap_or_default())],
    ..Kind::USUAL
};

pub const LITTLE_KILLER: Kind = Kind {
    name: "little-killer",
    title: "Little killer",
    flaw: |rule, grid| {
        let is_diagonal =
            places::steps_by(&rule.cells, grid.size(), |rows, columns| (rows, columns) == (1, 1));
        (!is_diagonal).then_some("needs the cells of a diagonal, in order from its clue")
    },
    ..SUM
};
