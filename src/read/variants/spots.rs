//! Goes through a text, and finds its puzzles in every format for variants.

use super::draft::{Draft, placed};
use super::object::{self, MAX_JSON};
use super::spot::{Puzzle, Sort, Spot};
use super::{iss, iss_parts, jigsaw, killer, link, solo};
use crate::read::cells::flat::{self, has_puzzle};
use crate::read::entry::{Entry, Reading};
use crate::read::notes::{Findings, Quirk};
use crate::read::signs::may_be_variant_of;
use crate::read::source::READS_TREES;
use crate::read::text::{Place, first_line, is_comment, lines, offset, start, trim};
use crate::{Error, Grid};
use std::collections::VecDeque;
use std::ops::Range;

const MAX_ON_A_LINE: usize = 100;

/// A puzzle, and where it is in the text that was searched.
type Placed = (Range<usize>, Spot);
type Finder = fn(&str, &mut Findings) -> Option<(Range<usize>, Result<Draft, Error>)>;

/// Each looks at the first line of a text.
const FINDERS: [Finder; 6] = [
    |text, findings| link::find(text, findings.remarks()),
    |text, _| iss_link(text),
    |text, _| iss::find(text),
    |text, _| killer::find_numbers(text),
    |text, _| killer::find_short(text),
    |text, _| solo::find(text),
];

pub struct Spots<'a> {
    reading: Reading,
    rest: &'a str,
    /// The number of the first line of the rest.
    line: usize,
    waiting: VecDeque<Spot>,
    /// The last line of the latest paragraph that was tried as one ISS text.
    tried: usize,
}

impl<'a> Spots<'a> {
    pub fn new(text: &'a str, line: usize, reading: Reading) -> Self {
        let last = || Place::start_of(line).after(text.trim_ascii_end()).line;
        let saved = solo::saved(start(text)).map(|draft| Spot::of_draft(line, last(), draft));
        let whole = saved.or_else(|| iss_parts::read(text, line, false));
        let rest = if whole.is_some() { "" } else { text };
        Self { reading, rest, line, waiting: whole.into_iter().collect(), tried: 0 }
    }

    /// Those that start in the first 64 KB of a text, which decide how it is read.
    pub fn survey(text: &'a str, reading: Reading) -> impl Iterator<Item = Spot> {
        let (mut spots, mut findings) = (Self::new(text, 1, reading), Findings::default());
        let last = lines(start(text), 1).count();
        std::iter::from_fn(move || spots.up_to(last, &mut findings))
    }

    pub fn next(&mut self, findings: &mut Findings) -> Option<Spot> {
        self.up_to(usize::MAX, findings)
    }

    fn up_to(&mut self, last: usize, findings: &mut Findings) -> Option<Spot> {
        while self.waiting.is_empty() && !self.rest.is_empty() && self.line <= last {
            let line = first_line(self.rest).0;
            if !trim(line).is_empty() && !is_comment(line) {
                self.waiting = self.here(line, findings).into();
            }
            for _ in self.line..=self.waiting.back().map_or(self.line, |spot| spot.last_line) {
                (self.rest, self.line) = (first_line(self.rest).1, self.line + 1);
            }
        }
        self.waiting.pop_front()
    }

    /// The puzzles that start on this line, which is the first of the rest.
    fn here(&mut self, line: &'a str, findings: &mut Findings) -> Vec<Spot> {
        let (text, number) = (self.rest, self.line);
        if line.len() > MAX_JSON {
            let error = Error::new(
                "too-large",
                format!("A line with a variant may have {MAX_JSON} characters."),
            );
            let has_variant = line.contains("N4Ig") || iss::on_line(start(line)).is_some();
            let sort = if has_variant { Sort::Variant } else { Sort::OtherObject };
            return vec![Spot { sort, ..Spot::of_draft(number, number, Err(error)) }];
        }
        if let Some(spot) = self.paragraph(line) {
            return vec![spot];
        }
        let mut spots =
            self.in_fields(findings, &|text, line, findings| self.json(text, line, findings));
        if spots.is_empty() {
            // A link in a later field only says where the puzzle is from.
            let start_of =
                |finder: Finder| Some((finder(text, &mut Findings::default())?.0.start, finder));
            let is_link =
                trim(line).starts_with("http") && !line.contains("?q=") && line.contains("N4Ig");
            let first = if is_link {
                Some(FINDERS[0])
            } else {
                FINDERS.into_iter().filter_map(start_of).min_by_key(|it| it.0).map(|it| it.1)
            };
            spots = self.in_fields(findings, &|text, line, findings| {
                let (range, draft) = first?(text, findings)?;
                let last_line = Place::start_of(line).after(&text[..range.end]).line;
                Some((range, Spot::of_draft(line, last_line, draft)))
            });
        }
        if spots.is_empty() {
            spots.extend(
                jigsaw::find(text, number, findings).or_else(|| self.no_variant(line, findings)),
            );
        }
        spots
    }

    /// One of several ISS texts, if it has several lines.
    fn paragraph(&mut self, line: &str) -> Option<Spot> {
        iss::on_line(line).filter(|_| self.line > self.tried)?;
        let lines = lines(self.rest, self.line).take_while(|(_, line)| !trim(line).is_empty());
        let (number, last) = lines.last()?;
        self.tried = number;
        iss_parts::read(&self.rest[..offset(self.rest, last) + last.len()], self.line, false)
    }

