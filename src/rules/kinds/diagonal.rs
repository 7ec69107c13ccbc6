//! No repeat on a long diagonal.

use crate::rules::constraint::Constraint;
use crate::rules::kind::Kind;
use crate::rules::places;

pub const DIAGONAL: Kind = Kind {
    name: "diagonal",
    title: "Diagonal",
    flaw: |rule, grid| {
        let is_it = |line: &Vec<usize>| {
            line.len() == rule.cells.len() && line.iter().all(|cell| rule.cells.contains(cell))
        };
        (!places::diagonals(grid.size()).iter().any(is_it))
            .then_some("needs the cells of one long diagonal")
    },
    constraints: |rule, _| vec![Constraint::distinct(&rule.cells)],
    ..Kind::USUAL
};
