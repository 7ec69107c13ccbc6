//! Neighbours on the line lie far apart.

use crate::rules::constraint::Constraint;
use crate::rules::kind::{Cells, Kind};
use crate::rules::places;

pub const WHISPER: Kind = Kind {
    name: "whisper",
    title: "Whisper",
    cells: Cells::Line,
    takes: &["value"],
    constraints: |rule, grid| {
        let gap = rule.value.unwrap_or(grid.size().div_ceil(2) as u32);
        let (pairs, fault) = (places::along(&rule.cells, 1), format!("differ by less than {gap}"));
        vec![Constraint::pairs(grid.size(), pairs, fault, |a, b| a.abs_diff(b) >= gap)]
    },
    ..Kind::USUAL
};
