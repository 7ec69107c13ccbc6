//! Side by side, no two values differ by 1.

use crate::rules::constraint::Constraint;
use crate::rules::kind::{Cells, Kind};
use crate::rules::places;

pub const NON_CONSECUTIVE: Kind = Kind {
    name: "non-consecutive",
    title: "Non-consecutive",
    cells: Cells::WholeGrid,
    constraints: |_, grid| {
        let pairs = places::side_by_side(grid.size());
        vec![Constraint::pairs(grid.size(), pairs, "are consecutive", |a, b| a.abs_diff(b) != 1)]
    },
    ..Kind::USUAL
};
