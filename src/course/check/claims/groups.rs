//! Tells the summary from the other lines that name a kind of region.

use super::claim::Named;
use crate::RegionKind;
use crate::course::output::{
    Form, Id, Line, is_heading_or_trace, outline_of, says_something, usual_outline,
};

/// Parts the lines of one kind by their build. The group that is most like a summary comes first.
pub fn groups_of<'a>(
    named: &[Named<'a>],
    kind: RegionKind,
    size: usize,
    has_workers: bool,
) -> Vec<Vec<Named<'a>>> {
    let mut lines = Vec::from_iter(named.iter().filter(|line| line.kind == kind).cloned());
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
    let second_set = has_workers.then(|| start_of_second_set(&lines, size)).flatten();
    for line in lines {
        // A group that is whole takes no more.
        let is_in_second = |line: &Named| Some(line.claim.line.number) >= second_set;
        let takes = |group: &&mut Vec<Named>| {
            let has_id_alike = group[0].claim.id.is_none() == line.claim.id.is_none();
            group.len() < size
                && is_in_second(&group[0]) == is_in_second(&line)
                && (build(&group[0]) == build(&line) || (is_one_set && has_id_alike))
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

/// Where the workers' lines and the summary's are built alike and some are lost, counting does not tell
/// where the summary starts. It is in order, though.
fn start_of_second_set(lines: &[Named], size: usize) -> Option<usize> {
    let numbered = Vec::from_iter(lines.iter().filter(|line| !numbers_of(line).is_empty()));
    let count = numbered.len();
    let outline = |at: usize| outline_of(&numbered[at].claim.line.text);
    // One line more may be a line too many.
    let is_two_sets = count > size + 1 || (count > size && outline(0) != outline(size));
    let step_back =
        numbered.windows(2).rposition(|two| numbers_of(two[0]) >= numbers_of(two[1]))?;
    let start = step_back + 1;
    (is_two_sets && start <= size && count - start <= size)
        .then(|| numbered[start].claim.line.number)
}

/// Takes out the workers' lines that have a slip, so that no summary starts with them. They are built like
/// few others, and stand above the `last` worker's or have its words, with more stuck to them or some lost.
pub fn drop_slips(lines: &mut Vec<Named>, last: &Line, size: usize) {
    let outlines = Vec::from_iter(lines.iter().map(|line| outline_of(&line.claim.line.text)));
    let is_common =
        |outline: &String| 2 * outlines.iter().filter(|it| *it == outline).count() > size;
    let start = outlines.iter().position(is_common).unwrap_or(outlines.len());
    let own = outline_of(&last.text);
    let has_its_words = |outline: &str| {
        outline.starts_with(&own)
            || outline.split(' ').all(|word| own.split(' ').any(|it| it == word))
    };
    let mut outlines = outlines.iter().enumerate();
    lines.retain(|Named { claim, .. }| {
        let (at, outline) = outlines.next().expect("each line has one");
        let is_near = claim.line.number < last.number || (at < start && has_its_words(outline));
        claim.line.is_exact || !is_near || is_common(outline)
    });
}

/// Which group is the workers': the one with the `outline` of their lines, if that is known.
pub fn workers_among(groups: &[Vec<Named>], outline: Option<&str>) -> Option<usize> {
    let is_theirs = |line: &&Named| outline == Some(&outline_of(&line.claim.line.text));
    let numbered = groups.iter().enumerate().filter(|(_, group)| is_numbered(group));
    let counts = numbered.map(|(at, group)| (group.iter().filter(is_theirs).count(), at));
    let most = counts.max().filter(|(count, _)| *count > 0);
    most.map(|(_, at)| at).or_else(|| workers_beside_summary(groups))
}

/// The outline of the workers' lines, if it sets them apart from the summary's.
pub fn outline_of_workers(groups: &[Vec<Named>]) -> Option<String> {
    let at = workers_beside_summary(groups)?;
    let [own, other] =
        [at, 1 - at].map(|at| usual_outline(groups[at].iter().map(|it| it.claim.line)));
    own.filter(|own| Some(own) != other.as_ref())
}

/// One set of numbered lines could be either part, so its place tells. It is the workers' if there are
/// lines for a summary below it, understood or not, and fewer for the workers above it.
pub fn outline_above_summary(named: &[Named], lines: &[Line], size: usize) -> Option<String> {
    let numbered = named.iter().filter(|line| !numbers_of(line).is_empty());
    let outline = usual_outline(numbered.map(|line| line.claim.line))?;
    let is_of_set = |line: &Line| outline_of(&line.text) == outline;
    let (first, last) = (lines.iter().position(is_of_set)?, lines.iter().rposition(is_of_set)?);
    let count = |lines: &[Line]| {
        let could_report = |line: &&Line| {
            line.width() != size && (line.ends > 0 || !is_heading_or_trace(&line.text))
        };
        let could_report =
            lines.iter().filter(|line| says_something(&line.text)).filter(could_report);
        could_report.map(|line| line.ends.max(1)).sum::<usize>()
    };
    // With no join, a summary starts among them.
    let is_bare =
        |line: &&Line| line.form == Form::Other && line.result.is_some() && !line.is_vague;
    let below = lines[first..last].iter().filter(is_bare).count() + count(&lines[last + 1..]);
    (below >= size && below > count(&lines[..first])).then_some(outline)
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
