//! A cell is less, or greater, than its side neighbours that are not marked the same way.

use crate::rules::constraint::Constraint;
use crate::rules::kind::Kind;
use crate::rules::places;
use crate::{Grid, Rule};

pub const MINIMUM: Kind = Kind {
    name: "minimum",
    title: "Minimum",
    constraints: |rule, grid| {
        let fault = "are side by side, and the first is not less";
        vec![Constraint::pairs(grid.size(), with_neighbours(rule, grid), fault, |a, b| a < b)]
    },
    ..Kind::USUAL
};

pub const MAXIMUM: Kind = Kind {
    name: "maximum",
    title: "Maximum",
    constraints: |rule, grid| {
        let fault = "are side by side, and the first is not greater";
        vec![Constraint::pairs(grid.size(), with_neighbours(rule, grid), fault, |a, b| a > b)]
    },
    ..Kind::USUAL
};

fn with_neighbours(rule: &Rule, grid: &Grid) -> impl Iterator<Item = [usize; 2]> {
    let alike = || grid.rules().iter().filter(|other| other.kind == rule.kind);
    let pairs = places::side_by_side(grid.size()).into_iter().flat_map(|[a, b]| [[a, b], [b, a]]);
    pairs.filter(move |[cell, neighbour]| {
        rule.cells.contains(cell) && !alike().any(|other| other.cells.contains(neighbour))
    })
}
