//! An X joins values that add up to 10, and a V those that add up to 5.

use crate::rules::constraint::Constraint;
use crate::rules::kind::{Cells, Kind};
use crate::rules::places;

pub const XV: Kind = Kind {
    name: "xv",
    title: "XV",
    cells: Cells::Exactly(2),
    needs: &["sum"],
    flaw: |rule, _| (!matches!(rule.sum, Some(5 | 10))).then_some("needs the sum 5 or 10"),
    constraints: |rule, grid| {
        let (sum, pair) = (rule.sum.unwrap_or_default(), places::along(&rule.cells, 1));
        vec![Constraint::pairs(grid.size(), pair, format!("do not add up to {sum}"), |a, b| {
            a + b == sum
        })]
    },
    ..Kind::USUAL
};

pub const ALL_XV: Kind = Kind {
    name: "all-xv",
    title: "All X and V given",
    cells: Cells::WholeGrid,
    constraints: |_, grid| {
        let (pairs, fault) =
            (places::unmarked(grid, &["xv"]), "add up to 5 or 10 but have no V or X");
        vec![Constraint::pairs(grid.size(), pairs, fault, |a, b| a + b != 5 && a + b != 10)]
    },
    ..Kind::USUAL
};
