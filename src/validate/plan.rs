//! Which thread checks which regions.

use crate::grid::KNOWS_RULES;
use crate::{Error, Grid, Region, RegionKind, Shape};

/// A way to share the regions among threads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Plan {
    /// One thread for everything.
    Single,
    /// One thread for all columns, one for all rows, and one for each subgrid: 11 at 9×9.
    Textbook,
    /// One thread for each region: 27 at 9×9.
    #[default]
    PerRegion,
}

/// What one thread checks.
#[derive(Clone)]
pub(crate) struct Share {
    pub regions: Vec<Region>,
    rules: Vec<usize>,
}

impl Share {
    /// Indexes into the grid's rules.
    #[inline(always)]
    pub fn rules(&self) -> impl Iterator<Item = usize> {
        if KNOWS_RULES { &self.rules[..] } else { &[] }.iter().copied()
    }
}

impl Plan {
    /// The plan that uses this many threads at 9×9: 1, 11 or 27.
    pub fn from_threads(threads: usize) -> Result<Self, Error> {
        match threads {
            1 => Ok(Self::Single),
            11 => Ok(Self::Textbook),
            27 => Ok(Self::PerRegion),
            _ => Err(Error::new("bad-option", format!("Use 1, 11 or 27 threads, not {threads}."))),
        }
    }

    /// Each thread's share of the regions: columns go out first, then rows, then subgrids.
    /// When the threads run out, the dealing starts again at the first.
    pub(crate) fn deal(self, shape: Shape, max_threads: usize) -> Vec<Vec<Region>> {
        let mut shares = vec![Vec::new(); max_threads];
        for (position, region) in shape.regions().enumerate() {
            let thread = match (self, region.kind) {
                (Self::Single, _) | (Self::Textbook, RegionKind::Column) => 0,
                (Self::Textbook, RegionKind::Row) => 1,
                (Self::Textbook, RegionKind::Subgrid) => 1 + region.number,
                (Self::PerRegion, _) => position,
            };
            shares[thread % max_threads].push(region);
        }
        shares.retain(|share| !share.is_empty());
        shares
    }

    /// The regions as `deal` has them. The dealing then goes on with the rules, among the threads that
    /// a classic grid of this size would have. So a jigsaw's regions get those of the subgrids.
    pub(crate) fn share_out(self, grid: &Grid, max_threads: usize) -> Vec<Share> {
        let share = |regions| Share { regions, rules: Vec::new() };
        let mut shares: Vec<_> =
            self.deal(grid.shape(), max_threads).into_iter().map(share).collect();
        let threads = match self {
            Self::Single => 1,
            Self::Textbook => 2 + grid.size(),
            Self::PerRegion => 3 * grid.size(),
        };
        let first = shares.len();
        for rule in 0..grid.rules().len() {
            let thread = (first + rule) % threads.min(max_threads);
            if thread == shares.len() {
                shares.push(share(Vec::new()));
            }
            shares[thread].rules.push(rule);
        }
        shares
    }
}
