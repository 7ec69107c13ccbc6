//! The assignment: a parent hands out the regions, workers check them, the parent sums up.

mod diagnosis;
mod plan;
pub(crate) mod report;
mod result;
mod rules;
mod timeline;

pub use diagnosis::Verdict;
pub use plan::Plan;
pub(crate) use plan::Share;
pub use result::{RegionResult, Validation};
pub use rules::RuleResult;
pub(crate) use rules::{rule_holds, worst};
pub use timeline::{ThreadTimes, Timeline};

use crate::platform::{self, ThreadId};
use crate::{Error, Grid, Region, RegionKind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use timeline::{Worker, spawn};

/// Checks every column, row and subgrid, and a variant's rules, on the threads of a plan.
///
/// It fails only if the system refuses to create a thread.
pub fn validate(grid: &Grid, plan: Plan) -> Result<Validation, Error> {
    run(grid, None, plan)
}

/// [`validate`], and a check that the grid keeps the givens that it was started from. A variant's
/// rules may come with either.
///
/// It also fails if the givens have another size, box shape or set of rules.
pub fn validate_with_givens(grid: &Grid, givens: &Grid, plan: Plan) -> Result<Validation, Error> {
    let (grid, givens) = grid.paired_with(givens)?;
    run(&grid, Some(&givens), plan)
}

/// The life of the parent. The givens must have been paired with the grid.
pub(crate) fn run(grid: &Grid, givens: Option<&Grid>, plan: Plan) -> Result<Validation, Error> {
    let shares = plan.share_out(grid, platform::MAX_THREADS);
    let shared = Arc::new(Shared::new(grid.clone()));

    // Start them all before joining any, or they would run one after another.
    let mut workers = Vec::new();
    for (slot, share) in shares.iter().cloned().enumerate() {
        let shared = Arc::clone(&shared);
        workers.push(spawn(slot, move || work(&shared, &share))?);
    }
    let joined: Vec<_> = workers.into_iter().map(Worker::join).collect();

    Ok(Validation::sum_up(&shared, &shares, &joined, givens, platform::MODE))
}

/// The life of a worker thread. It hands its id to the parent, which joins it.
fn work(shared: &Shared, share: &Share) -> ThreadId {
    for &region in &share.regions {
        shared.record(region, holds_each_value_once(&shared.grid, region));
    }
    for rule in share.rules() {
        shared.record_rule(rule, rule_holds(&shared.grid, rule));
    }
    platform::thread_id()
}

pub(crate) fn holds_each_value_once(grid: &Grid, region: Region) -> bool {
    has_every_value(grid.values(region), grid.size())
}

/// A region has `size` cells, so if each of 1 to `size` is there, each is there exactly once.
pub(crate) fn has_every_value(values: impl Iterator<Item = u8>, size: usize) -> bool {
    let mut seen = [false; Grid::MAX_VALUE as usize + 1];
    for value in values {
        seen[usize::from(value)] = true;
    }
    seen[1..=size].iter().all(|&present| present)
}

/// Three arrays with an entry for each region.
struct PerRegion<T> {
    columns: Vec<T>,
    rows: Vec<T>,
    subgrids: Vec<T>,
}

impl<T: Default> PerRegion<T> {
    fn new(size: usize) -> Self {
        let array = || (0..size).map(|_| T::default()).collect();
        Self { columns: array(), rows: array(), subgrids: array() }
    }

    fn entry(&self, region: Region) -> &T {
        let array = match region.kind {
            RegionKind::Column => &self.columns,
            RegionKind::Row => &self.rows,
            RegionKind::Subgrid => &self.subgrids,
        };
        &array[region.number - 1]
    }
}

/// All that the threads of one call share.
pub(crate) struct Shared {
    /// Only read, so it needs no lock.
    grid: Grid,
    /// Each entry has one writer, and the parent reads only after joining: no lock here either.
    valid: PerRegion<AtomicBool>,
    valid_rules: Vec<AtomicBool>,
    /// Every worker appends here. The lock keeps entries whole, and in the order of finishing.
    /// An entry is a place among the columns, rows, subgrids and rules.
    log: Mutex<Vec<usize>>,
}

impl Shared {
    pub(crate) fn new(grid: Grid) -> Self {
        let log = Mutex::new(Vec::with_capacity(3 * grid.size()));
        let valid_rules = grid.rules().iter().map(|_| AtomicBool::default()).collect();
        Self { valid: PerRegion::new(grid.size()), valid_rules, log, grid }
    }

    pub(crate) fn record(&self, region: Region, valid: bool) {
        self.valid.entry(region).store(valid, Ordering::Relaxed);
        self.log(region.place(self.grid.size()));
    }

    pub(crate) fn record_rule(&self, rule: usize, valid: bool) {
        self.valid_rules[rule].store(valid, Ordering::Relaxed);
        self.log(self.grid.shape().regions().count() + rule);
    }

    fn log(&self, place: usize) {
        self.log.lock().expect("no worker panics with the lock").push(place);
    }
}
