//! What the parent makes of the workers' results, once it has joined them all.

use super::diagnosis::Diagnosis;
use super::report;
use super::{
    PerRegion, RuleResult, Share, Shared, ThreadTimes, Timeline, Verdict, holds_each_value_once,
    worst,
};
use crate::grid::KNOWS_RULES;
use crate::platform::{Mode, ThreadId};
use crate::{Grid, Region};
use serde::Serialize;
use std::cell::Cell;
use std::sync::atomic::Ordering;

/// The result of checking a grid.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Validation {
    /// The worst of the regions' and rules' verdicts, or invalid if a given was changed. A grid
    /// with something `unchecked` is at best incomplete.
    pub verdict: Verdict,
    /// The grid that was checked.
    pub grid: Grid,
    /// How the threads shared it.
    pub mode: Mode,
    /// How many threads checked a region or a rule.
    pub threads_used: usize,
    /// The time from handing out the regions to the last worker's answer.
    pub milliseconds: f64,
    /// What each thread did when.
    pub timeline: Timeline,
    /// The thread report.
    pub report: String,
    /// Columns, then rows, then subgrids if the grid has boxes.
    pub regions: Vec<RegionResult>,
    /// A result for each of the grid's rules. Absent for a classic grid.
    #[serde(skip_serializing_if = "is_classic")]
    #[cfg_attr(target_family = "wasm", tsify(optional))]
    pub rules: Vec<RuleResult>,
    /// Indexes into `regions`, in the order of the report's worker lines.
    pub finishing_order: Vec<usize>,
    /// With givens: the cells where they have a value and the grid has anything else, or nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub changed_givens: Option<Vec<usize>>,
}

#[inline(always)]
fn is_classic(rules: &[RuleResult]) -> bool {
    !KNOWS_RULES || rules.is_empty()
}

/// The result for one column, row or subgrid.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct RegionResult {
    /// Which region it is.
    #[serde(flatten)]
    pub region: Region,
    /// The thread that checked it.
    #[cfg_attr(target_family = "wasm", tsify(type = "string"))]
    pub thread_id: ThreadId,
    /// The thread report says `invalid` for an incomplete region too.
    pub verdict: Verdict,
    /// Values from 1 to the size that are there more than once.
    pub duplicates: Vec<u8>,
    /// Values from 1 to the size that are not there.
    pub missing: Vec<u8>,
    /// Values above the size.
    pub out_of_range: Vec<u8>,
    /// The cells that hold a duplicate or a value out of range, as indexes into the grid's cells.
    pub clashes: Vec<usize>,
    /// The same in words: "two 7s, no 3". Empty for a valid region.
    pub detail: String,
}

impl Validation {
    /// Writes the summary from six arrays: the workers' three of results, the parent's three of ids.
    pub(crate) fn sum_up(
        shared: &Shared,
        shares: &[Share],
        workers: &[ThreadTimes],
        givens: Option<&Grid>,
        mode: Mode,
    ) -> Self {
        let Shared { grid, valid, valid_rules, log } = shared;

        let ids = PerRegion::<Cell<ThreadId>>::new(grid.size());
        let mut rule_ids = vec![ThreadId::default(); grid.rules().len()];
        for (share, worker) in shares.iter().zip(workers) {
            share.regions.iter().for_each(|&region| ids.entry(region).set(worker.thread_id));
            share.rules().for_each(|rule| rule_ids[rule] = worker.thread_id);
        }
        let result = |region| {
            let valid = valid.entry(region).load(Ordering::Relaxed);
            RegionResult::new(grid, region, ids.entry(region).get(), valid)
        };
        let regions: Vec<RegionResult> = grid.shape().regions().map(result).collect();
        let mut rules = Vec::new();
        for (at, rule) in grid.rules().iter().enumerate() {
            let valid = valid_rules[at].load(Ordering::Relaxed);
            rules.push(RuleResult::new(grid, rule, rule_ids[at], valid));
        }

        // The parent checks the givens; no worker does.
        let changed_givens = givens.map(|givens| grid.changed_givens(givens));
        let kept = changed_givens.as_ref().map(Vec::is_empty);
        let verdicts = regions.iter().map(|result| result.verdict);
        let verdicts = verdicts.chain(rules.iter().map(|result| result.verdict));
        let log = log.lock().expect("no worker panics with the lock");
        let timeline = Timeline::of(workers);
        Self {
            verdict: if kept == Some(false) { Verdict::Invalid } else { worst(grid, verdicts) },
            grid: grid.clone(),
            mode,
            threads_used: workers.len(),
            milliseconds: timeline.end(),
            timeline,
            report: report::write(grid, &regions, &rules, log.iter().copied(), kept, true),
            finishing_order: log.iter().copied().filter(|&place| place < regions.len()).collect(),
            regions,
            rules,
            changed_givens,
        }
    }

    /// The report in a fixed order and without ids, so that two runs can be compared.
    pub fn stable_report(&self) -> String {
        let givens_kept = self.changed_givens.as_ref().map(Vec::is_empty);
        let order = 0..self.regions.len() + self.rules.len();
        report::write(&self.grid, &self.regions, &self.rules, order, givens_kept, false)
    }

    /// The same for a classic grid, without starting any thread.
    pub(crate) fn stable_report_of(grid: &Grid) -> String {
        let result = |region| {
            RegionResult::new(
                grid,
                region,
                ThreadId::default(),
                holds_each_value_once(grid, region),
            )
        };
        let regions: Vec<_> = grid.shape().regions().map(result).collect();
        report::write(grid, &regions, &[], 0..regions.len(), None, false)
    }
}

impl RegionResult {
    fn new(grid: &Grid, region: Region, thread_id: ThreadId, valid: bool) -> Self {
        let Diagnosis { verdict, duplicates, missing, out_of_range, clashes, detail } =
            if valid { Diagnosis::default() } else { Diagnosis::of_failed(grid, region) };
        Self { region, thread_id, verdict, duplicates, missing, out_of_range, clashes, detail }
    }
}
