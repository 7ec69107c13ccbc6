//! Sorts the lines of a run into the parts of a report: the workers, the summary and the verdict.

mod bounded;
mod claim;
mod groups;
mod named;

pub use claim::{Claim, Named};

use crate::course::output::{Bounds, Form, Line, bounds_of};
use crate::{Region, RegionKind, Shape};
use bounded::workers_of;
use groups::{
    drop_slips, groups_of, is_more_of, numbers_of, outline_above_summary, outline_of_workers,
    workers_among,
};

#[derive(Default)]
pub struct Claims<'a> {
    pub workers: Vec<(Bounds, Claim<'a>)>,
    pub summary: Vec<Named<'a>>,
    /// Totals and remarks beyond the report. They are not needed, but must be true.
    pub extras: Vec<Named<'a>>,
    pub verdicts: Vec<Claim<'a>>,
}

impl<'a> Claims<'a> {
    pub fn of(lines: &'a [Line<'a>], shape: Shape) -> Self {
        let regions: Vec<Region> = shape.regions().collect();
        let mut claims = Self { workers: workers_of(lines, &regions), ..Self::default() };
        let (mut named, bare) = named::named_in(lines, &claims.workers);
        claims.take_named_workers(&mut named, lines, shape);

        // The summary is made of what the workers leave.
        if let Some((_, last)) =
            claims.workers.last().filter(|_| claims.workers.len() < regions.len())
        {
            drop_slips(&mut named, last.line, shape.size());
        }
        let mut kinds = RegionKind::ALL.map(|kind| groups_of(&named, kind, shape.size(), false));
        let is_free =
            |kind: &RegionKind| kinds[*kind as usize].iter().flatten().count() < shape.size();
        let free = RegionKind::ALL.into_iter().filter(is_free).collect();
        for block in named::summary_among(bare, free, lines, &claims.workers, &regions) {
            kinds[block[0].kind as usize].insert(0, block);
        }
        for groups in kinds {
            let mut groups = groups.into_iter();
            let mut summary = groups.next().unwrap_or_default();
            let (surplus, groups): (Vec<_>, Vec<_>) =
                groups.partition(|group| is_more_of(&summary, group));
            summary.extend(surplus.into_iter().flatten());
            summary.sort_by_key(|line| line.claim.line.number);
            claims.summary.extend(summary);
            // A few numbers do not show what they count from, so such lines are left alone.
            let is_clear = |group: &Vec<Named>| match group[0].index {
                Some(_) => group.len() == shape.size(),
                None => {
                    group.len() == 1
                        && group[0].claim.id.is_none()
                        && numbers_of(&group[0]).is_empty()
                }
            };
            claims.extras.extend(
                groups
                    .into_iter()
                    .filter(is_clear)
                    .flatten()
                    .filter(|line| !line.claim.line.has_tail),
            );
        }
        claims.verdicts = claims.verdicts_in(lines);
        claims
    }

    /// Workers may name their regions as the summary does. Moves their lines out of `named`.
    fn take_named_workers(&mut self, named: &mut Vec<Named<'a>>, lines: &[Line], shape: Shape) {
        let size = shape.size();
        if self.workers.len() >= RegionKind::ALL.len() * size {
            return;
        }
        let lacks_bounds = |kind: &RegionKind| {
            let mut own = shape.regions().filter(|region| region.kind == *kind);
            !own.any(|region| self.workers.iter().any(|(bounds, _)| *bounds == bounds_of(&region)))
        };
        let kinds = RegionKind::ALL.into_iter().filter(lacks_bounds);
        let kinds = Vec::from_iter(kinds.map(|kind| groups_of(named, kind, size, true)));
        let by_place = self.workers.is_empty().then(|| outline_above_summary(named, lines, size));
        let outline =
            by_place.flatten().or_else(|| kinds.iter().find_map(|it| outline_of_workers(it)));
        for mut groups in kinds {
            let Some(at) = workers_among(&groups, outline.as_deref()) else { continue };
            for Named { kind, index, claim } in groups.swap_remove(at) {
                let region = index.filter(|&index| index < size);
                let region = region.map(|index| Region::new(shape, kind, index));
                named.retain(|other| other.claim.line.number != claim.line.number);
                self.workers.push((region.as_ref().map_or([-1; 4], bounds_of), claim));
            }
        }
        self.workers.sort_by_key(|(_, claim)| claim.line.number);
    }

    /// The numbers of the lines that have a part, in order.
    pub fn used_lines(&self) -> Vec<usize> {
        let workers = self.workers.iter().map(|(_, claim)| claim);
        let named = self.summary.iter().chain(&self.extras).map(|line| &line.claim);
        let mut used: Vec<usize> =
            workers.chain(named).chain(&self.verdicts).map(|claim| claim.line.number).collect();
        used.sort_unstable();
        used
    }

    /// The lines that are worded as the verdict; failing those, the clearest of those that could be.
    fn verdicts_in(&self, lines: &'a [Line<'a>]) -> Vec<Claim<'a>> {
        let all = || lines.iter().filter_map(Claim::of);
        let line_of = |claim: &Claim| claim.line.number;
        let workers = self.workers.iter().map(|(_, claim)| line_of(claim));
        let summary = self.summary.iter().map(|line| line_of(&line.claim));
        let is_exact = |claim: &Claim| claim.line.form == Form::Verdict && claim.line.is_exact;
        let mut verdicts: Vec<Claim> = all().filter(is_exact).collect();
        if let Some(last) = verdicts.last().map(line_of) {
            // Above the report, such a line is a title, unless it is the only one.
            let start = workers.chain(summary).min().unwrap_or(0).min(last);
            verdicts.retain(|claim| line_of(claim) >= start);
            return verdicts;
        }
        let (end, last_worker) = (summary.max().or(workers.clone().min()), workers.max());
        let could_be = |claim: &Claim| {
            let is_below = end.is_none_or(|end| line_of(claim) > end);
            is_below
                && (claim.line.form == Form::Verdict
                    || (end.is_some() && is_bare_verdict(claim.line)))
        };
        let clarity = |claim: &Claim| (!claim.line.is_vague, claim.line.form == Form::Verdict);
        let best = all().filter(could_be).map(|claim| clarity(&claim)).max();
        let is_above_summary = |claim: &Claim| {
            claim.line.form == Form::Verdict
                && claim.id.is_none()
                && last_worker.is_some_and(|last| line_of(claim) > last)
        };
        match best {
            Some(best) => all().filter(|claim| could_be(claim) && clarity(claim) == best).collect(),
            None => all().filter(is_above_summary).collect(),
        }
    }
}

/// Such as "Result: valid", but not "All threads joined OK" or a shell's prompt.
fn is_bare_verdict(line: &Line) -> bool {
    const LABELS: [&str; 6] = ["overall", "final", "result", "verdict", "status", "outcome"];
    let words = line.text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_label = |word: &&str| LABELS.iter().any(|label| word.eq_ignore_ascii_case(label));
    let is_short = words.clone().count() <= 2 || words.filter(|word| !is_label(word)).count() == 1;
    line.form == Form::Other
        && line.id.is_none()
        && !line.has_tail
        && !line.text.contains('@')
        && (is_short || !line.is_vague)
}
