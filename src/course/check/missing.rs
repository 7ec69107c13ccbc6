//! Accounts for the lines that a report lacks. One that is torn, unread or has the wrong bounds stands
//! for one that is missing, and only the rest are called so.

use super::Check;
use crate::course::finding::Finding;
use crate::course::finding::FindingCode::*;
use crate::course::mistake::Mistake;
use crate::course::output::{Form, Line};
use crate::validate::report;

/// Whether lines that were not understood make up for this many. A line with no ends is any number.
fn make_up_for(lines: &[&Line], missing: usize) -> bool {
    lines.len() >= missing || lines.iter().any(|line| line.form == Form::Mixed)
}

impl<'a> Check<'a> {
    pub(super) fn explain_missing(&mut self, is_torn: bool) {
        let workers = self.missing_workers();
        let summary: Vec<usize> =
            (0..self.summary.len()).filter(|&at| self.summary[at].is_none()).collect();
        if workers.is_empty() && summary.is_empty() && !self.claims.verdicts.is_empty() {
            return;
        }
        let for_verdict = self.unread_verdict().filter(|_| self.claims.verdicts.is_empty());
        let is_verdict = |line: &Line| for_verdict.is_some_and(|it| it.number == line.number);
        let mut strange = self.strange_lines();
        strange.retain(|line| !is_verdict(line));
        let for_workers =
            if is_torn { Vec::new() } else { self.stand_ins(workers.len(), &strange) };
        let stand_ins = for_workers.iter().map(|line| line.number);
        let last_worker = stand_ins.chain(self.worker_lines()).max().unwrap_or(0);
        let mut for_summary = strange;
        for_summary.retain(|line| line.number > last_worker);
        for_summary.truncate(summary.len());
        if for_summary.is_empty() {
            let end = self.claims.verdicts.first().map(|claim| claim.line).or(for_verdict);
            let room = last_worker + 1..end.map_or(0, |line| line.number);
            for_summary = self.lines_in_place(&self.summary_lines(), room, summary.len());
        }

        let misplaced = self.findings.iter().filter(|finding| finding.code == BadBounds).count();
        let runs_on = |lines: &[&Line]| lines.last().is_some_and(|line| line.form == Form::Mixed);
        let lacks_workers =
            !is_torn && !make_up_for(&for_workers, workers.len().saturating_sub(misplaced));
        let lists = self.lists_of_results();
        // A line with no end takes the next one with it.
        let excused = usize::from(runs_on(&for_workers))
            + lists.len() * self.truth.shape.size()
            + if self.claims.workers.is_empty() { misplaced } else { 0 };
        let lacks_summary = !make_up_for(&for_summary, summary.len().saturating_sub(excused));
        let lacks_verdict =
            self.claims.verdicts.is_empty() && for_verdict.is_none() && !runs_on(&for_summary);

        let unread = |line: &Line, hint: &str| {
            let message = format!("This line was not understood: {}.{hint}", line.quoted());
            Finding::new(UnreadLine, Mistake::UnreadLine, Some(line.number), message)
        };
        for line in for_workers.into_iter().chain(for_summary).chain(lists) {
            let is_run_on = line.form == Form::Mixed;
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
        if lacks_workers {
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

    /// The lines that stand for missing workers: broken ones, or else strange ones above the summary
    /// that have a result. Where no worker is understood, any strange ones will do. Last come any that
    /// are in their place.
    fn stand_ins(&self, missing: usize, strange: &[&'a Line<'a>]) -> Vec<&'a Line<'a>> {
        let broken = self.unread_workers();
        if missing == 0 || !broken.is_empty() {
            return if missing == 0 { Vec::new() } else { broken };
        }
        let start = self.summary_lines().into_iter().min();
        let is_unknown = missing == self.workers.len() && strange.len() >= self.truth.shape.size();
        let could_be = |line: &&Line| {
            start.is_none_or(|start| line.number < start)
                && (is_unknown || (line.result.is_some() && !line.is_vague))
        };
        let strange = Vec::from_iter(strange.iter().copied().filter(could_be).take(missing));
        if !strange.is_empty() {
            return strange;
        }
        let grid_end = self.run.lines.iter().rfind(|line| !line.cells().is_empty());
        let room = grid_end.map_or(0, |line| line.number)..start.unwrap_or(0);
        self.lines_in_place(&self.worker_lines(), room, missing)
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
