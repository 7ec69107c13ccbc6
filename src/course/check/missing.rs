//! Accounts for the lines that a report lacks. One that is torn, unread or has the wrong bounds stands
//! for one that is missing, and only the rest are called so, if the text has no room left for them.

use super::Check;
use super::claims::Claim;
use super::room::Hiding;
use super::stand_ins::{StandIns, count_held};
use crate::course::finding::Finding;
use crate::course::finding::FindingCode::*;
use crate::course::mistake::Mistake;
use crate::course::output::{Form, Line, ids_in};
use crate::validate::report;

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
        let [of_workers, of_summary] = self.count_lacking();
        let left = |is_excused: bool, lacking: usize, lines: &[&Line]| {
            if is_excused { 0 } else { lacking.saturating_sub(count_held(lines)) }
        };
        let open = [
            left(is_torn || stand_ins.any_workers, of_workers, &stand_ins.workers),
            left(stand_ins.any_summary, of_summary, &stand_ins.summary),
            usize::from(self.claims.verdicts.is_empty() && stand_ins.verdict.is_none()),
        ];
        // What the stand-ins leave open is missing only if no line may be hiding it.
        let hiding =
            if open == [0; 3] { Hiding::default() } else { self.hiding_places(&stand_ins) };
        let parts =
            [(open[0], hiding.workers), (open[1], hiding.summary), (open[2], hiding.verdict)];
        let StandIns { workers: for_workers, summary: for_summary, verdict: for_verdict, .. } =
            stand_ins;
        let [lacks_workers, lacks_summary, lacks_verdict] =
            parts.map(|(open, place)| open > 0 && place.is_none());
        let workers = without_stand_in(workers, &self.summary, &for_workers);
        let summary = without_stand_in(summary, &self.workers, &for_summary);

        let unread = |line: &Line, hint: &str| {
            let message = format!("This line was not understood: {}.{hint}", line.quoted());
            Finding::new(UnreadLine, Mistake::UnreadLine, Some(line.number), message)
        };
        let hidden =
            parts.iter().filter_map(|&(open, line)| Some((open, line.filter(|_| open > 0)?)));
        let (counts, places): (Vec<usize>, Vec<&Line>) = hidden.unzip();
        let not_found = places.first().map(|line| match counts.iter().sum() {
            1 => {
                format!(" 1 line of the report was not found, and may be in line {}.", line.number)
            }
            count => format!(
                " {count} lines of the report were not found, and may be in or near line {}.",
                line.number
            ),
        });
        let mut quoted = [for_workers, for_summary, self.lists_read_as_totals(), places].concat();
        quoted.sort_by_key(|line| line.number);
        quoted.dedup_by_key(|line| line.number);
        let for_verdict =
            for_verdict.filter(|it| quoted.iter().all(|line| line.number != it.number));
        for line in quoted {
            let is_run_on = line.form == Form::Mixed || line.ends > 1;
            let hint = if is_run_on { " Does each line end in a line break?" } else { "" };
            self.findings.push(unread(line, &[hint, not_found.as_deref().unwrap_or("")].concat()));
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
