//! Checks the workers' lines.

use super::Check;
use super::claims::Claim;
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
                self.findings.push(Finding::new(BadBounds, Mistake::BadBounds, line, message));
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
            self.findings.retain(|finding| finding.mistake != Mistake::SharedArgument);
            self.judge_repeats(shift);
        }
    }

    fn judge_repeats(&mut self, shift: Bounds) {
        for (bounds, claim) in &self.claims.workers {
            if let Some(position) = self.position_of(less(*bounds, shift))
                && self.workers[position].as_ref().is_some_and(|first| first.valid != claim.valid)
            {
                self.judge(position, claim, self.truth.worker_line(position));
            }
        }
    }

    fn position_of(&self, bounds: Bounds) -> Option<usize> {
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
                self.judge(position, &claim, self.truth.worker_line(position));
            }
        }
        let unusual =
            (0..self.workers.len()).filter_map(|at| Some((at, self.workers[at].as_ref()?)));
        let unusual = unusual.filter(|(_, claim)| !claim.line.is_exact);
        if let Some((position, claim)) = unusual.min_by_key(|(_, claim)| claim.line.number) {
            let message = "The workers' lines were understood, but the assignment has the bare id, then \
                           TRow:, BRow:, LCol: and RCol:, then \"valid!\" or \"invalid!\".";
            let finding =
                Finding::new(Spelling, Mistake::WorkerWording, Some(claim.line.number), message);
            self.findings.push(finding.expecting(self.truth.worker_line(position)));
        }
    }

    pub(super) fn missing_workers(&self) -> Vec<usize> {
        (0..self.workers.len()).filter(|&position| self.workers[position].is_none()).collect()
    }

    /// The lines in which threads got in each other's way. A tear always leaves a line with too much.
    pub(super) fn torn_lines(&self) -> Vec<&'a Line<'a>> {
        let lines = self.run.lines.iter();
        let mixed = lines.clone().filter(|line| line.form == Form::Mixed).count();
        // One line with everything in it only lacks its line ends.
        if !self.missing_workers().is_empty() && mixed > usize::from(self.claims.workers.is_empty())
        {
            return lines
                .filter(|line| line.form == Form::Mixed || self.is_broken_worker(line))
                .collect();
        }
        let workers = || self.claims.workers.iter().map(|(_, claim)| claim);
        let has_lost_id = workers().any(|claim| claim.id.is_none());
        let has_two = |claim: &&Claim| has_lost_id && claim.id.long_words().count() > 1;
        workers().filter(has_two).map(|claim| claim.line).collect()
    }

    /// Whether it is most of a worker's line, and not a debug line that names a bound or two.
    fn is_broken_worker(&self, line: &Line) -> bool {
        match line.form {
            Form::Piece => line.result.is_some() || line.text.matches([':', '=']).count() >= 3,
            Form::Bounds { bounds, is_labelled } if line.result.is_none() => {
                self.position_of(bounds).map_or(is_labelled, |at| self.workers[at].is_none())
            }
            _ => false,
        }
    }

    /// The lines that stand for missing workers, but were not understood.
    pub(super) fn unread_workers(&self) -> Vec<&'a Line<'a>> {
        let lines = self.run.lines.iter();
        // A program that prints the bounds twice does so for the regions that it has reported too.
        let is_debug = |line: &Line| {
            let position = line.bounds().and_then(|bounds| self.position_of(bounds));
            line.result.is_none() && position.is_some_and(|at| self.workers[at].is_some())
        };
        let prints_twice = lines.clone().any(is_debug);
        let is_unread = |line: &&Line| {
            line.form == Form::Mixed
                || (self.is_broken_worker(line) && !(prints_twice && line.result.is_none()))
        };
        lines.filter(is_unread).collect()
    }
}

fn less(bounds: Bounds, shift: Bounds) -> Bounds {
    [0, 1, 2, 3].map(|side| bounds[side].saturating_sub(shift[side]))
}
