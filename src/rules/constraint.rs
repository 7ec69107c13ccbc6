//! The few primitives that every rule reduces to. The validator and the solver know only these.

use super::values::{Values, those};
use crate::Shape;

pub enum Constraint {
    /// No value is in two of these cells. No cell is listed twice.
    Distinct(Vec<usize>),
    Pairs(Pairs),
    Sum(Sum),
    Mask(Mask),
    Own(Box<dyn Own>),
}

/// One relation, for each of some pairs of cells. A pair may have one cell twice.
pub struct Pairs {
    pub pairs: Vec<[usize; 2]>,
    /// For each value of a pair's first cell, from 1, what its second may hold.
    pub allowed: [Values; Shape::MAX_VARIANT_SIZE],
    /// It follows "3 at r1c1 and 7 at r1c2".
    pub fault: String,
}

/// The values of `cells` add up to `total` plus each of `weighted` times its weight.
/// A cell may be there more than once.
pub struct Sum {
    pub cells: Vec<usize>,
    pub total: u32,
    pub weighted: Vec<(usize, u32)>,
    /// What "adds up to", if not the rule as a whole. It ends in a space.
    pub subject: String,
}

pub struct Mask {
    pub cell: usize,
    pub allowed: Values,
    /// It follows "3 at r1c1".
    pub fault: String,
}

/// A rule that no primitive can say. Both methods get an entry for each of its cells, in order.
pub trait Own {
    fn cells(&self) -> &[usize];

    /// What is wrong, in words, if the filled cells already break it. An empty cell is 0.
    fn fault(&self, values: &[u8]) -> Option<String>;

    /// For the solver: takes out candidates that are in no solution, and may count on columns and
    /// rows having no repeat. It returns false if nothing is left, and must if every cell has one
    /// candidate and they break the rule. No cell comes with none, but it may leave one so.
    fn narrow(&self, candidates: &mut [Values]) -> bool;

    /// About how many nanoseconds `narrow` takes, so that the solver can pause in time.
    fn cost(&self) -> u64 {
        20 * self.cells().len() as u64
    }
}

impl Constraint {
    pub fn distinct(cells: &[usize]) -> Self {
        let mut cells = cells.to_vec();
        cells.sort_unstable();
        cells.dedup();
        Self::Distinct(cells)
    }

    pub fn pairs(
        size: usize,
        pairs: impl IntoIterator<Item = [usize; 2]>,
        fault: impl Into<String>,
        allows: impl Fn(u32, u32) -> bool,
    ) -> Self {
        let allowed = std::array::from_fn(|at| {
            those(size, |second| at < size && allows(at as u32 + 1, second))
        });
        Self::Pairs(Pairs { pairs: pairs.into_iter().collect(), allowed, fault: fault.into() })
    }

    pub fn total(cells: &[usize], total: u32) -> Self {
        Self::Sum(Sum {
            cells: cells.to_vec(),
            total,
            weighted: Vec::new(),
            subject: String::new(),
        })
    }

    pub fn masks(cells: &[usize], allowed: Values, fault: &str) -> Vec<Self> {
        cells.iter().map(|&cell| Self::Mask(Mask { cell, allowed, fault: fault.into() })).collect()
    }

    /// Every cell that it looks at. Some may come twice.
    pub fn cells(&self) -> Vec<usize> {
        match self {
            Self::Distinct(cells) => cells.clone(),
            Self::Pairs(Pairs { pairs, .. }) => pairs.concat(),
            Self::Sum(Sum { cells, weighted, .. }) => {
                cells.iter().copied().chain(weighted.iter().map(|&(cell, _)| cell)).collect()
            }
            Self::Mask(mask) => vec![mask.cell],
            Self::Own(own) => own.cells().to_vec(),
        }
    }
}
