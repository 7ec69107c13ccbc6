//! The lines that give a region by its kind: in the line, in a heading above it, or in a word that
//! only the report's structure explains.

use super::claim::{Claim, Named};
use crate::course::output::{Bounds, Form, Line, Name, bounds_of};
use crate::{Region, RegionKind};
use std::collections::HashMap;

/// The lines with a kind, and those with a result and no region.
pub fn named_in<'a>(
    lines: &'a [Line<'a>],
    workers: &[(Bounds, Claim)],
) -> (Vec<Named<'a>>, Vec<Claim<'a>>) {
    let is_worker = |line: &Line| {
        workers.binary_search_by_key(&line.number, |(_, claim)| claim.line.number).is_ok()
    };
    let (mut named, mut bare, mut heading) = (Vec::new(), Vec::new(), None);
    for line in lines {
        // A heading such as "Checking row 3" is for one line.
        let above = heading.take_if(|name: &mut &Name| !name.numbers.is_empty()).or(heading);
        if is_worker(line) || line.form == Form::Mixed {
            continue;
        }
        let is_bare = line.form == Form::Other || (line.form == Form::Verdict && !line.is_exact);
        match (Claim::of(line), line.name.as_ref().or(above).map(|name| name.kind)) {
            (None, _) if line.text.contains(char::is_alphabetic) => {
                heading = line.name.as_ref().filter(|_| line.id.is_none())
            }
            (Some(claim), Some(kind)) if line.name.is_some() || (is_bare && !line.id.is_none()) => {
                named.push(Named { kind, index: None, claim });
            }
            (Some(claim), _) if is_bare => bare.push(claim),
            _ => {}
        }
    }
    (named, bare)
}

/// The summary's lines for the `free` kinds, out of the lines that name none.
pub fn summary_among<'a>(
    bare: Vec<Claim<'a>>,
    mut free: Vec<RegionKind>,
    lines: &[Line],
    workers: &[(Bounds, Claim)],
    regions: &[Region],
) -> Vec<Vec<Named<'a>>> {
    // The summary is the last of the blocks. Workers may have printed others.
    let mut blocks = blocks_of(bare, lines, regions.len() / 3);
    let last = blocks.split_off(blocks.len().saturating_sub(free.len()));
    let with_kind = |block: Vec<Claim<'a>>| {
        let by_ids = kind_by_ids(&block, workers, regions).filter(|kind| free.contains(kind));
        let kind = by_ids.or(free.first().copied().filter(|_| is_in_order(&block)))?;
        free.retain(|other| *other != kind);
        Some(block.into_iter().map(|claim| Named { kind, index: None, claim }).collect())
    };
    last.into_iter().filter_map(with_kind).collect()
}

/// Sets of `size` lines with one label, in the order of their first lines.
fn blocks_of<'a>(bare: Vec<Claim<'a>>, lines: &[Line], size: usize) -> Vec<Vec<Claim<'a>>> {
    let mut labels: HashMap<(String, bool), Vec<Claim>> = HashMap::new();
    for claim in bare {
        labels.entry((label_of(claim.line), claim.id.is_none())).or_default().push(claim);
    }
    let last = lines.iter().rfind(|line| line.result.is_some()).map(|line| line.number);
    let mut blocks = Vec::new();
    for mut alike in labels.into_values() {
        // A line that is printed twice moves no other.
        let is_repeat =
            |one: &Claim, other: &Claim| !one.id.is_none() && one.line.text == other.line.text;
        if alike.chunk_by(is_repeat).count() == RegionKind::ALL.len() * size {
            alike.dedup_by(|one, other| is_repeat(one, other));
        }
        // One line more may be the verdict.
        let may_conclude = alike.last().map(|claim| claim.line.number) == last;
        let surplus = (alike.len() % size).saturating_sub(usize::from(may_conclude));
        // Above a whole summary, the surplus is the workers'. Where lines are missing instead, those
        // after them have moved up into the wrong block.
        if surplus == 0 || alike.len() > RegionKind::ALL.len() * size {
            blocks.extend(alike[surplus..].chunks_exact(size).map(<[Claim]>::to_vec));
        }
    }
    blocks.sort_by_key(|block| block[0].line.number);
    blocks
}

/// The words before a line's last number or id, or else before its colon.
fn label_of(line: &Line) -> String {
    let is_digit = |c: char| c.is_ascii_digit();
    let end =
        line.text.rfind(is_digit).map(|at| at + 1).or(line.text.find([':', '：'])).unwrap_or(0);
    let words = line.text[..end].split(|c: char| !c.is_alphanumeric());
    let letters = |word: &str| {
        if word.contains(is_digit) { word.replace(|c: char| c.is_ascii(), "") } else { word.into() }
    };
    words.map(letters).collect()
}

/// Lines that are numbered, but not in order, are in the order that threads finished.
fn is_in_order(block: &[Claim]) -> bool {
    let number = |claim: &Claim| {
        let words = claim.line.text.split_whitespace();
        let own = words
            .clone()
            .zip(words.skip(1))
            .filter(|(before, _)| before.ends_with(char::is_alphabetic));
        own.filter_map(|(_, word)| word.trim_end_matches([':', ',']).parse::<u8>().ok()).last()
    };
    block.iter().filter_map(number).is_sorted()
}

/// The one kind whose workers have these ids.
fn kind_by_ids(
    block: &[Claim],
    workers: &[(Bounds, Claim)],
    regions: &[Region],
) -> Option<RegionKind> {
    let has_all = |kind: &RegionKind| {
        let of_kind = |bounds| regions.iter().any(|at| at.kind == *kind && bounds_of(at) == bounds);
        block.iter().all(|claim| {
            workers.iter().any(|(bounds, worker)| worker.id.matches(&claim.id) && of_kind(*bounds))
        })
    };
    let mut kinds = RegionKind::ALL.into_iter().filter(has_all);
    kinds.next().filter(|_| kinds.next().is_none())
}
