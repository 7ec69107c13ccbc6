//! Checks the parent's lines: the summary and the verdict.

use super::Check;
use super::claims::{Claim, Named};
use super::stand_ins::StandIns;
use super::truth::Truth;
use crate::course::finding::Finding;
use crate::course::finding::FindingCode::*;
use crate::course::mistake::Mistake;
use crate::course::output::{Form, Line};
use crate::validate::report::{self, word};
use crate::{Plan, RegionKind};

impl<'a> Check<'a> {
    /// A line belongs to the region of its number, or else of its place among its kind. If some are
    /// missing, the ids tell which.
    pub(super) fn place_summary(&mut self, kind: RegionKind) {
        let size = self.truth.shape.size();
        let lines: Vec<&Named> =
            self.claims.summary.iter().filter(|line| line.kind == kind).collect();
        let (first, mut next) = (kind as usize * size, 0);
        if let ([Named { index: None, claim, .. }], Plan::Textbook) = (&lines[..], self.plan)
            && kind != RegionKind::Subgrid
        {
            return self.summary[first..first + size]
                .fill(Some(Claim { is_total: true, ..claim.clone() }));
        }
        if self.lone_total(kind).is_some() {
            return;
        }
        for (seen, Named { index, claim, .. }) in lines.iter().enumerate() {
            let has_its_id = |index: &usize| {
                let worker = self.workers[first + index].as_ref();
                !claim.id.is_none() && worker.is_some_and(|worker| worker.id.matches(&claim.id))
            };
            let latest = seen + size.saturating_sub(lines.len());
            let index = index.or_else(|| (next..size.min(latest + 1)).find(has_its_id));
            let claim = Claim { is_guess: index.is_none() && lines.len() < size, ..claim.clone() };
            // An id that is no worker's belongs to a region whose worker's line is not there.
            let lacks_worker = |index: &usize| self.workers[first + index].is_none();
            let unclaimed =
                || (next..size.min(latest + 1)).find(lacks_worker).filter(|_| !claim.id.is_none());
            let index = index.or_else(unclaimed).unwrap_or(next);
            next = index.saturating_add(1);
            let message = match self.summary[first..first + size].get_mut(index) {
                None => format!("The summary has a {kind} line beyond the {size} that there are."),
                Some(Some(known)) => {
                    format!("This {kind} was already reported on line {}.", known.line.number)
                }
                Some(free) => {
                    *free = Some(claim);
                    continue;
                }
            };
            // With no other line of a worker, these are the workers'.
            let mistake = if self.claims.workers.is_empty() {
                Mistake::SharedArgument
            } else {
                Mistake::ExtraLine
            };
            self.findings.push(Finding::new(BadBounds, mistake, Some(claim.line.number), message));
        }
    }

    /// A line that names no region is a line too many if the summary already has it, id and all.
    pub(super) fn find_bare_repeats(&mut self) {
        let own = || self.summary.iter().flatten().map(|claim| claim.line);
        let is_bare =
            |line: &&Line| line.form == Form::Other && line.result.is_some() && !line.id.is_none();
        for line in self.run.lines.iter().filter(is_bare) {
            if own().all(|it| it.number != line.number)
                && let Some(first) =
                    own().find(|it| it.number < line.number && it.text == line.text)
            {
                let message =
                    format!("The summary already has this line, on line {}.", first.number);
                self.findings.push(Finding::new(
                    BadBounds,
                    Mistake::ExtraLine,
                    Some(line.number),
                    message,
                ));
            }
        }
    }

    /// Such as "Rows: valid", where each row's worker has an id that the summary should repeat.
    pub(super) fn lone_total(&self, kind: RegionKind) -> Option<&'a Line<'a>> {
        let mut lines = self.claims.summary.iter().filter(|line| line.kind == kind);
        let line = lines.next().filter(|_| lines.next().is_none())?.claim.line;
        let is_plural = || line.name.as_ref().is_some_and(|name| name.is_plural);
        let is_total = line.id.is_none() && (is_plural() || self.is_long_enough_to_list(line));
        let has_ids = self.claims.workers.iter().any(|(_, claim)| !claim.id.is_none());
        (is_total && has_ids && self.plan == Plan::PerRegion).then_some(line)
    }

    pub(super) fn summary_lines(&self) -> Vec<usize> {
        self.summary.iter().flatten().map(|claim| claim.line.number).collect()
    }

