//! Sorts the lines of a run into the parts of a report: the workers, the summary and the verdict.

mod bounded;
mod claim;
mod groups;
mod named;

pub use claim::{Claim, Named};

use crate::course::output::{Bounds, Form, Line, bounds_of};
use crate::{Region, RegionKind, Shape};
use bounded::workers_of;
use groups::{groups_of, numbers_of};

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
        let named = named::named_in(lines, &claims.workers, &regions);
        for kind in RegionKind::ALL {
            let is_of_kind = |bounds: &Bounds| {
                regions.iter().any(|at| at.kind == kind && bounds_of(at) == *bounds)
            };
            let has_bounds = claims.workers.len() >= regions.len()
                || claims.workers.iter().any(|(bounds, _)| is_of_kind(bounds));
            let of_kind = named.iter().filter(|line| line.kind == kind).cloned().collect();
            let mut groups = groups_of(of_kind, shape.size());
            // Workers may name their regions as the summary does.
            if !has_bounds && groups.len() > 1 && groups[1].iter().all(|line| line.index.is_some())
            {
                let first =
                    usize::from(groups[1][0].claim.line.number < groups[0][0].claim.line.number);
                for Named { index, claim, .. } in groups.remove(first) {
                    let region = index.filter(|&index| index < shape.size());
                    let region = region.map(|index| Region::new(shape, kind, index));
                    claims.workers.push((region.as_ref().map_or([-1; 4], bounds_of), claim));
                }
            }
            let mut groups = groups.into_iter();
            claims.summary.extend(groups.next().unwrap_or_default());
            // A few numbers do not show what they count from, so such lines are left alone.
            let is_clear = |group: &Vec<Named>| match group[0].index {
                Some(_) => group.len() == shape.size(),
                None => {
                    group.len() == 1
                        && group[0].claim.id.is_none()
                        && numbers_of(&group[0]).is_empty()
                }
            };
            claims.extras.extend(groups.filter(is_clear).flatten());
        }
        claims.workers.sort_by_key(|(_, claim)| claim.line.number);
        claims.verdicts = claims.verdicts_in(lines);
        claims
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

    /// The lines that are worded as the verdict; failing those, the last that could be one.
    fn verdicts_in(&self, lines: &'a [Line<'a>]) -> Vec<Claim<'a>> {
        let all = || lines.iter().filter_map(Claim::of);
        let exact = |claim: &Claim| claim.line.form == Form::Verdict && claim.line.is_exact;
        let verdicts: Vec<Claim> = all().filter(exact).collect();
        if !verdicts.is_empty() {
            return verdicts;
        }
        // Above the report, such a line is a title.
        let summary_end = self.summary.iter().map(|line| line.claim.line.number).max();
        let start = summary_end.or(self.workers.first().map(|(_, claim)| claim.line.number));
        let could_be = |claim: &Claim| {
            start.is_none_or(|start| claim.line.number > start)
                && (claim.line.form == Form::Verdict
                    || (claim.line.form == Form::Other && claim.id.is_none() && start.is_some()))
        };
        let clarity = |claim: &Claim| (!claim.line.is_vague, claim.line.form == Form::Verdict);
        all().filter(could_be).max_by_key(clarity).into_iter().collect()
    }
}
