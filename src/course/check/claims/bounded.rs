//! The lines that give a region by its bounds.

use super::claim::Claim;
use crate::Region;
use crate::course::output::{Bounds, Form, Line, bounds_of, outline_of, usual_outline};

/// The lines with bounds. Debug lines have numbers and "ok" too, so beside clear lines those count
/// only for a region that has no other.
pub fn workers_of<'a>(lines: &'a [Line<'a>], regions: &[Region]) -> Vec<(Bounds, Claim<'a>)> {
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

    // With a number too many, it is not known which four are the bounds.
    let all = Vec::from_iter(workers.iter().map(|(bounds, _)| *bounds));
    let is_sure = |(bounds, claim): &(Bounds, Claim)| {
        is_labelled(claim.line)
            || (is_region(*bounds) && all.iter().filter(|it| *it == bounds).count() == 1)
    };
    if !workers.iter().all(is_sure) {
        let numbers = |outline: &str| outline.matches("<number>").count();
        let usual = usual_outline(workers.iter().map(|(_, claim)| claim.line)).unwrap_or_default();
        workers
            .retain(|it| is_sure(it) || numbers(&outline_of(&it.1.line.text)) <= numbers(&usual));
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
