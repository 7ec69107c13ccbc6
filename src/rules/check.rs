//! One rule against a grid.

use super::faults::{self, Fault};
use super::kinds;
use crate::{Grid, Rule};

/// How many faults of a rule are put in words.
const MAX_TOLD: usize = 3;

/// How a rule stands. It holds if both lists are empty.
#[derive(Default)]
pub struct Standing {
    /// The filled cells that break it, in order.
    pub clashes: Vec<usize>,
    /// The empty cells that it looks at.
    pub gaps: Vec<usize>,
    faults: Vec<String>,
}

impl Standing {
    pub fn of(rule: &Rule, grid: &Grid) -> Self {
        let constraints = kinds::constraints(rule, grid);
        let cells = in_order(constraints.iter().flat_map(|constraint| constraint.cells()));
        let too_large = cells.iter().filter(|&&cell| usize::from(grid.cells()[cell]) > grid.size());
        let out_of_range = |&cell: &usize| Fault {
            cells: vec![cell],
            words: faults::entry(grid, cell) + " is out of range",
        };
        let mut faults: Vec<Fault> = too_large.map(out_of_range).collect();
        if faults.is_empty() {
            faults.extend(constraints.iter().flat_map(|constraint| faults::of(constraint, grid)));
        }
        Self {
            clashes: in_order(faults.iter().flat_map(|fault| fault.cells.iter().copied())),
            gaps: cells.into_iter().filter(|&cell| grid.cells()[cell] == 0).collect(),
            faults: faults.into_iter().map(|fault| fault.words).collect(),
        }
    }

    pub fn holds(&self) -> bool {
        self.clashes.is_empty() && self.gaps.is_empty()
    }

    /// "adds up to 17, not 15", or "2 empty cells".
    pub fn words(&self) -> String {
        match (self.faults.len(), self.gaps.len()) {
            (0, 1) => "1 empty cell".into(),
            (0, gaps) => format!("{gaps} empty cells"),
            (..=MAX_TOLD, _) => self.faults.join("; "),
            (all, _) => {
                format!("{}; and {} more", self.faults[..MAX_TOLD].join("; "), all - MAX_TOLD)
            }
        }
    }
}

fn in_order(cells: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut is_there = [false; crate::Shape::MAX_VARIANT_SIZE.pow(2)];
    cells.for_each(|cell| is_there[cell] = true);
    (0..is_there.len()).filter(|&cell| is_there[cell]).collect()
}
