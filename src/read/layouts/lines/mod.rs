//! Files of one puzzle a line. The start of a file gives its format. After that a line is read with
//! its two neighbours alone, so that any thread can read any piece of the file.

mod format;

pub use format::{LineFormat, MAX_LINE_BYTES};

use crate::read::cells::flat;
use crate::read::cells::row::{Row, Separator, splits_words};
use crate::read::entry::{Entry, Found};
use crate::read::gaps::Sort;
use crate::read::notes::{Findings, Quirk};
use crate::read::scan::Scan;
use crate::read::text::{
    first_line, folded, is_comment, lines, offset, quote, rounded, sizes_in, trim,
};
use crate::read::variants::refuse_late;
use format::{is_heading, rows_of};
use std::ops::ControlFlow;

impl LineFormat {
    /// Whether 81 digits and dots at the start of a line are always a 9×9.
    pub(crate) fn is_classic(&self) -> bool {
        self.size == 9 && !self.reading.strict && self.reading.shape(9).is_ok()
    }

    /// Reads a whole text.
    pub(crate) fn read(&self, scan: &mut Scan) -> ControlFlow<()> {
        let (mut before, mut count) = ("", 0);
        let text = scan.text.trim_end_matches(['\r', '\n']);
        for (number, line) in lines(text, 1) {
            let (start, end) = (offset(text, line), offset(text, line) + line.len());
            let after = first_line(first_line(&text[end..]).1).0;
            let found = self.read_line([before, line, after], start, number, scan.findings);
            if matches!(&found, Some(Found::Entry(entry)) if entry.grid.is_ok()) {
                (scan.findings.has_rows, count) = (true, count + 1);
            } else {
                scan.header.note(line, Sort::of(line), number, scan.findings);
            }
            found.map_or(ControlFlow::Continue(()), &mut scan.each)?;
            before = line;
        }
        if self.size <= 6 && count == self.size * self.size {
            scan.findings.add(Quirk::SmallGrids, 1);
        }
        if let Some((_, line)) =
            scan.header.shape.filter(|(s, _)| self.reading.shape(s.size()) == Ok(*s))
        {
            scan.findings.add(Quirk::ShapeFromHeader, line);
        }
        ControlFlow::Continue(())
    }

    /// Reads the middle of three lines, which starts at this offset. An empty line is nothing.
    pub(crate) fn read_line(
        &self,
        lines: [&str; 3],
        start: usize,
        number: usize,
        findings: &mut Findings,
    ) -> Option<Found> {
        let [before, line, _] = lines;
        let refuse = |code, cause: &str| Some(Found::Entry(Entry::refusal(number, code, cause)));
        if line.len() > MAX_LINE_BYTES {
            return refuse("too-large", "it is far too long to be one puzzle.");
        }
        let (mut rows, size) = self.puzzles(line, number, before);
        if let Some(refusal) = refuse_late(line, number, size, self.reading) {
            return Some(Found::Entry(refusal));
        }
        rows.retain(|row| start >= self.first || !is_heading(row));
        if self.is_solution_first && rows.len() > 1 {
            rows.swap(0, 1);
        }
        let [left, right] = rows.first().map_or([line, ""], Row::sides);
        let is_lost = rows.is_empty() || (rows.len() == 1 && rows[0].is_full());
        if let Some(number) = rounded(if self.is_solution_first { line } else { left })
            .filter(|_| is_lost && !is_comment(line))
        {
            let cause = "a spreadsheet has rounded the puzzle to a number, and its cells are lost. \
                         Import the original with that column as text.";
            return refuse("bad-cell", &format!("found {}: {cause}", quote(number)));
        }
        if rows.is_empty() {
            return self.aside(lines, start, number);
        }
        if self.is_paired
            && is_lost
            && (self.is_solution_first || left.contains([',', ';', '\t', ' ']))
        {
            return refuse("bad-cell", "found a solution, but no puzzle beside it.");
        }
        findings.add(Quirk::OneLine, number);
        if rows[0].separator != Separator::Nothing {
            findings.add(rows[0].separator.into(), number);
        }
        if [left, right].iter().any(|side| !folded(side).all(splits_words)) {
            findings.add(Quirk::Beside, number);
        }
        let entry =
            Entry { is_ordered: self.is_named, ..flat::entry(&rows, size, self.reading, findings) };
        if entry.grid.is_err() && line.contains(char::REPLACEMENT_CHARACTER) {
            let cause = "it has a character that is not UTF-8. Save the whole file as UTF-8.";
            return refuse("bad-cell", cause);
        }
        if self.reading.strict && entry.grid.is_ok() {
            let cause = "a puzzle on one line is not the assignment's format: nine lines of nine \
                         digits, with tabs.";
            return refuse("format-layout", cause);
        }
        Some(Found::Entry(entry))
    }

    /// The puzzles on a line, whole or damaged, and the size that they have or should have.
    fn puzzles<'a>(&self, line: &'a str, number: usize, before: &str) -> (Vec<Row<'a>>, usize) {
        let mut rows = rows_of(line, number);
        let is_accepted = |row: &Row, size: usize| {
            let is_named = before.len() <= MAX_LINE_BYTES
                && is_comment(before)
                && sizes_in(before).any(|sides| sides == (size, size));
            let is_larger = size > self.size && row.count_above(self.size) > 0;
            let is_other = self.is_mixed && size + 1 != self.size;
            is_named || (row.fitting_size().is_some() && (is_other || is_larger))
        };
        let other = || {
            rows.iter()
                .filter_map(|row| row.whole_size().filter(|&size| is_accepted(row, size)))
                .max()
        };
        let is_usual = rows.iter().any(|row| {
            row.whole_size() == Some(self.size) && (self.size > 6 || row.fitting_size().is_some())
        });
        let size = if is_usual { self.size } else { other().unwrap_or(self.size) };
        // A few cells with words around them are a title's numbers.
        let is_all =
            |row: &Row| !matches!(Sort::of(row.text), Sort::Words | Sort::Number | Sort::Failure);
        rows.retain(|row| {
            row.cells.len() * 3 > size * size && (size > 6 || row.cells.len() > 10) || is_all(row)
        });
        (flat::without_ids(rows, size), size)
    }

    fn aside(&self, lines: [&str; 3], start: usize, number: usize) -> Option<Found> {
        let sort = |line: &str| match line.len() {
            ..=MAX_LINE_BYTES if self.puzzles(line, number, "").0.iter().all(is_heading) => {
                Sort::of(line)
            }
            _ => Sort::Puzzle,
        };
        let (mut sorts, line) = (lines.map(sort), lines[1]);
        let is_above = start < self.first;
        if self.names.as_deref() == Some(trim(line))
            || (is_above && rows_of(line, number).iter().any(is_heading))
        {
            sorts[1] = Sort::Comment;
        }
        match sorts[1] {
            Sort::Empty => None,
            _ if self.titles.skips(sorts, is_above) => Some(Found::Skipped(number)),
            sort => Some(Found::Entry(sort.stray(line, number))),
        }
    }
}
