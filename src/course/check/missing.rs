//! Explains the lines that a report lacks: the program did not wait, a line was not understood, or
//! it really is missing.

use super::Check;
use crate::course::finding::Finding;
use crate::course::finding::FindingCode::*;
use crate::course::mistake::Mistake;
use crate::course::output::{Form, Line};
use crate::validate::report;

impl<'a> Check<'a> {
    /// The sign that the parent did not wait for its threads, if there is one.
    pub(super) fn unjoined(&self) -> Option<Finding> {
        let summary = self.summary.iter().flatten().chain(&self.claims.verdicts);
        let start = summary.map(|claim| claim.line.number).min()?;
        let missing = self.missing_workers();
        let late =
            self.claims.workers.iter().filter(|(_, claim)| claim.line.number > start).count();
        let message = match self.claims.workers.last() {
            Some((_, last)) if late > 0 => format!(
                "The summary starts here, but a worker reports on line {}. Join every thread first.",
                last.line.number
            ),
            _ if self.sums_up_unset_results(&missing) => format!(
                "The summary starts here, but {} of {} workers have not reported, and their results are \
                 not set. Join every thread first.",
                missing.len(),
                self.workers.len()
            ),
            _ => return None,
        };
        let count = late + missing.len();
        Some(Finding { count, ..Finding::new(NoJoin, Mistake::NoJoin, Some(start), message) })
    }

    /// Whether the summary gives every silent worker the same result, and that is wrong for one.
    fn sums_up_unset_results(&self, missing: &[usize]) -> bool {
        let lines = || missing.iter().filter_map(|&at| Some((at, self.summary[at].as_ref()?)));
        let Some((_, first)) = lines().next() else { return false };
        self.claims.workers.len() < self.workers.len()
            && !self.is_regular(missing)
            && lines().all(|(_, claim)| {
                claim.valid == first.valid
                    && claim.line.name.as_ref().is_none_or(|name| {
                        name.numbers.is_empty() || !self.claims.workers.is_empty()
                    })
            })
            && lines().any(|(at, claim)| {
                self.truth.region(at) == Some(!claim.valid) || claim.id.is_unset()
            })
            && self.unread_workers().len() < missing.len()
            && self.torn_lines().is_empty()
    }

    /// Whether these regions are left out by a loop, not by chance: one kind, or one of each kind.
    fn is_regular(&self, missing: &[usize]) -> bool {
        let size = self.truth.shape.size();
        missing.iter().copied().eq(self.truth.kin(missing[0]))
            || missing.iter().copied().eq((0..3).map(|kind| kind * size + missing[0]))
    }

    pub(super) fn explain_missing(&mut self, is_torn: bool) {
        let workers = self.missing_workers();
        let summary: Vec<usize> =
            (0..self.summary.len()).filter(|&at| self.summary[at].is_none()).collect();
        let mut strange = self.strange_lines();
        let is_unknown = self.claims.workers.is_empty() && strange.len() >= self.truth.shape.size();

        // A line that is torn, unread or has the wrong bounds stands for one that is missing.
        let mut unread =
            if is_torn || workers.is_empty() { Vec::new() } else { self.unread_workers() };
        if unread.is_empty() && is_unknown {
            unread = std::mem::take(&mut strange);
        }
        let misplaced = self.findings.iter().filter(|finding| finding.code == BadBounds).count();
        let is_run_on = unread.iter().any(|line| line.form == Form::Mixed);
        let lacks_workers = !is_torn && !is_run_on && workers.len() > unread.len() + misplaced;
        let after_workers = self.claims.workers.last().map_or(0, |(_, claim)| claim.line.number);
        strange.retain(|line| {
            line.number > after_workers && unread.iter().all(|known| known.number != line.number)
        });
        let verdict = self.unread_verdict().filter(|_| self.claims.verdicts.is_empty());
        strange.retain(|line| verdict.is_none_or(|verdict| verdict.number != line.number));
        strange.truncate(summary.len());
        let all_unread = unread.len() + strange.len();
        let lacks_summary = summary.len()
            > strange.len() + misplaced * usize::from(self.claims.workers.is_empty())
            && all_unread < workers.len() + summary.len()
            && !(is_run_on && self.claims.summary.len() + 1 >= self.summary.len());
        let lacks_verdict = self.claims.verdicts.is_empty() && verdict.is_none();

        for line in unread.into_iter().chain(strange).chain(verdict) {
            let hint =
                if line.form == Form::Mixed { " Does each line end in a line break?" } else { "" };
            let message = format!("This line was not understood: {}.{hint}", line.quoted());
            self.findings.push(Finding::new(
                UnreadLine,
                Mistake::UnreadLine,
                Some(line.number),
                message,
            ));
        }
        if lacks_workers && self.claims.summary.is_empty() && lacks_summary && lacks_verdict {
            let (all, reported) = (self.workers.len(), self.workers.len() - workers.len());
            let message = format!(
                "The output ends after {reported} of {all} workers' lines, with no summary and no verdict."
            );
            return self.findings.push(Finding::new(MissingLine, Mistake::NoJoin, None, message));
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
            self.findings.push(finding.expecting(self.right_verdict().map(report::verdict_line)));
        }
    }