    pub(super) fn judge_summary(&mut self, trusts_ids: bool, unread: &StandIns) {
        let disorder = self.disorder().filter(|_| trusts_ids);
        // A worker with the wrong bounds has checked other cells than its region's.
        let has_bad_bounds =
            self.findings.iter().any(|finding| finding.mistake == Mistake::BadBounds);
        for position in 0..self.summary.len() {
            // Only its worker's id can bear out a guess.
            let has_id = self.workers[position].as_ref().is_some_and(|worker| !worker.id.is_none());
            let Some(claim) =
                self.summary[position].clone().filter(|claim| !claim.is_guess || has_id)
            else {
                continue;
            };
            if has_bad_bounds && self.workers[position].is_none() {
                continue;
            }
            let Some(worker) =
                self.workers[position].clone().filter(|w| w.is_total == claim.is_total)
            else {
                self.judge(position, &claim, Truth::summary_line);
                continue;
            };
            if claim.is_total && self.truth.kin(position).start != position {
                continue;
            }
            let region = self.truth.regions[position];
            let differs = |here: &str, there: &str, mistake| {
                let message = format!(
                    "The summary says {here} for {region}, but its worker said {there} on line {}.",
                    worker.line.number
                );
                Finding::new(IdMismatch, mistake, Some(claim.line.number), message).about(region)
            };
            if trusts_ids && !agree(&claim, &worker) {
                let mistake = disorder.unwrap_or(Mistake::WrongId);
                let id = if claim.id.is_none() { "no id".into() } else { claim.id.text() };
                self.findings.push(differs(&id, &worker.id.text(), mistake));
            } else if claim.valid != worker.valid {
                self.findings.push(differs(
                    word(claim.valid),
                    word(worker.valid),
                    Mistake::LostResult,
                ));
            }
        }
        for Named { kind, index, claim } in &self.claims.extras {
            let position = *kind as usize * self.truth.shape.size() + index.unwrap_or(0);
            let is_known = self.findings.iter().any(Finding::is_error);
            if !is_known && !unread.include(claim.line) {
                self.judge(
                    position,
                    &Claim { is_total: index.is_none(), ..claim.clone() },
                    |_, _| None,
                );
            }
        }
        let mut lines =
            (0..self.summary.len()).filter_map(|at| Some((at, self.summary[at].as_ref()?)));
        if let Some((position, claim)) = lines.find(|(_, claim)| !claim.line.is_exact) {
            let message = "The summary was understood, but the assignment has Column:, Row: or Subgrid:, \
                           then the bare id, then \"valid\" or \"invalid\".";
            let message = format!("{message} This line is {}.", claim.line.quoted());
            let finding =
                Finding::new(Spelling, Mistake::SummaryWording, Some(claim.line.number), message);
            self.findings.push(finding.expecting(self.truth.summary_line(position)));
        }
    }

    /// The one mistake that explains all the ids of a summary that are not their workers'.
    fn disorder(&self) -> Option<Mistake> {
        let (size, across) = (self.truth.shape.size(), self.truth.shape.box_rows());
        let fits = |source: &dyn Fn(usize) -> usize| {
            (0..3 * size).all(|at| match (&self.summary[at], &self.workers[source(at)]) {
                (Some(claim), Some(worker)) => agree(claim, worker),
                _ => true,
            })
        };
        let downwards = |at: usize| match at.checked_sub(2 * size) {
            Some(index) => 2 * size + index % (size / across) * across + index / (size / across),
            None => at,
        };
        let mut ids = self.summary.iter().flatten().map(|claim| &claim.id);
        let first = ids.next()?;
        match () {
            _ if fits(&|at| at) => None,
            _ if !first.is_none() && ids.all(|id| id == first) => Some(Mistake::ParentId),
            _ if fits(&downwards) => Some(Mistake::SubgridOrder),
            _ if fits(&|at| if at < 2 * size { (at + size) % (2 * size) } else { at }) => {
                Some(Mistake::SwappedKinds)
            }
            _ => None,
        }
    }

    /// The givens are not known here, so a report's word on them counts only if no puzzle is.
    pub(super) fn right_verdict(&self) -> Option<bool> {
        let has_changed_givens = self.run.puzzle.is_none()
            && self.run.lines.iter().any(|line| line.text == "Givens: invalid");
        self.truth.verdict().map(|valid| valid && !has_changed_givens)
    }

    /// Whether all regions are said to be valid, and a total such as "Valid regions: 19" has fewer.
    fn counts_too_few(&self) -> bool {
        let is_short = |line: &Line| {
            let text = line.text.to_lowercase();
            let count = text.split(|c: char| !c.is_ascii_digit()).find_map(|it| it.parse().ok());
            text.split(|c: char| !c.is_alphabetic()).any(|word| word == "valid")
                && text.contains("regions")
                && count.is_some_and(|count| (1..self.summary.len()).contains(&count))
        };
        self.results().iter().all(|said| *said == Some(true)) && self.run.lines.iter().any(is_short)
    }

    pub(super) fn judge_verdicts(&mut self) {
        let right = self.right_verdict();
        let said = self.results();
        for Claim { line, valid, .. } in &self.claims.verdicts {
            if right == Some(!valid) {
                let failure = self.truth.first_failure();
                let why = failure.map(|at| {
                    format!(" {} fails. {}", self.truth.regions[at], self.truth.reason(at))
                });
                let (is, says, why) = (word(!valid), word(*valid), why.unwrap_or_default());
                let message = format!("The puzzle is {is}, but this line says {says}.{why}");
                // It may only sum up results that are wrong.
                let follows = *valid != said.contains(&Some(false));
                let is_source = |found: &&Finding| {
                    matches!(found.mistake, Mistake::LostResult | Mistake::BadBounds)
                        || (follows && found.code == WrongRegion)
                };
                let source = self.findings.iter().find(is_source);
                let own = if !valid && self.counts_too_few() {
                    Mistake::LostUpdate
                } else {
                    Mistake::WrongVerdict
                };
                let mistake = source.map_or(own, |finding| finding.mistake);
                let finding = Finding::new(WrongVerdict, mistake, Some(line.number), message);
                self.findings.push(finding.expecting(right.map(report::verdict_line)));
            }
            if !line.is_exact {
                let message = "The last line should read \"Sudoku Puzzle: valid\" or \"Sudoku Puzzle: invalid\".";
                self.findings.push(Finding::new(
                    Spelling,
                    Mistake::VerdictWording,
                    Some(line.number),
                    message,
                ));
            }
        }
    }
}

/// Whether a summary's line has its worker's id, as far as the worker gave one.
fn agree(claim: &Claim, worker: &Claim) -> bool {
    worker.id.is_none() || claim.id.matches(&worker.id)
}
