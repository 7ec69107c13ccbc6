//! Checks the workers' lines.

use super::Check;
use super::claims::Claim;
use super::truth::Truth;
use crate::course::finding::Finding;
use crate::course::finding::FindingCode::*;
use crate::course::mistake::Mistake;
use crate::course::output::{Bounds, Form, Line, bounds_of};
use crate::{Plan, RegionKind};

/// Ways to be out on every line: what was added to the bounds, and the words for it.
const SHIFTS: [(Bounds, Mistake, &str); 2] = [
    ([1, 1, 1, 1], Mistake::BoundsFromOne, "The bounds count from 1, and should count from 0."),
    (
        [0, 1, 0, 1],
        Mistake::BoundsPastEnd,
        "BRow and RCol are one too high: bounds include both ends.",
    ),
];

impl<'a> Check<'a> {
    /// Gives each region its worker's line.
    pub(super) fn place_workers(&mut self) {
        let shift = self.shift();
        let last = self.truth.shape.size() as i64 - 1;
        for (bounds, claim) in &self.claims.workers {
            let shifted = less(*bounds, shift);
            let line = Some(claim.line.number);
            if shifted == [0, last, 0, last]
                && let Some(first) = self.kind_for_whole_grid(claim)
            {
                self.workers[self.truth.kin(first)]
                    .fill(Some(Claim { is_total: true, ..claim.clone() }));
                continue;
            }
            let Some(position) = self.position_of(shifted) else {
                let [top, bottom, left, right] = bounds;
                let message = format!(
                    "Rows {top} to {bottom} and columns {left} to {right} are no column, row or subgrid. \
                     Bounds count from 0, and include both ends."
                );
                // A counter that threads share runs past the last region.
                let is_shared =
                    self.claims.workers.iter().filter(|(same, _)| same == bounds).count() > 2;
                let mistake = if is_shared { Mistake::SharedArgument } else { Mistake::BadBounds };
                self.findings.push(Finding::new(BadBounds, mistake, line, message));
                continue;
            };
            let first = self.workers[position].get_or_insert_with(|| claim.clone()).line.number;
            if first != claim.line.number {
                let region = self.truth.regions[position];
                let message = format!("{region} was already reported on line {first}.");
                let finding = Finding::new(BadBounds, Mistake::SharedArgument, line, message);
                self.findings.push(finding.about(region));
            }
        }
        // A line that is printed twice takes no other region's place.
        if self.workers.iter().all(Option::is_some)
            && self.claims.workers.len() > self.workers.len()
        {
            let repeats = self
                .findings
                .iter_mut()
                .filter(|finding| finding.mistake == Mistake::SharedArgument);
            repeats.for_each(|finding| finding.mistake = Mistake::ExtraLine);
            // Where all are, the first of each is a debug line.
            if self.claims.workers.len() == 2 * self.workers.len() {
                self.findings.retain(|finding| finding.mistake != Mistake::ExtraLine);
            }
            self.judge_repeats(shift);
        }
    }

    /// A line whose region was not understood is still that of the summary's line with its id.
    pub(super) fn place_workers_by_id(&mut self) {
        if self.workers.iter().all(Option::is_some) {
            return;
        }
        let (used, mut seen) = (self.claims.used_lines(), Vec::new());
        let is_free = |line: &&Line| {
            matches!(line.form, Form::Named | Form::Other)
                && used.binary_search(&line.number).is_err()
        };
        for claim in self.run.lines.iter().filter(is_free).filter_map(Claim::of) {
            let summary =
                (0..self.summary.len()).filter_map(|at| Some((at, self.summary[at].as_ref()?)));
            let mut same =
                summary.filter(|(_, line)| !claim.id.is_none() && line.id.matches(&claim.id));
            let Some((position, first)) = same.next() else { continue };
            // Lines that differ in nothing but their ids name no region.
            let words = claim.line.text.to_lowercase().replacen(&claim.id.text(), "", 1);
            if same.all(|(_, line)| line.line.number == first.line.number)
                && self.workers[position].is_none()
                && !seen.contains(&words)
            {
                let regions =
                    if first.is_total { self.truth.kin(position) } else { position..position + 1 };
                self.workers[regions].fill(Some(Claim { is_total: first.is_total, ..claim }));
                seen.push(words);
            }
        }
    }

