//! Rules that leave a cell only some values.

use crate::rules::constraint::Constraint;
use crate::rules::kind::Kind;
use crate::rules::values::{only, those};

pub const ODD: Kind = Kind {
    name: "odd",
    title: "Odd cell",
    constraints: |rule, grid| {
        Constraint::masks(&rule.cells, those(grid.size(), |value| value % 2 == 1), "is even")
    },
    ..Kind::USUAL
};

pub const EVEN: Kind = Kind {
    name: "even",
    title: "Even cell",
    constraints: |rule, grid| {
        Constraint::masks(&rule.cells, those(grid.size(), |value| value % 2 == 0), "is odd")
    },
    ..Kind::USUAL
};

pub const CANDIDATES: Kind = Kind {
    name: "candidates",
    title: "Candidates",
    needs: &["values"],
    constraints: |rule, _| {
        let values = || rule.values.iter().flatten();
        let allowed = values().fold(0, |set, &value| set | only(value));
        let fault =
            format!("is not among {}", Vec::from_iter(values().map(u8::to_string)).join(", "));
        Constraint::masks(&rule.cells, allowed, &fault)
    },
    ..Kind::USUAL
};
