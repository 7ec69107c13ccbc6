//! The solver that fits a grid. It is set up once, and then takes any values for that grid's cells.

use super::solutions::Problem;
use super::variants::VariantSolver;
use crate::task::Pace;
use crate::{Grid, Shape};

/// No value may be above the size.
pub enum Solver {
    Classic(Shape),
    Variant(Box<VariantSolver>),
}

impl Solver {
    pub fn new(grid: &Grid) -> Self {
        if grid.rules().is_empty() && grid.shape().has_boxes() {
            Self::Classic(grid.shape())
        } else {
            Self::Variant(Box::new(VariantSolver::new(grid)))
        }
    }

    /// Whether it can be seen to have no solution without any guess.
    pub async fn is_plainly_dead(&self, cells: &[u8], pace: &Pace) -> bool {
        match self {
            Self::Classic(shape) => Problem::new(*shape, cells).is_plainly_dead(),
            Self::Variant(solver) => solver.is_plainly_dead(cells, pace).await,
        }
    }

    pub async fn is_solvable(&self, cells: &[u8], pace: &Pace) -> bool {
        !self.solutions(cells, 1, 0, pace).await.is_empty()
    }

    /// Whether there is a solution in which a cell does not have a value.
    pub async fn is_solvable_without(
        &self,
        cells: &[u8],
        (cell, value): (usize, u8),
        pace: &Pace,
    ) -> bool {
        match self {
            Self::Classic(shape) => {
                let ruled_out = Some((cell, value));
                Problem { ruled_out, ..Problem::new(*shape, cells) }.is_solvable(pace).await
            }
            Self::Variant(solver) => solver.is_solvable_without(cells, cell, value, pace).await,
        }
    }

    /// Up to `wanted` solutions. Threads that race on one problem each pass another `variant`.
    pub async fn solutions(
        &self,
        cells: &[u8],
        wanted: usize,
        variant: u32,
        pace: &Pace,
    ) -> Vec<Vec<u8>> {
        match self {
            Self::Classic(shape) => {
                Problem::new(*shape, cells).solutions(wanted, variant, pace).await
            }
            Self::Variant(solver) => solver.solutions(cells, wanted, variant, pace).await,
        }
    }

    /// How many solutions there are, up to `limit`.
    pub async fn count(&self, cells: &[u8], limit: u64, pace: &Pace) -> u64 {
        match self {
            Self::Classic(shape) => Problem::new(*shape, cells).count(limit, pace).await,
            Self::Variant(solver) => solver.count(cells, limit, pace).await,
        }
    }
}