    fn judge_repeats(&mut self, shift: Bounds) {
        for (bounds, claim) in &self.claims.workers {
            if let Some(position) = self.position_of(less(*bounds, shift))
                && self.workers[position].as_ref().is_some_and(|first| first.valid != claim.valid)
            {
                self.judge(position, claim, Truth::worker_line);
            }
        }
    }

    pub(super) fn position_of(&self, bounds: Bounds) -> Option<usize> {
        self.truth.regions.iter().position(|region| bounds_of(region) == bounds)
    }

    /// What has been added to the bounds of all lines. That is one finding.
    fn shift(&mut self) -> Bounds {
        let workers = &self.claims.workers;
        let fitting = |shift: Bounds| {
            workers
                .iter()
                .filter(|(bounds, _)| self.position_of(less(*bounds, shift)).is_some())
                .count()
        };
        let unshifted = fitting([0; 4]);
        let is_better = |(shift, ..): &(Bounds, _, _)| {
            unshifted < workers.len() && fitting(*shift) > unshifted.max(workers.len() / 2)
        };
        let Some((shift, mistake, words)) = SHIFTS.into_iter().find(is_better) else {
            return [0; 4];
        };
        let (bounds, claim) = &workers[0];
        let right =
            self.position_of(less(*bounds, shift)).and_then(|at| self.truth.worker_line(at));
        let finding = Finding::new(BadBounds, mistake, Some(claim.line.number), words);
        self.findings.push(Finding { count: workers.len(), ..finding.expecting(right) });
        shift
    }

    /// With 11 threads one checks all the columns, and one all the rows. Both have the whole grid's
    /// bounds, so the line's own word, its id or its result must tell which this is.
    fn kind_for_whole_grid(&self, claim: &Claim) -> Option<usize> {
        let first_of = |kind: RegionKind| kind as usize * self.truth.shape.size();
        let evidence = |kind: &RegionKind| {
            let mut summary = self.claims.summary.iter().filter(|line| line.kind == *kind);
            (
                claim.line.name.as_ref().is_some_and(|name| name.kind == *kind),
                summary.any(|line| !claim.id.is_none() && line.claim.id.matches(&claim.id)),
                self.truth.region(self.truth.decider(first_of(*kind))) == Some(claim.valid),
            )
        };
        let kinds = [RegionKind::Row, RegionKind::Column].into_iter();
        let free = kinds
            .filter(|&kind| self.plan == Plan::Textbook && self.workers[first_of(kind)].is_none());
        free.max_by_key(evidence).map(first_of)
    }

    pub(super) fn judge_workers(&mut self) {
        for position in 0..self.workers.len() {
            if let Some(claim) = self.workers[position].clone() {
                self.judge(position, &claim, Truth::worker_line);
            }
        }
        let unusual =
            (0..self.workers.len()).filter_map(|at| Some((at, self.workers[at].as_ref()?)));
        let unusual = unusual.filter(|(_, claim)| !claim.line.is_exact);
        if let Some((position, claim)) = unusual.min_by_key(|(_, claim)| claim.line.number) {
            let message = "The workers' lines were understood, but the assignment has the bare id, then \
                           TRow:, BRow:, LCol: and RCol:, then \"valid!\" or \"invalid!\".";
            let message = format!("{message} This one is {}.", claim.line.quoted());
            let finding =
                Finding::new(Spelling, Mistake::WorkerWording, Some(claim.line.number), message);
            self.findings.push(finding.expecting(self.truth.worker_line(position)));
        }
    }

    pub(super) fn worker_lines(&self) -> Vec<usize> {
        self.workers.iter().flatten().map(|claim| claim.line.number).collect()
    }

    pub(super) fn missing_workers(&self) -> Vec<usize> {
        (0..self.workers.len()).filter(|&position| self.workers[position].is_none()).collect()
    }
}

fn less(bounds: Bounds, shift: Bounds) -> Bounds {
    [0, 1, 2, 3].map(|side| bounds[side].saturating_sub(shift[side]))
}
