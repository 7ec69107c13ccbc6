//! Reports the grids that the walk finds in a tree, and accounts for the other lines.

mod node;
mod part;
mod said;
mod siblings;
mod walk;

pub use node::{Content, Node};
pub use walk::MAX_DEPTH;

use super::entry::Found;
use super::gaps::Titles;
use super::notes::Quirk;
use super::scan::Scan;
use walk::{Span, find};

/// Reports the grids of a document, and says whether there were any.
pub fn read<'a>(scan: &mut Scan, nodes: impl Iterator<Item = Node<'a>> + 'a, quirk: Quirk) -> bool {
    let Some((entries, spans, best)) = find(scan, nodes, quirk, false) else { return false };
    let skipped = spans.iter().filter(|span| span.rank != Some(best)).map(|span| span.first);
    let mut found: Vec<_> =
        entries.into_iter().map(|entry| (entry.line, Found::Entry(entry))).collect();
    found.extend(skipped.map(|line| (line, Found::Skipped(line))));
    found.sort_by_key(|found| found.0);
    found.dedup_by(|next, kept| next.0 == kept.0 && matches!(next.1, Found::Skipped(_)));
    found.into_iter().for_each(|(_, found)| scan.report(found));
    true
}

/// Reports the grids of literals, and accounts for the lines around them.
pub fn read_among_lines<'a>(
    scan: &mut Scan,
    nodes: impl Iterator<Item = Node<'a>> + 'a,
    is_code: bool,
) {
    let Some((entries, mut spans, best)) = find(scan, nodes, Quirk::Literal, is_code) else {
        return;
    };
    spans.retain(|span| span.rank >= Some(best));
    spans.sort_by_key(|span| span.first);
    let is_alone = entries.len() == 1;
    scan.is_code = is_code;
    if !is_code && !is_alone {
        scan.titles =
            Titles::among(scan.text, &mut spans.iter().map(|span| (span.first, span.last)));
    }
    let (mut entries, mut next) = (entries.into_iter().peekable(), 1);
    for Span { first, last, .. } in spans {
        (first.max(next)..=last).for_each(|line| _ = scan.take(line));
        next = last + 1;
        while let Some(entry) = entries.next_if(|entry| entry.line <= last) {
            let _ = scan.emit(entry);
        }
        let _ = scan.release();
    }
    entries.for_each(|entry| _ = scan.emit(entry));
    let _ = scan.finish();
}
