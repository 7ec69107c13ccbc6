//! Accounts for the lines that a report lacks. One that is torn, unread or has the wrong bounds stands
//! for one that is missing, and only the rest are called so.

use super::Check;
use super::claims::Claim;
use super::stand_ins::{StandIns, count_held, names_the_puzzle};
use crate::course::finding::Finding;
use crate::course::finding::FindingCode::*;
use crate::course::mistake::Mistake;
use crate::course::output::{Form, Line, ids_in};
use crate::validate::report;

/// Whether lines that were not understood make up for this many. A line with no ends is any number.
fn make_up_for(lines: &[&Line], missing: usize) -> bool {
    count_held(lines) >= missing || lines.iter().any(|line| line.form == Form::Mixed)
}

/// The missing regions whose id, as the `other` part of the report gives it, is in none of these lines.
fn without_stand_in(
    mut missing: Vec<usize>,
    other: &[Option<Claim>],
    lines: &[&Line],
) -> Vec<usize> {
    let ids = Vec::from_iter(lines.iter().flat_map(|line| ids_in(&line.text)));
    let is_there = |claim: &Claim| ids_in(&claim.line.text).iter().any(|id| ids.contains(id));
    missing.retain(|&at| !other[at].as_ref().is_some_and(is_there));
    missing
}

impl<'a> Check<'a> {
    pub(super) fn is_whole(&self) -> bool {
        self.workers.iter().chain(&self.summary).all(Option::is_some)
            && !self.claims.verdicts.is_empty()
    }

    pub(super) fn explain_missing(&mut self, stand_ins: StandIns<'a>, is_torn: bool) {
        if self.is_whole() {
            return;
        }
        let workers = self.missing_workers();
        let summary: Vec<usize> =
            (0..self.summary.len()).filter(|&at| self.summary[at].is_none()).collect();
        let StandIns {
            workers: for_workers,
            summary: for_summary,
            verdict: for_verdict,
            any_workers,
            any_summary,
        } = stand_ins;

        let misplaced = self.count_misplaced();
        let runs_on = |lines: &[&Line]| lines.last().is_some_and(|line| line.form == Form::Mixed);
        let lacks_workers = !is_torn
            && !any_workers
            && !make_up_for(
                &for_workers,
                self.fewest_lines_for(&self.workers).saturating_sub(misplaced),
            );
        let (lists, excused) =
            (self.lists_read_as_totals(), self.excused_from_summary(&for_workers));
        let lacks_summary = !any_summary
            && !make_up_for(
                &for_summary,
                self.fewest_lines_for(&self.summary).saturating_sub(excused),
            );
        let swallows_verdict = runs_on(&for_summary)
            || (runs_on(&for_workers) && for_workers.last().is_some_and(|it| names_the_puzzle(it)))
            || self.count_swallowed(&for_workers) > self.summary.len();
        let lacks_verdict =
            self.claims.verdicts.is_empty() && for_verdict.is_none() && !swallows_verdict;

        let joined = self.verdict_that_runs_on().filter(|_| !summary.is_empty());
        let workers = without_stand_in(workers, &self.summary, &for_workers);
        let summary = without_stand_in(summary, &self.workers, &for_summary);

        let unread = |line: &Line, hint: &str| {
            let message = format!("This line was not understood: {}.{hint}", line.quoted());
            Finding::new(UnreadLine, Mistake::UnreadLine, Some(line.number), message)
        };
        for line in for_workers.into_iter().chain(for_summary).chain(lists).chain(joined) {
            let is_run_on =
                line.form == Form::Mixed || joined.is_some_and(|it| it.number == line.number);
            let hint = if is_run_on { " Does each line end in a line break?" } else { "" };
            self.findings.push(unread(line, hint));
        }
        let verdict_line = self.right_verdict().map(report::verdict_line);
        if let Some(line) = for_verdict {
            let finding = unread(line, " No other line gives the verdict.");
            self.findings.push(finding.expecting(verdict_line.clone()));
        }
        if lacks_workers && lacks_summary && lacks_verdict && self.claims.summary.is_empty() {
            let (all, reported) = (self.workers.len(), self.workers.len() - workers.len());
            let message = format!(
                "The output ends after {reported} of {all} workers' lines, with no summary and no verdict."
            );
            return self.findings.push(Finding::new(MissingLine, Mistake::CutShort, None, message));
        }
        if lacks_workers && !workers.is_empty() {
            self.name_missing_workers(&workers);
        }
        for &position in summary.iter().filter(|_| lacks_summary) {
            let region = self.truth.regions[position];
            let message = format!("The summary has no line for {region}.");
            let finding = Finding::new(MissingLine, Mistake::MissingSummary, None, message);
            self.findings.push(finding.about(region).expecting(self.truth.summary_line(position)));
        }
        if lacks_verdict {
            let message = "There is no \"Sudoku Puzzle:\" line.";
            let finding = Finding::new(MissingLine, Mistake::MissingVerdict, None, message);
            self.findings.push(finding.expecting(verdict_line));
        }
    }

    fn name_missing_workers(&mut self, missing: &[usize]) {
        let invalid = (0..self.workers.len()).filter(|&at| self.truth.region(at) == Some(false));
        let mistake = match missing.len() {
            _ if missing.iter().copied().eq(invalid) => Mistake::SilentWhenInvalid,
            count if count == 1 || count == self.workers.len() || self.is_regular(missing) => {
                Mistake::MissingWorkers
            }
            _ => Mistake::CutShort,
        };
        for &position in missing {
            let region = self.truth.regions[position];
            let message = format!("No worker's line has the bounds of {region}.");
            let finding = Finding::new(MissingLine, mistake, None, message);
            self.findings.push(finding.about(region).expecting(self.truth.worker_line(position)));
        }
    }
}
