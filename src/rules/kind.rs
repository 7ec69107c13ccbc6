//! What a file in `kinds` says of its rule.

use super::constraint::Constraint;
use super::places;
use crate::{Grid, Rule};

pub struct Kind {
    /// The `kind` of its rules.
    pub name: &'static str,
    /// The same for people: "Cage".
    pub title: &'static str,
    pub cells: Cells,
    /// The fields that it must have, and those that it may have.
    pub needs: &'static [&'static str],
    pub takes: &'static [&'static str],
    /// What else is wrong with a rule that has its cells and fields. It follows the rule's name.
    pub flaw: fn(&Rule, &Grid) -> Option<&'static str>,
    pub constraints: fn(&Rule, &Grid) -> Vec<Constraint>,
}

impl Kind {
    /// What a kind leaves unsaid.
    pub const USUAL: Self = Self {
        name: "",
        title: "",
        cells: Cells::Set,
        needs: &[],
        takes: &[],
        flaw: |_, _| None,
        constraints: |_, _| Vec::new(),
    };
}

/// The cells that a kind of rule stands on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cells {
    WholeGrid,
    /// Each at most once.
    Set,
    /// In order. It may cross itself.
    Line,
    Exactly(usize),
    /// A row or a column, from either end.
    Straight,
}

impl Cells {
    /// The cells must be in the grid.
    pub fn flaw(self, cells: &[usize], size: usize) -> Option<String> {
        let has_repeat = || (1..cells.len()).any(|at| cells[..at].contains(&cells[at]));
        Some(match self {
            Self::WholeGrid if !cells.iter().copied().eq(0..size * size) => {
                "holds for the whole grid, so it takes no cells".into()
            }
            Self::WholeGrid => return None,
            _ if cells.is_empty() => "has no cells".into(),
            _ if cells.len() > size * size => "has more cells than the grid".into(),
            Self::Exactly(count) if cells.len() != count => {
                format!("needs {count} cells, not {}", cells.len())
            }
            Self::Set | Self::Exactly(_) if has_repeat() => "has a cell twice".into(),
            Self::Straight
                if cells.len() != size || !places::steps_by(cells, size, |a, b| a + b == 1) =>
            {
                "needs a whole row or column, in order from its clue".into()
            }
            _ => return None,
        })
    }
}
