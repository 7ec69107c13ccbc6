//! A jigsaw's regions, which take the place of the boxes, and a grid with neither.

use crate::rules::constraint::Constraint;
use crate::rules::kind::{Cells, Kind};

pub const REGION: Kind = Kind {
    name: "region",
    title: "Region",
    flaw: |rule, grid| {
        let regions = grid.rules().iter().filter(|other| other.kind == rule.kind);
        let overlap =
            regions.filter(|other| other.cells.iter().any(|cell| rule.cells.contains(cell)));
        match () {
            () if rule.cells.len() != grid.size() => Some("needs as many cells as a row has"),
            () => (overlap.count() > 1).then_some("overlaps another region"),
        }
    },
    constraints: |rule, _| vec![Constraint::distinct(&rule.cells)],
    ..Kind::USUAL
};

pub const NO_BOXES: Kind =
    Kind { name: "no-boxes", title: "No boxes", cells: Cells::WholeGrid, ..Kind::USUAL };
