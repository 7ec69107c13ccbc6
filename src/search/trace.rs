//! The steps of a search, from which a viewer can replay every domain.

use serde::Serialize;

/// Cells are indexes, and values count from 1.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum SearchStep {
    /// Each cell's values: before AC-3 runs, or else less those that a given neighbour holds.
    Start { domains: Vec<Vec<u8>> },
    /// `tied` cells shared the fewest values. `values` are in the order they will be tried.
    Choose {
        cell: usize,
        depth: usize,
        remaining: usize,
        degree: usize,
        tied: usize,
        by: SearchRule,
        values: Vec<u8>,
        #[serde(rename = "rulesOut", skip_serializing_if = "Option::is_none")]
        rules_out: Option<Vec<usize>>,
    },
    /// The cell's domain becomes this value. The first assignment has depth 1.
    Assign { cell: usize, value: u8, depth: usize },
    /// An arc that removed something.
    Revise { cell: usize, against: usize, removed: Vec<u8> },
    /// This cell has no value left.
    DeadEnd { cell: usize },
    /// Takes back that assignment, and every revision since.
    Undo { cell: usize, value: u8, depth: usize },
    /// Every cell has a value.
    Solved,
}

/// The rule that left only one cell to choose.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum SearchRule {
    Order,
    Mrv,
    Degree,
}

/// The steps that have not been handed over yet.
pub struct Trace {
    wanted: bool,
    pub steps: Vec<SearchStep>,
}

impl Trace {
    pub fn new(wanted: bool) -> Self {
        Self { wanted, steps: Vec::new() }
    }

    /// The step is made only if someone is watching.
    pub fn record(&mut self, step: impl FnOnce() -> SearchStep) {
        if self.wanted {
            self.steps.push(step());
        }
    }
}
