//! White and black dots, and their negative forms.

use crate::rules::constraint::Constraint;
use crate::rules::kind::{Cells, Kind};
use crate::rules::places;
use crate::{Grid, Rule};

pub const WHITE_DOT: Kind = Kind {
    name: "white-dot",
    title: "White dot",
    cells: Cells::Exactly(2),
    takes: &["value"],
    constraints: |rule, grid| {
        let fault = format!("do not differ by {}", difference(rule));
        let pair = places::along(&rule.cells, 1);
        vec![Constraint::pairs(grid.size(), pair, fault, |a, b| is_white(rule, a, b))]
    },
    ..Kind::USUAL
};

pub const BLACK_DOT: Kind = Kind {
    name: "black-dot",
    title: "Black dot",
    cells: Cells::Exactly(2),
    takes: &["value"],
    constraints: |rule, grid| {
        let fault = format!("are not as 1 to {}", ratio(rule));
        let pair = places::along(&rule.cells, 1);
        vec![Constraint::pairs(grid.size(), pair, fault, |a, b| is_black(rule, a, b))]
    },
    ..Kind::USUAL
};

pub const ALL_WHITE_DOTS: Kind = Kind {
    name: "all-white-dots",
    title: "All white dots given",
    cells: Cells::WholeGrid,
    takes: &["value"],
    constraints: |rule, grid| {
        let fault = format!("differ by {} but have no dot", difference(rule));
        vec![Constraint::pairs(grid.size(), undotted(grid), fault, |a, b| !is_white(rule, a, b))]
    },
    ..Kind::USUAL
};

pub const ALL_BLACK_DOTS: Kind = Kind {
    name: "all-black-dots",
    title: "All black dots given",
    cells: Cells::WholeGrid,
    takes: &["value"],
    constraints: |rule, grid| {
        let fault = format!("are as 1 to {} but have no dot", ratio(rule));
        vec![Constraint::pairs(grid.size(), undotted(grid), fault, |a, b| !is_black(rule, a, b))]
    },
    ..Kind::USUAL
};

fn difference(rule: &Rule) -> u32 {
    rule.value.unwrap_or(1)
}

fn ratio(rule: &Rule) -> u32 {
    rule.value.unwrap_or(2)
}

fn is_white(rule: &Rule, a: u32, b: u32) -> bool {
    a.abs_diff(b) == difference(rule)
}

fn is_black(rule: &Rule, a: u32, b: u32) -> bool {
    a.min(b) * ratio(rule) == a.max(b)
}

/// A dot of either colour frees its pair from both negative rules: 1 and 2 could take either.
fn undotted(grid: &Grid) -> Vec<[usize; 2]> {
    places::unmarked(grid, &["white-dot", "black-dot"])
}
