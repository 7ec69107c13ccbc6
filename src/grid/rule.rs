//! What a variant adds to a grid, as plain data. `crate::rules` knows what it means.

use serde::{Deserialize, Serialize};

/// The builds that give a page its first verdict are small, and leave variants to the others.
pub(crate) const KNOWS_RULES: bool = cfg!(any(feature = "rules", not(target_family = "wasm")));

/// One rule of a variant. docs/variants.md lists the kinds, and the fields of each.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Rule {
    /// Such as `cage`.
    pub kind: String,
    /// Indexes into the grid's cells. A line has them in order.
    pub cells: Vec<usize>,
    /// What they add up to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sum: Option<u32>,
    /// The difference or the ratio, where it is not the usual one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<u32>,
    /// The values of a quadruple, or a cell's candidates.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub values: Option<Vec<u8>>,
    /// How many of an arrow's first cells are its pill.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bulb: Option<usize>,
}

impl Rule {
    /// A rule with none of the optional fields.
    pub fn new(kind: &str, cells: Vec<usize>) -> Self {
        Self { kind: kind.into(), cells, ..Self::default() }
    }
}

/// What a setter says of a puzzle. None of it is checked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct About {
    /// The puzzle's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// Who set it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub author: Option<String>,
    /// Its rules in the setter's words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prose: Option<String>,
}

/// A cell as solvers name it: "r1c2".
pub fn cell_name(cell: usize, size: usize) -> String {
    format!("r{}c{}", cell / size + 1, cell % size + 1)
}
