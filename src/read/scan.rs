//! One pass through a text. A layout takes the lines of its grids, and this accounts for the rest.

use super::cells::kind::rule;
use super::cells::row::Stroke;
use super::entry::{Entry, Found, Reading, STRAY_WORDS};
use super::gaps::{Sort, Titles};
use super::header::Header;
use super::notes::{Findings, Quirk};
use super::text::{first_line, folded, lines};
use std::ops::ControlFlow;

pub type Sink<'a> = &'a mut dyn FnMut(Found) -> ControlFlow<()>;

pub struct Scan<'a> {
    pub text: &'a str,
    pub reading: Reading,
    pub findings: &'a mut Findings,
    pub header: Header,
    pub titles: Titles,
    /// Whether the lines around the grids are a program's.
    pub is_code: bool,
    pub each: Sink<'a>,
    /// The text that has not been taken or skipped, and the number of its first line.
    rest: (&'a str, usize),
    /// What stands among the rows of a grid waits for the grid, to keep the order of the lines.
    held: Option<Vec<Found>>,
    flow: ControlFlow<()>,
}

impl<'a> Scan<'a> {
    pub fn new(
        text: &'a str,
        reading: Reading,
        findings: &'a mut Findings,
        each: Sink<'a>,
    ) -> Self {
        let (header, flow) = (Header::default(), ControlFlow::Continue(()));
        let (titles, rest) = (Titles::Several, (text, 1));
        Self {
            text,
            reading,
            findings,
            header,
            titles,
            is_code: false,
            each,
            rest,
            held: None,
            flow,
        }
    }

    /// The lines that `take` would pass on its way to this one.
    pub fn lines_before(&self, line: usize) -> impl Iterator<Item = (usize, &'a str)> + use<'a> {
        lines(self.rest.0, self.rest.1).take_while(move |&(number, _)| number < line)
    }

    /// Takes a line for a grid. Returns the heaviest rule among the lines before it.
    pub fn take(&mut self, line: usize) -> Stroke {
        let (mut heaviest, mut before) = (Stroke::None, Sort::Puzzle);
        self.header.lone = None;
        while self.rest.1 < line && !self.rest.0.is_empty() && self.flow.is_continue() {
            let ((text, rest), number) = (first_line(self.rest.0), self.rest.1);
            self.rest = (rest, number + 1);
            let after =
                if self.rest.1 == line { Sort::Puzzle } else { Sort::of(first_line(rest).0) };
            let below = self.lines_before(line).map(|(_, text)| text);
            let sort =
                if self.is_code { Sort::in_code(text, before, below) } else { Sort::of(text) };
            let skips = self.titles.skips([before, sort, after], !self.findings.has_rows);
            if self.is_code && sort == Sort::Junk {
                self.findings.add(Quirk::UnreadCells, number);
            } else {
                self.header.note(text, sort, number, self.findings);
            }
            heaviest = heaviest.max(rule(text));
            let is_frame = rule(text) != Stroke::None
                && (self.held.is_some() || folded(text).any(|c| b"+|".contains(&c)));
            if !skips {
                let mut stray = sort.stray(text, number);
                if let (true, Err(error)) = (sort == Sort::Number || self.is_code, &mut stray.grid)
                {
                    error.code = STRAY_WORDS;
                }
                self.report(Found::Entry(stray));
            } else if sort != Sort::Empty && !is_frame {
                self.report(Found::Skipped(number));
            }
            // A title that follows an empty line may have several lines.
            before = if skips && before == Sort::Empty { before } else { sort };
        }
        self.rest = (first_line(self.rest.0).1, self.rest.1 + 1);
        self.held.get_or_insert_default();
        heaviest
    }

    /// Ends the grid whose lines were taken.
    pub fn emit(&mut self, entry: Entry) -> ControlFlow<()> {
        self.findings.has_rows = true;
        self.held.get_or_insert_default().insert(0, Found::Entry(entry));
        self.release()
    }

    /// Ends a stretch of taken lines, and reports what stood among them.
    pub fn release(&mut self) -> ControlFlow<()> {
        self.held.take().into_iter().flatten().for_each(|found| self.report(found));
        self.flow
    }

    /// Accounts for the lines after the last grid.
    pub fn finish(&mut self) -> ControlFlow<()> {
        self.rest.0 = self.rest.0.trim_ascii_end();
        self.take(usize::MAX);
        self.release()
    }

    pub fn report(&mut self, found: Found) {
        match &mut self.held {
            Some(held) => held.push(found),
            None if self.flow.is_continue() => self.flow = (self.each)(found),
            None => {}
        }
    }
}
