//! Texts with variants: a link, a string or a block for each, with any classic grids among them.

use crate::read::cells::flat::has_puzzle;
use crate::read::entry::{Entry, Reading};
use crate::read::gaps::{self, Titles};
use crate::read::scan::Scan;
use crate::read::text::{head, lines};
use crate::read::variants::{Sort, Spots};
use std::ops::ControlFlow;

/// Whether a text has a variant that no tree holds, or short links and nothing else.
pub fn is_mine(text: &str, reading: Reading) -> bool {
    let mut found = Vec::new();
    for spot in Spots::survey(text, reading) {
        if spot.sort == Sort::Variant {
            return true;
        }
        found.push((spot.sort, spot.line));
    }
    let has = |sort| found.iter().any(|spot| spot.0 == sort);
    let has_cells = |(number, line): (usize, &str)| {
        let is_link = || found.contains(&(Sort::ShortLink, number));
        (gaps::Sort::of(line) == gaps::Sort::Junk || has_puzzle(line)) && !is_link()
    };
    let are_links =
        || has(Sort::ShortLink) && !has(Sort::Classic) && !lines(head(text), 1).any(has_cells);
    !has(Sort::OtherObject) && (has(Sort::Object) || are_links())
}

pub fn read(scan: &mut Scan) -> ControlFlow<()> {
    let survey = Spots::survey(scan.text, scan.reading);
    let first =
        Vec::from_iter(survey.map(|spot| ((spot.line, spot.last_line), spot.second.is_some())));
    if first.len() > 1 {
        scan.titles = Titles::among(scan.text, &mut first.iter().map(|spot| spot.0));
    }
    let is_paired = first.iter().filter(|spot| spot.1).count() * 2 >= first.len();
    let (mut spots, mut next) = (Spots::new(scan.text, 1, scan.reading), 1);
    while let Some(spot) = spots.next(scan.findings) {
        (spot.line.max(next)..=spot.last_line).for_each(|line| _ = scan.take(line));
        next = spot.last_line + 1;
        let is_lone = spot.sort == Sort::Classic && spot.second.is_none();
        let mut entry = spot.entry(scan.reading, scan.findings);
        // What is left of a line that lost its variant must not pass for a classic grid.
        if is_paired && is_lone && entry.grid.as_ref().is_ok_and(|grid| !grid.cells().contains(&0))
        {
            let refusal = Entry::refusal(
                entry.line,
                "bad-cell",
                "found a solution, but no puzzle beside it.",
            );
            entry.grid = refusal.grid;
        }
        scan.emit(entry)?;
    }
    scan.finish()
}
