//! A killer cage: no repeat, and perhaps a sum.

use crate::rules::constraint::Constraint;
use crate::rules::kind::Kind;

pub const CAGE: Kind = Kind {
    name: "cage",
    title: "Cage",
    takes: &["sum"],
    constraints: |rule, _| {
        let total = rule.sum.map(|sum| Constraint::total(&rule.cells, sum));
        [Constraint::distinct(&rule.cells)].into_iter().chain(total).collect()
    },
    ..Kind::USUAL
};
