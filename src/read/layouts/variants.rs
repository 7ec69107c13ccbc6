//! Texts with variants: a link, a string or a block for each, with any classic grids among them.

use crate::read::cells::flat::has_puzzle;
use crate::read::entry::Reading;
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
    let spans: Vec<_> =
        Spots::survey(scan.text, scan.reading).map(|spot| (spot.line, spot.last_line)).collect();
    if spans.len() > 1 {
        scan.titles = Titles::among(scan.text, &mut spans.into_iter());
    }
    let (mut spots, mut next) = (Spots::new(scan.text, 1, scan.reading), 1);
    while let Some(spot) = spots.next(scan.findings) {
        (spot.line.max(next)..=spot.last_line).for_each(|line| _ = scan.take(line));
        next = spot.last_line + 1;
        let entry = spot.entry(scan.reading, scan.findings);
        scan.emit(entry)?;
    }
    scan.finish()
}