    /// The puzzles that `find` gives one after another, each with what stands beside it.
    fn in_fields(
        &self,
        findings: &mut Findings,
        find: &dyn Fn(&str, usize, &mut Findings) -> Option<Placed>,
    ) -> Vec<Spot> {
        let (mut spots, mut rest) = (Vec::new(), self.rest);
        let mut next = find(rest, self.line, findings);
        while let Some((range, spot)) = next {
            let before = if spots.is_empty() { &rest[..range.start] } else { "" };
            if spots.len() == MAX_ON_A_LINE {
                let message =
                    format!("A line may have {MAX_ON_A_LINE} puzzles. Give each its own.");
                spots.push(Spot { puzzle: Err(Error::new("too-large", message)), ..spot });
                break;
            }
            rest = &rest[range.end..];
            next = find(rest, spot.last_line, findings);
            let after = next.as_ref().map_or(first_line(rest).0, |next| &rest[..next.0.start]);
            spots.push(spot.beside([before, after], findings));
        }
        spots
    }

    fn json(&self, text: &str, number: usize, findings: &mut Findings) -> Option<Placed> {
        let line = first_line(text).0;
        let at = line.find('{').filter(|&at| text[at + 1..].trim_ascii_start().starts_with('"'))?;
        // In a field of a CSV file, each quote is doubled.
        if line[at..].starts_with("{\"\"") {
            let end = at + line[at..].rfind("}\"")? + 1;
            let spot =
                object::at_start(&line[at..end].replace("\"\"", "\""), number, self.reading).1;
            return Some((at..end, spot?));
        }
        let tried = &mut findings.remarks().unpacked;
        let (length, spot) = (*tried <= link::MAX_TOTAL)
            .then(|| object::at_start(&text[at..], number, self.reading))?;
        // Each line of brackets that never close would be read to the end of the text.
        *tried += if spot.is_none() { 10 * length } else { 0 };
        Some((at..at + length, spot?))
    }

    /// What else may stand in a puzzle's place.
    fn no_variant(&self, line: &str, findings: &mut Findings) -> Option<Spot> {
        let (text, number) = (self.rest, self.line);
        if let Some((count, error)) = jigsaw::leftover(text) {
            return Some(Spot::of_draft(number, number + count - 1, Err(error)));
        }
        let classic = |last_line, grid: Result<Grid, Error>, second| {
            Some(Spot {
                sort: Sort::Classic,
                line: number,
                last_line,
                puzzle: grid.map(Puzzle::Grid),
                second,
            })
        };
        let (range, short) = link::find_short(line).unzip();
        let is_first = range.is_some_and(|range| {
            !line[..range.start].contains([' ', ':']) && !has_puzzle(&line[..range.start])
        });
        let rows = if line.len() < 16_000 {
            flat::rows(line, Place::start_of(number))
        } else {
            Vec::new()
        };
        let size = rows.iter().filter_map(|row| row.fitting_size()).max();
        // A full grid after a short link is its solution.
        let is_puzzle = |size| {
            flat::without_ids(flat::rows(line, Place::start_of(number)), size)
                .iter()
                .any(|row| !row.is_full())
        };
        if let Some(error) = short.filter(|_| is_first && !size.is_some_and(is_puzzle)) {
            return Some(Spot {
                sort: Sort::ShortLink,
                ..Spot::of_draft(number, number, Err(error))
            });
        }
        if let Some(square) = jigsaw::block(text, number).filter(|square| square.has_numbers()) {
            let grid = self
                .reading
                .shape(square.size)
                .and_then(|shape| Grid::new(shape, square.values(findings)?));
            return classic(square.last_line(), grid, None);
        }
        let size = size.or(has_puzzle(line).then_some(9))?;
        let rows = Some(flat::without_ids(rows, size)).filter(|rows| !rows.is_empty())?;
        findings.add(Quirk::OneLine, number);
        let entry = flat::entry(&rows, size, self.reading, findings);
        classic(
            number,
            entry.grid,
            entry.second.map(|second| second.map(|grid| grid.cells().to_vec())),
        )
    }
}

fn iss_link(text: &str) -> Option<(Range<usize>, Result<Draft, Error>)> {
    let (range, query) = iss::in_link(text)?;
    let draft = match iss_parts::read(&query, 1, true).map(|spot| spot.puzzle) {
        Some(Ok(Puzzle::Draft(draft))) => Ok(Draft { format: "ISS link", ..*draft }),
        // Its lines are not those of the file.
        Some(Err(error)) => {
            let cause = error.message.split_once(": ").filter(|_| error.line.is_some());
            Err(Error::new(error.code, cause.map_or(&*error.message, |cause| cause.1)))
        }
        _ => {
            Err(Error::new("bad-link", "The link does not hold one puzzle. Copy all of it again."))
        }
    };
    Some((range, draft))
}

/// The error for the first short link of a text.
pub fn short_link(text: &str) -> Option<Error> {
    lines(start(text), 1).find_map(|(number, line)| Some(placed(link::find_short(line)?.1, number)))
}

/// Refuses a line with a variant in a file whose start had none, where it would pass for a classic
/// grid of this size.
pub fn refuse_late(line: &str, number: usize, size: usize, reading: Reading) -> Option<Entry> {
    let cause = "it has a variant, but the first 64 KB of the file have none. Put the variants \
                 first, or in a file of their own.";
    let is_variant = |spot: Spot| matches!(spot.sort, Sort::Variant | Sort::Object);
    let may_be_one = READS_TREES && may_be_variant_of(line, size..size + 1);
    (may_be_one && Spots::survey(line, reading).any(is_variant))
        .then(|| Entry::refusal(number, "bad-cell", cause))
}
