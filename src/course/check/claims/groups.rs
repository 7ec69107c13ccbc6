//! Tells the summary from the other lines that name a kind of region.

use super::claim::Named;
use crate::course::output::{Id, outline_of};

/// Parts the lines of one kind by their build. The group that is most like a summary comes first.
pub fn groups_of(mut lines: Vec<Named>, size: usize) -> Vec<Vec<Named>> {
    if lines.iter().filter(|line| !line.claim.line.is_vague).count() >= size {
        lines.retain(|line| !line.claim.line.is_vague);
    }
    let build =
        |line: &Named| (numbers_of(line).len(), line.claim.id.is_none(), line.claim.line.is_exact);
    let mut groups: Vec<Vec<Named>> = Vec::new();
    let is_one_set = lines.len() <= size && lines.iter().all(|line| numbers_of(line).is_empty());
    // With 11 threads, a worker's line about all the rows comes before the summary's.
    if let [one, other] = &lines[..]
        && !one.claim.id.is_none()
        && one.claim.id.matches(&other.claim.id)
    {
        return lines.into_iter().rev().map(|line| vec![line]).collect();
    }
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

/// Which group is the workers'. Where the summary lacks this kind, only the `outline` of their lines
/// for another kind tells.
pub fn workers_among(groups: &[Vec<Named>], outline: Option<&str>) -> Option<usize> {
    let has_outline = |group: &Vec<Named>| {
        is_numbered(group) && outline == Some(&outline_of(&group[0].claim.line.text))
    };
    workers_beside_summary(groups).or_else(|| groups.iter().position(has_outline))
}

/// The outline of the workers' lines, if it sets them apart from the summary's.
pub fn outline_of_workers(groups: &[Vec<Named>]) -> Option<String> {
    let at = workers_beside_summary(groups)?;
    let [own, other] = [at, 1 - at].map(|at| outline_of(&groups[at][0].claim.line.text));
    (own != other).then_some(own)
}

/// The earlier of the two largest groups. It is the larger where the summary has lost a line to one
/// that runs on.
fn workers_beside_summary(groups: &[Vec<Named>]) -> Option<usize> {
    let [larger, smaller, ..] = groups else { return None };
    let is_later = smaller[0].claim.line.number > larger[0].claim.line.number;
    let is_summary = is_later && smaller.len() > 1 && !smaller[0].claim.id.is_none();
    (is_numbered(smaller) || (is_numbered(larger) && is_summary)).then_some(usize::from(!is_later))
}

fn is_numbered(group: &[Named]) -> bool {
    group.iter().all(|line| line.index.is_some())
}

/// Whether a few lines are built as the summary's are, ids and all, and so are lines too many.
pub fn is_more_of(summary: &[Named], group: &[Named]) -> bool {
    let build = |line: &Named| {
        let name = line.claim.line.name.as_ref().map(|name| (name.words.clone(), name.is_plural));
        (name, line.claim.id.word_count())
    };
    let (first, other) = (&summary[0], &group[0]);
    group.len() < summary.len()
        && !other.claim.id.is_none()
        && other.claim.line.number > first.claim.line.number
        && build(first) == build(other)
}

pub fn numbers_of<'a>(line: &Named<'a>) -> &'a [i64] {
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
