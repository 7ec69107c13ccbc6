//! No repeat in some cells, as in a windoku's windows.

use crate::rules::constraint::Constraint;
use crate::rules::kind::Kind;

pub const EXTRA_REGION: Kind = Kind {
    name: "extra-region",
    title: "Extra region",
    constraints: |rule, _| vec![Constraint::distinct(&rule.cells)],
    ..Kind::USUAL
};
