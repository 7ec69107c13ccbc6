//! What the ids of a run show of its threads.

use super::Check;
use super::claims::Claim;
use crate::course::finding::{Finding, FindingCode};
use crate::course::mistake::Mistake;
use crate::platform::POOL_SIZE;
use crate::{Plan, Region};
use std::hash::{DefaultHasher, Hash, Hasher};

/// From the least sign of threads to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threads {
    NoIds,
    OneId,
    TooFew,
    Enough,
}

impl Threads {
    pub fn mistake(self) -> Option<Mistake> {
        [Mistake::NoIds, Mistake::OneId, Mistake::FewIds].get(self as usize).copied()
    }
}

/// Two honest runs may finish in the same order if that is nearly the order of starting. With this
/// many steps back, they do not.
const STEPS_BACK: usize = 8;

impl Check<'_> {
    /// Nothing is said of a run with too few lines to tell.
    pub(super) fn count_threads(&mut self) -> Option<Threads> {
        let position_of =
            |region: &Region| region.kind as usize * self.truth.shape.size() + region.number - 1;
        let shares = self.plan.deal(self.truth.shape, POOL_SIZE);
        // The first line of each thread in the plan.
        let line_of = |at: usize| {
            let lines = self.workers[at].iter().chain(&self.summary[at]);
            lines.clone().find(|claim| !claim.id.is_none()).or(lines.into_iter().next())
        };
        let firsts = shares.iter().map(|share| line_of(position_of(&share[0])));
        let mut firsts: Vec<&Claim> = firsts.collect::<Option<_>>()?;
        firsts.sort_by_key(|claim| claim.line.number);
        let line = Some(firsts[0].line.number);

        if firsts.iter().all(|claim| claim.id.is_none()) {
            let is_needed = self.plan != Plan::Single;
            let mistake = if is_needed { Mistake::NoIds } else { Mistake::WorkerWording };
            let message = "A worker's line should start with its thread's id.";
            self.findings.push(Finding::new(FindingCode::Spelling, mistake, line, message));
            return is_needed.then_some(Threads::NoIds);
        }
        let ids: Vec<String> = firsts.iter().map(|claim| claim.id.text()).collect();
        let mut repeats = (0..ids.len())
            .filter_map(|at| Some((at, ids[..at].iter().position(|id| *id == ids[at])?)));
        let Some((again, first)) = repeats.next() else { return Some(Threads::Enough) };
        let count = repeats.count() + 1;
        let threads = if count + 1 == ids.len() { Threads::OneId } else { Threads::TooFew };
        let message = format!(
            "This id is also on line {}; in all, {count} of {} threads repeat one. A thread that has ended may \
             hand on its id, but then the two do not run at the same time.",
            firsts[first].line.number,
            ids.len()
        );
        let line = Some(firsts[again].line.number);
        self.findings.push(Finding {
            count,
            ..Finding::new(FindingCode::RepeatedId, threads.mistake()?, line, message)
        });
        Some(threads)
    }

    /// A hash of the finishing order. And one of the grid, the ids and their order, if no other run
    /// would have the same by chance.
    pub(super) fn fingerprints(&self) -> (u64, Option<u64>) {
        let mut order: Vec<(usize, &Claim)> = (0..self.workers.len())
            .filter_map(|at| Some((at, self.workers[at].as_ref().or(self.summary[at].as_ref())?)))
            .collect();
        order.sort_by_key(|(_, claim)| claim.line.number);
        let steps_back = order.windows(2).filter(|pair| pair[0].0 > pair[1].0).count();
        let has_long_id = order.iter().any(|(_, claim)| claim.id.long_words().next().is_some());
        let mut hasher = DefaultHasher::new();
        order.iter().for_each(|(at, _)| at.hash(&mut hasher));
        let of_order = hasher.finish();
        let grid = self.run.grid().filter(|_| has_long_id || steps_back >= STEPS_BACK);
        let of_all = grid.map(|grid| {
            grid.cells().hash(&mut hasher);
            order.iter().for_each(|(_, claim)| claim.id.hash(&mut hasher));
            hasher.finish()
        });
        (of_order, of_all)
    }
}
