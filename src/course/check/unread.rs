//! Finds the lines that were meant for the report, but were not understood.

use super::Check;
use super::stand_ins::names_the_puzzle;
use crate::course::finding::FindingCode;
use crate::course::output::{Form, Line, says_something};

impl<'a> Check<'a> {
    /// Whether it is most of a worker's line, and not a debug line that names a bound or two.
    pub(super) fn is_broken_worker(&self, line: &Line) -> bool {
        match line.form {
            Form::Piece => line.result.is_some() || line.text.matches([':', '=']).count() >= 3,
            Form::Bounds { bounds, is_labelled } if line.result.is_none() => {
                self.position_of(bounds).map_or(is_labelled, |at| self.workers[at].is_none())
            }
            _ => false,
        }
    }

    /// The lines that have most of a missing worker's line, or several in one.
    pub(super) fn broken_workers(&self) -> Vec<&'a Line<'a>> {
        if self.workers.iter().all(Option::is_some) {
            return Vec::new();
        }
        let lines = self.run.lines.iter();
        // A program that prints the bounds twice does so for the regions that it has reported too.
        let is_debug = |line: &Line| {
            let position = line.bounds().and_then(|bounds| self.position_of(bounds));
            line.result.is_none() && position.is_some_and(|at| self.workers[at].is_some())
        };
        let prints_twice = lines.clone().any(is_debug);
        let is_unread = |line: &&Line| {
            line.form == Form::Mixed
                || (self.is_broken_worker(line)
                    && (line.result.is_some() || !(prints_twice || self.is_aside(line))))
        };
        lines.filter(is_unread).collect()
    }

    /// How many lines the workers and the summary lack. One with wrong bounds is not lacking.
    pub(super) fn count_lacking(&self) -> [usize; 2] {
        let misplaced = self.count_misplaced();
        let excused = self.lists_read_as_totals().len() * self.truth.shape.size()
            + if self.claims.workers.is_empty() { misplaced } else { 0 };
        [
            self.fewest_lines_for(&self.workers).saturating_sub(misplaced),
            self.fewest_lines_for(&self.summary).saturating_sub(excused),
        ]
    }

    pub(super) fn quotes_a_run_on_line(&self) -> bool {
        let is_mixed = |number| {
            self.run.lines.iter().any(|line| line.number == number && line.form == Form::Mixed)
        };
        let unread = self.findings.iter().filter(|finding| finding.code == FindingCode::UnreadLine);
        unread.filter_map(|finding| finding.line).any(is_mixed)
    }

    fn count_misplaced(&self) -> usize {
        self.findings.iter().filter(|finding| finding.code == FindingCode::BadBounds).count()
    }

    /// Any line below the report may be meant as the verdict, and so may one just above a whole summary.
    /// The likeliest names the puzzle, or else a result. `stand_ins` count as lines of the report.
    pub(super) fn unread_verdict(&self, stand_ins: &[&Line]) -> Option<&'a Line<'a>> {
        if !self.claims.verdicts.is_empty() {
            return None;
        }
        let lines = self.run.lines.iter();
        let stand_ins = stand_ins.iter().map(|line| line.number);
        let summary = self.summary_lines();
        // Below a whole summary, a line that names a region or an id is none of the report's.
        let is_whole = self.summary.iter().all(Option::is_some);
        let is_report = |line: &&Line| {
            !is_whole && (line.is_about_a_region() || line.id.long_words().next().is_some())
        };
        let last = lines.clone().rfind(is_report).map(|line| line.number);
        let end = stand_ins.clone().chain(summary.iter().copied()).chain(last).max()?;
        // Below a report that is cut short, a heading or a trace is just that.
        let may_be_aside = is_whole || stand_ins.len() > 0;
        let below = lines.clone().filter(|line| {
            line.number > end
                && says_something(&line.text)
                && (may_be_aside || !self.is_aside(line))
        });

        let start = summary.into_iter().min().filter(|_| is_whole).unwrap_or(0);
        let last_worker = stand_ins.chain(self.worker_lines()).max().unwrap_or(start);
        let used = self.claims.used_lines();
        let above = lines.filter(|line| {
            (last_worker + 1..start).contains(&line.number)
                && used.binary_search(&line.number).is_err()
                && !self.is_aside(line)
        });
        let has_result = |line: &Line| line.text.to_lowercase().contains("valid");
        below
            .chain(above)
            .min_by_key(|line| (self.is_aside(line), !names_the_puzzle(line), !has_result(line)))
    }
}
