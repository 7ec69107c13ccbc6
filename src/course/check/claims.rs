//! Sorts the lines of a run into the parts of a report: the workers, the summary and the verdict.

use crate::course::output::{Bounds, Form, Id, Line, bounds_of};
use crate::{Region, RegionKind, Shape};

/// What a line says of one region, or of the puzzle.
#[derive(Clone)]
pub struct Claim<'a> {
    pub line: &'a Line<'a>,
    pub id: Id,
    pub valid: bool,
    /// Whether it is about all the regions of a kind at once.
    pub is_total: bool,
}

impl<'a> Claim<'a> {
    fn of(line: &'a Line<'a>) -> Option<Self> {
        Some(Self { line, id: line.id.clone(), valid: line.result?, is_total: false })
    }
}

/// A claim about a region that is given by its kind.
#[derive(Clone)]
pub struct Named<'a> {
    pub kind: RegionKind,
    /// From 0, if the line numbers it.
    pub index: Option<usize>,
    pub claim: Claim<'a>,
}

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
        let named = claims.named(lines, &regions);
        let has_bounds = !claims.workers.is_empty();
        for kind in RegionKind::ALL {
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

    /// The lines with a result and a kind of region: in the line, in a heading above it, or as the
    /// report's structure shows.
    fn named(&self, lines: &'a [Line<'a>], regions: &[Region]) -> Vec<Named<'a>> {
        let is_worker = |line: &Line| {
            self.workers.binary_search_by_key(&line.number, |(_, claim)| claim.line.number).is_ok()
        };
        let (mut named, mut blocks) = (Vec::new(), Vec::<(String, Vec<Claim>)>::new());
        let mut heading = None;
        for line in lines {
            let kind = line.name.as_ref().map(|name| name.kind);
            let is_bare =
                line.form == Form::Other || (line.form == Form::Verdict && !line.is_exact);
            match (Claim::of(line), kind.or(heading)) {
                (None, _) if line.text.contains(char::is_alphabetic) => {
                    heading = kind.filter(|_| line.id.is_none());
                }
                (Some(claim), Some(kind))
                    if !is_worker(line)
                        && (line.name.is_some() || (is_bare && !line.id.is_none())) =>
                {
                    named.push(Named { kind, index: None, claim });
                }
                (Some(claim), _) if is_bare => {
                    let label = label_of(line);
                    match blocks.last_mut().filter(|block| block.0 == label) {
                        Some(block) => block.1.push(claim),
                        None => blocks.push((label, vec![claim])),
                    }
                }
                _ => {}
            }
        }
        let size = regions.len() / 3;
        let whole = blocks.iter().filter(|block| block.1.len() >= size);
        for block in whole.flat_map(|block| block.1.chunks_exact(size)) {
            let is_free =
                |kind: &RegionKind| named.iter().filter(|line| line.kind == *kind).count() < size;
            let mut kinds = self.kind_by_ids(block, regions).into_iter().chain(RegionKind::ALL);
            if let Some(kind) = kinds.find(is_free) {
                named.extend(block.iter().map(|claim| Named {
                    kind,
                    index: None,
                    claim: claim.clone(),
                }));
            }
        }
        named
    }

    /// The one kind whose workers have these ids.
    fn kind_by_ids(&self, block: &[Claim], regions: &[Region]) -> Option<RegionKind> {
        let has_all = |kind: &RegionKind| {
            let of_kind =
                |bounds| regions.iter().any(|at| at.kind == *kind && bounds_of(at) == bounds);
            block.iter().all(|claim| {
                self.workers
                    .iter()
                    .any(|(bounds, worker)| worker.id.matches(&claim.id) && of_kind(*bounds))
            })
        };
        let mut kinds = RegionKind::ALL.into_iter().filter(has_all);
        kinds.next().filter(|_| kinds.next().is_none())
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

/// A line's first word, unless that is its id.
fn label_of(line: &Line) -> String {
    let first = line.text.split(|c: char| !c.is_alphanumeric()).find(|word| !word.is_empty());
    let is_label = |word: &&str| !word.contains(|c: char| c.is_ascii_digit()) && !line.id.is_none();
    let label = first.filter(is_label).or(line.text.split_once(':').map(|(label, _)| label));
    label.unwrap_or_default().trim_matches(|c: char| !c.is_alphabetic()).to_owned()
}

/// The lines with bounds. Debug lines have numbers and "ok" too, so beside clear lines those count
/// only for a region that has no other.
fn workers_of<'a>(lines: &'a [Line<'a>], regions: &[Region]) -> Vec<(Bounds, Claim<'a>)> {
    let all = lines.iter().filter_map(|line| Some((line.bounds()?, Claim::of(line)?)));
    let mut workers: Vec<_> = all.collect();
    let is_labelled = |line: &Line| matches!(line.form, Form::Bounds { is_labelled: true, .. });
    let is_region = |bounds: Bounds| regions.iter().any(|region| bounds_of(region) == bounds);

    // A tuple may be two corners, counted from 0 or from 1.
    let as_corners = |[top, left, bottom, right]: Bounds| [top, bottom, left, right];
    let fitting = |order: &dyn Fn(Bounds) -> Bounds| {
        let loose = workers.iter().filter(|(_, claim)| !is_labelled(claim.line));
        let fits = |bounds: &Bounds| is_region(*bounds) || is_region(bounds.map(|bound| bound - 1));
        loose.map(|(bounds, _)| order(*bounds)).filter(fits).count()
    };
    if fitting(&as_corners) > fitting(&|bounds| bounds) {
        let loose = workers.iter_mut().filter(|(_, claim)| !is_labelled(claim.line));
        loose.for_each(|(bounds, _)| *bounds = as_corners(*bounds));
    }

    // The summary may give bounds too, but then it has the kind as well.
    let clarity =
        |claim: &Claim| (!claim.line.is_vague, is_labelled(claim.line), claim.line.name.is_none());
    let best = workers.iter().map(|(_, claim)| clarity(claim)).max();
    let clear = workers.iter().filter(|(_, claim)| Some(clarity(claim)) == best);
    let mut reported: Vec<Bounds> = clear.map(|(bounds, _)| *bounds).collect();
    workers.retain(|(bounds, claim)| {
        let is_clear = Some(clarity(claim)) == best;
        let is_needed = !is_clear && is_region(*bounds) && !reported.contains(bounds);
        reported.extend(is_needed.then_some(*bounds));
        is_clear || is_needed
    });
    // Numbers that are never a region's, in lines that name one, are its values or a cell.
    let is_remark = |(bounds, claim): &(Bounds, Claim)| {
        !is_labelled(claim.line) && claim.line.name.is_some() && !is_region(*bounds)
    };
    if workers.len() < regions.len() && workers.iter().all(is_remark) {
        Vec::new()
    } else {
        workers
    }
}

/// Parts the lines of one kind by their build. The group that is most like a summary comes first.
fn groups_of(mut lines: Vec<Named>, size: usize) -> Vec<Vec<Named>> {
    if lines.iter().filter(|line| !line.claim.line.is_vague).count() >= size {
        lines.retain(|line| !line.claim.line.is_vague);
    }
    let build =
        |line: &Named| (numbers_of(line).len(), line.claim.id.is_none(), line.claim.line.is_exact);
    let mut groups: Vec<Vec<Named>> = Vec::new();
    let is_one_set = lines.len() <= size && lines.iter().all(|line| numbers_of(line).is_empty());
    for line in lines {
        // A group that is whole takes no more.
        let takes = |group: &&mut Vec<Named>| {
            let has_id_alike = group[0].claim.id.is_none() == line.claim.id.is_none();
            group.len() < size && (build(&group[0]) == build(&line) || (is_one_set && has_id_alike))
        };
        match groups.iter_mut().rfind(takes) {
            Some(group) => group.push(line),
            None => groups.push(vec![line]),
        }
    }
    groups.iter_mut().for_each(|group| number(group, size));
    groups.sort_by_key(|group| {
        (group.len(), group[0].claim.line.is_exact, group[0].claim.line.number)
    });
    groups.reverse();
    groups
}

fn numbers_of<'a>(line: &Named<'a>) -> &'a [i64] {
    line.claim.line.name.as_ref().map_or(&[], |name| &name.numbers)
}

/// Gives each line of a group its index. Numbers may count from 0 or 1, run on from the kind before,
/// or be a subgrid's coordinates: in a whole group, their order tells.
fn number(group: &mut [Named], size: usize) {
    let mut distinct: Vec<&[i64]> = group.iter().map(numbers_of).collect();
    distinct.sort_unstable();
    distinct.dedup();
    let (&[lowest, ..], &[highest, ..]) = (distinct[0], distinct[distinct.len() - 1]) else {
        return;
    };
    let are_ids = distinct[0].len() == 1 && highest > size as i64 && group[0].claim.id.is_none();
    for line in group {
        let numbers = numbers_of(line);
        match numbers {
            [id] if are_ids => line.claim.id = Id::of_number(*id),
            _ if distinct.len() == size => line.index = distinct.binary_search(&numbers).ok(),
            [number] => line.index = usize::try_from(number - i64::from(lowest > 0)).ok(),
            _ => {}
        }
    }
}
