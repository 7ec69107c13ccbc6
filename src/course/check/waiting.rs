//! The signs that a program did not wait for its threads.

use super::Check;
use super::claims::Claim;
use super::stand_ins::{StandIns, count_held};
use crate::course::finding::{Finding, FindingCode};
use crate::course::mistake::Mistake;
use crate::course::output::Form;

impl Check<'_> {
    /// A parent may print each region's line as soon as it has joined that region's thread. That is
    /// not the assignment's order, but it is no race.
    pub(super) fn joins_in_turn(&self) -> Option<Finding> {
        let lines = |(worker, summary): (&Option<Claim>, &Option<Claim>)| {
            Some((worker.as_ref()?.line.number, summary.as_ref()?.line.number))
        };
        let pairs: Vec<_> =
            self.workers.iter().zip(&self.summary).map(lines).collect::<Option<_>>()?;
        let start = pairs.iter().map(|(_, summary)| *summary).min()?;
        let last = pairs.iter().map(|(worker, _)| *worker).max()?;
        let is_in_turn = last > start
            && pairs.iter().all(|(worker, summary)| worker < summary)
            && self.claims.verdicts.iter().all(|claim| claim.line.number > last);
        is_in_turn.then(|| {
            let message = format!(
                "The summary starts here, and a worker reports on line {last}. No result is given before its \
                 worker's, but the assignment joins every thread first."
            );
            Finding::new(FindingCode::Spelling, Mistake::SummaryOrder, Some(start), message)
        })
    }

    /// A run with torn lines has no `stand_ins`: any worker's line may be among the pieces.
    pub(super) fn unjoined(&self, stand_ins: Option<&StandIns>) -> Option<Finding> {
        let summary = self.summary.iter().flatten().chain(&self.claims.verdicts);
        let first = summary.map(|claim| claim.line).min_by_key(|line| line.number)?;
        // The results that are torn off workers' lines pass for a summary of bare results.
        let is_bare = first.form == Form::Other && first.id.is_none();
        if is_bare && stand_ins.is_none() {
            return None;
        }
        let start = first.number;
        let (missing, all) = (self.missing_workers(), self.workers.len());
        let is_early = !missing.is_empty()
            || self.claims.workers.iter().any(|(_, claim)| claim.line.number > start);
        if is_early && stand_ins.is_some_and(|it| self.gives_up_at_a_fault(it)) {
            let message = "The verdict comes here, before all workers have reported, and there is no summary.";
            return Some(Finding::new(
                FindingCode::MissingLine,
                Mistake::ExitsEarly,
                Some(start),
                message,
            ));
        }
        let bounded = self.claims.workers.iter().map(|(_, claim)| claim);
        let mut late: Vec<usize> = bounded
            .chain(self.workers.iter().flatten())
            .map(|claim| claim.line.number)
            .filter(|&line| line > start)
            .collect();
        late.sort_unstable();
        late.dedup();
        let sign = match late.last() {
            Some(line) => format!("a worker reports on line {line}"),
            None if stand_ins.is_some_and(|it| self.sums_up_unset_results(&missing, it)) => {
                format!(
                    "{} of {all} workers have not reported, and their results are not set",
                    missing.len()
                )
            }
            None => return None,
        };
        let message = format!("The summary starts here, but {sign}. Join every thread first.");
        let finding = Finding::new(FindingCode::NoJoin, Mistake::NoJoin, Some(start), message);
        Some(Finding { count: late.len() + missing.len(), ..finding })
    }

    fn gives_up_at_a_fault(&self, unread: &StandIns) -> bool {
        let has_found_one = self.workers.iter().flatten().any(|claim| !claim.valid);
        let says_invalid = self.claims.verdicts.iter().all(|claim| !claim.valid);
        self.claims.summary.is_empty()
            && has_found_one
            && says_invalid
            && unread.workers.is_empty()
            && unread.summary.is_empty()
            && self.hiding_places(unread).summary.is_none()
    }

    /// Whether the summary gives every silent worker the same result, and that is wrong for one.
    fn sums_up_unset_results(&self, missing: &[usize], unread: &StandIns) -> bool {
        let lines = || missing.iter().filter_map(|&at| Some((at, self.summary[at].as_ref()?)));
        let Some((_, first)) = lines().next() else { return false };
        // In the textbook's wording, the only lines are the workers' own.
        let is_numbered = first.line.name.as_ref().is_some_and(|name| !name.numbers.is_empty());
        let stands_for_workers = is_numbered && self.claims.workers.is_empty();
        // A loop that is off by one leaves out a first or a last region, whose thread has no id.
        let size = self.truth.shape.size();
        let is_never_created =
            matches!(missing, [at] if [0, size - 1].contains(&(at % size))) && first.id.is_unset();
        self.claims.workers.len() < self.workers.len()
            && !is_never_created
            && !stands_for_workers
            && !self.is_regular(missing)
            && lines().all(|(_, claim)| claim.valid == first.valid)
            && lines().any(|(at, claim)| {
                self.truth.region(at) == Some(!claim.valid) || claim.id.is_unset()
            })
            && !unread.any_workers
            && count_held(&unread.workers) < missing.len()
            && self.hiding_places(unread).workers.is_none()
    }

    /// Whether these regions are left out by a loop, not by chance: one kind or two, or one of each kind.
    pub(super) fn is_regular(&self, missing: &[usize]) -> bool {
        let size = self.truth.shape.size();
        let is_kind = |part: &[usize]| part.iter().copied().eq(self.truth.kin(part[0]));
        (missing.len() < 3 * size && missing.chunks(size).all(is_kind))
            || missing.iter().copied().eq((0..3).map(|kind| kind * size + missing[0]))
    }
}
