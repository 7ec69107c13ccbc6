//! Learns a program's own words for valid and invalid, from the regions that it says them of.

use super::Run;
use super::line::Line;
use super::places::bounds_of;
use crate::validate::holds_each_value_once;
use crate::{Region, RegionKind};
use std::collections::BTreeMap;

/// Gives a result to the lines that end in such a word. Nothing is learnt unless the runs have both
/// valid and invalid regions, and one word for each: with one word alone, it could mean either.
pub fn learn_results(runs: &mut [Run]) {
    let all = || runs.iter().flat_map(|run| &run.lines);
    // Where no line has bounds, the workers may name their regions by kind and number.
    let has_bounds = all().any(|line| line.bounds().is_some());
    let is_worker =
        |line: &&Line| if has_bounds { line.bounds().is_some() } else { numbered(line).is_some() };
    if all().filter(is_worker).all(|line| line.result.is_some()) {
        return;
    }
    let from_zero = i64::from(all().filter_map(numbered).any(|(_, number)| number == 0));
    let is_of = |line: &Line, region: &Region| match line.bounds() {
        Some(bounds) => bounds == bounds_of(region),
        None => numbered(line) == Some((region.kind, region.number as i64 - from_zero)),
    };
    // For each ending: how many invalid and valid regions it is said of, and what it is known to mean.
    let mut uses: BTreeMap<String, ([usize; 2], Option<bool>)> = BTreeMap::new();
    for run in runs.iter() {
        let Some(grid) = run.grid() else { continue };
        for line in run.lines.iter().filter(is_worker) {
            let region = grid.shape().regions().find(|region| is_of(line, region));
            if let (Some(region), Some(ending)) = (region, ending_of(line)) {
                let (counts, _) = uses.entry(ending).or_insert(([0; 2], line.result));
                counts[usize::from(holds_each_value_once(grid, region))] += 1;
            }
        }
    }
    let uses = Vec::from_iter(uses);
    let [one, other] = &uses[..] else { return };
    // Even a wrong validator calls valid regions valid.
    let (valid, invalid) = if one.1.0[1] > other.1.0[1] { (one, other) } else { (other, one) };
    let is_clear = invalid.1.0[1] == 0 && valid.1.0[1] > 0;
    // A word that holds the other is its negation.
    let contradicts =
        valid.1.1 == Some(false) || invalid.1.1 == Some(true) || valid.0.contains(&invalid.0);
    if !is_clear || contradicts {
        return;
    }
    for line in runs.iter_mut().flat_map(|run| &mut run.lines).filter(|line| line.result.is_none())
    {
        let Some(ending) = ending_of(line) else { continue };
        let mut meanings = [(&invalid.0, false), (&valid.0, true)].into_iter();
        line.result = meanings.find(|(word, _)| ending.ends_with(*word)).map(|(_, valid)| valid);
    }
}

fn numbered(line: &Line) -> Option<(RegionKind, i64)> {
    let name = line.name.as_ref()?;
    let [number] = name.numbers[..] else { return None };
    Some((name.kind, number))
}

/// The words after a line's last digit.
fn ending_of(line: &Line) -> Option<String> {
    let ending = line.text.rsplit(|c: char| c.is_ascii_digit()).next()?;
    let ending = ending.trim_matches(|c: char| !c.is_alphabetic());
    (!ending.is_empty()).then(|| ending.to_lowercase())
}
