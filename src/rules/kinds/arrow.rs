//! An arrow's line adds up to its bulb, or to the number in its pill.

use crate::rules::constraint::{Constraint, Sum};
use crate::rules::kind::{Cells, Kind};

pub const ARROW: Kind = Kind {
    name: "arrow",
    title: "Arrow",
    cells: Cells::Line,
    takes: &["bulb"],
    flaw: |rule, _| match rule.bulb.unwrap_or(1) {
        0 | 5.. => Some("needs a bulb of 1 to 4 cells"),
        bulb => (rule.cells.len() <= bulb).then_some("needs a line after its bulb"),
    },
    constraints: |rule, _| {
        let (bulb, line) = rule.cells.split_at(rule.bulb.unwrap_or(1));
        let weighted = bulb.iter().rev().copied().zip([1, 10, 100, 1000]).collect();
        vec![Constraint::Sum(Sum {
            cells: line.to_vec(),
            total: 0,
            weighted,
            subject: String::new(),
        })]
    },
    ..Kind::USUAL
};
