//! The lines that give a region by its kind: in the line, in a heading above it, or in a word that
//! only the report's structure explains.

use super::claim::{Claim, Named};
use crate::course::output::{Bounds, Form, Line, bounds_of};
use crate::{Region, RegionKind};

pub fn named_in<'a>(
    lines: &'a [Line<'a>],
    workers: &[(Bounds, Claim)],
    regions: &[Region],
) -> Vec<Named<'a>> {
    let is_worker = |line: &Line| {
        workers.binary_search_by_key(&line.number, |(_, claim)| claim.line.number).is_ok()
    };
    let (mut named, mut bare, mut heading) = (Vec::new(), Vec::new(), None);
    for line in lines.iter().filter(|line| !is_worker(line) && line.form != Form::Mixed) {
        let kind = line.name.as_ref().map(|name| name.kind);
        let is_bare = line.form == Form::Other || (line.form == Form::Verdict && !line.is_exact);
        match (Claim::of(line), kind.or(heading)) {
            (None, _) if line.text.contains(char::is_alphabetic) => {
                heading = kind.filter(|_| line.id.is_none())
            }
            (Some(claim), Some(kind)) if line.name.is_some() || (is_bare && !line.id.is_none()) => {
                named.push(Named { kind, index: None, claim });
            }
            (Some(claim), _) if is_bare => bare.push(claim),
            _ => {}
        }
    }

    let size = regions.len() / 3;
    let free = |named: &[Named]| {
        let is_free =
            |kind: &RegionKind| named.iter().filter(|line| line.kind == *kind).count() < size;
        Vec::from_iter(RegionKind::ALL.into_iter().filter(is_free))
    };
    // The summary is the last of the blocks. Workers may have printed others.
    let blocks = blocks_of(bare, size);
    for block in &blocks[blocks.len().saturating_sub(free(&named).len())..] {
        let free = free(&named);
        let by_ids = kind_by_ids(block, workers, regions).filter(|kind| free.contains(kind));
        if let Some(kind) = by_ids.or(free.first().copied().filter(|_| is_in_order(block))) {
            named.extend(block.iter().map(|claim| Named {
                kind,
                index: None,
                claim: claim.clone(),
            }));
        }
    }
    named
}

/// Sets of `size` lines with one label, in the order of their first lines.
fn blocks_of(lines: Vec<Claim>, size: usize) -> Vec<Vec<Claim>> {
    let mut blocks: Vec<(String, Vec<Claim>)> = Vec::new();
    for claim in lines {
        let label = label_of(claim.line);
        match blocks.iter_mut().find(|(known, block)| *known == label && block.len() < size) {
            Some((_, block)) => block.push(claim),
            None => blocks.push((label, vec![claim])),
        }
    }
    // Where lines of one label are missing, those after them have moved up into the wrong block.
    let has_moved = |label: &String| {
        let count: usize =
            blocks.iter().filter(|(its, _)| its == label).map(|(_, it)| it.len()).sum();
        // One line more may be the verdict.
        count < RegionKind::ALL.len() * size && count % size > 1
    };
    let whole = blocks.iter().filter(|(label, block)| block.len() == size && !has_moved(label));
    whole.map(|(_, block)| block.clone()).collect()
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