    fn name_missing_workers(&mut self, missing: &[usize]) {
        let invalid = (0..self.workers.len()).filter(|&at| self.truth.region(at) == Some(false));
        let mistake = match missing.len() {
            _ if missing.iter().copied().eq(invalid) => Mistake::SilentWhenInvalid,
            count if count == 1 || count == self.workers.len() || self.is_regular(missing) => {
                Mistake::MissingWorkers
            }
            _ => Mistake::NoJoin,
        };
        for &position in missing {
            let region = self.truth.regions[position];
            let message = format!("No worker's line has the bounds of {region}.");
            let finding = Finding::new(MissingLine, mistake, None, message);
            self.findings.push(finding.about(region).expecting(self.truth.worker_line(position)));
        }
    }

    /// The lines that could be a region's, and that nothing was made of.
    fn strange_lines(&self) -> Vec<&'a Line<'a>> {
        let workers = self.claims.workers.iter().map(|(_, claim)| claim);
        let named = self.claims.summary.iter().chain(&self.claims.extras).map(|line| &line.claim);
        let mut used: Vec<usize> = workers
            .chain(named)
            .chain(&self.claims.verdicts)
            .map(|claim| claim.line.number)
            .collect();
        used.sort_unstable();
        let is_strange = |line: &&Line| {
            let has_id = !line.id.is_none();
            let holds =
                [has_id, line.name.is_some(), line.result.is_some(), line.form == Form::Mixed];
            let is_labelled = line.text.contains(':') && line.form != Form::Piece;
            (holds.iter().filter(|holds| **holds).count() > 1
                || (is_labelled && (line.name.is_some() || line.id.long_words().next().is_some())))
                && line.cells().is_empty()
                && used.binary_search(&line.number).is_err()
        };
        self.run.lines.iter().filter(is_strange).collect()
    }

    /// A line below the report that names the puzzle, or else the one that follows a whole summary.
    fn unread_verdict(&self) -> Option<&'a Line<'a>> {
        let last =
            self.run.lines.iter().rposition(|line| {
                line.is_about_a_region() || line.id.long_words().next().is_some()
            })?;
        let below = &self.run.lines[last + 1..];
        let is_prompt = |line: &Line| line.text.contains(['$', '>', '%', '#', '@']);
        let names_puzzle = |line: &&Line| {
            let text = line.text.to_lowercase();
            (text.contains("sudoku") || text.contains("puzzle")) && !is_prompt(line)
        };
        let is_labelled = |line: &&Line| {
            line.text.contains(':')
                && line.id.is_none()
                && !is_prompt(line)
                && !line.text.contains(|c: char| c.is_ascii_digit())
                && line.name.is_none()
        };
        below.iter().find(names_puzzle).or(below.first().filter(is_labelled))
    }
}
