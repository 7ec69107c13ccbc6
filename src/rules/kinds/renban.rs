//! A run of consecutive values, in any order: none repeats, and no two lie too far apart.

use crate::rules::constraint::Constraint;
use crate::rules::kind::{Cells, Kind};
use crate::rules::places;

pub const RENBAN: Kind = Kind {
    name: "renban",
    title: "Renban",
    cells: Cells::Line,
    constraints: |rule, grid| {
        // A line that branches or closes passes a cell twice.
        let cells = Constraint::distinct(&rule.cells).cells();
        let pairs = (1..cells.len()).flat_map(|gap| places::along(&cells, gap));
        let fault = format!("lie too far apart for a run of {}", cells.len());
        let is_near = |a: u32, b: u32| (a.abs_diff(b) as usize) < cells.len();
        vec![Constraint::distinct(&cells), Constraint::pairs(grid.size(), pairs, fault, is_near)]
    },
    ..Kind::USUAL
};
