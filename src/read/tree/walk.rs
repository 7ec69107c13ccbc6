//! The one walk over JSON, XML and array literals. It works from the leaves up: a list of cells is
//! a row, and a list of rows is a grid.

use super::node::{Content, Node};
use super::part::{self, MAX_SCRAPS, Part, Rank, TOO_MANY_SCRAPS, Value};
use super::{said, siblings};
use crate::read::cells::kind::Kind;
use crate::read::cells::row::{Cell, Row, Separator, Stroke, commonest, row_count_error};
use crate::read::cells::token::Token;
use crate::read::cells::{clues, flat, symbols};
use crate::read::entry::{BAD_LINE, Entry, Reading, STRAY_WORDS};
use crate::read::notes::{Findings, Quirk};
use crate::read::scan::Scan;
use crate::read::signs::may_be_variant;
use crate::read::text::{Place, lines, offset_within};
use crate::read::variants::{self, Said, Sort, Spots};
use crate::{Grid, Shape};
use std::borrow::Cow;

pub const MAX_DEPTH: usize = 32;

struct Walk<'a> {
    text: &'a str,
    reading: Reading,
    findings: &'a mut Findings,
    /// The last offset that was reached, and its place.
    at: (usize, Place),
    /// In a program, what stands beside a puzzle is code, and not a puzzle that was lost.
    is_code: bool,
    /// Whether a 9×9 with a character for each cell has been met.
    has_classic: bool,
    /// For `siblings::account`.
    lost: usize,
    /// Whether the lines beside the outermost parts are accounted for as in loose text.
    is_among_lines: bool,
    /// The outermost parts, with the rows of a table as one. A program's blocks are no such parts,
    /// since they have other lines too: the parts inside them are.
    spans: Vec<Span>,
}

pub struct Span {
    pub rank: Option<Rank>,
    pub first: usize,
    pub last: usize,
}

/// The grids of the best rank under some nodes, in order, and the lines of all else that is there.
pub fn find<'a>(
    scan: &mut Scan,
    nodes: impl Iterator<Item = Node<'a>> + 'a,
    quirk: Quirk,
    is_code: bool,
) -> Option<(Vec<Entry>, Vec<Span>, Rank)> {
    let mut walk = Walk {
        text: scan.text,
        reading: scan.reading,
        findings: scan.findings,
        at: (0, Place::start_of(1)),
        is_code,
        has_classic: false,
        lost: 0,
        is_among_lines: quirk == Quirk::Literal,
        spans: Vec::new(),
    };
    let root = walk.visit(Node::bare(Content::Parts(Box::new(nodes))), 0);
    let (best, mut spans, mut entries) = (root.rank()?, walk.spans, Vec::new());
    // What is left of a puzzle is owned up to beside whole ones.
    spans
        .iter_mut()
        .filter(|span| span.rank == Some(Rank::Fragment))
        .for_each(|span| span.rank = Some(best));
    for (rank, entry) in root.grids {
        if rank == best || rank == Rank::Fragment {
            scan.findings.add(quirk, entry.line);
            if entry.is_stray() {
                scan.findings.add(Quirk::Text, entry.line);
            }
            entries.push(entry);
        } else if rank == Rank::Solution {
            scan.findings.add(Quirk::Beside, entry.line);
            let cause = "its key calls it a solution, but of which puzzle is not clear. It was not checked.";
            entries.push(Entry::refusal(entry.line, STRAY_WORDS, cause));
        } else if rank > Rank::Scrap {
            scan.findings.add(Quirk::Beside, entry.line);
            spans.push(Span { rank: Some(rank), first: entry.line, last: entry.line });
        }
    }
    entries.sort_by_key(|entry| entry.line);
    Some((entries, spans, best))
}

impl Walk<'_> {
    fn visit<'a>(&mut self, Node { key, source, content }: Node<'a>, depth: usize) -> Part<'a> {
        let (passed, place) = self.at;
        if let Some(at) = offset_within(self.text, source).filter(|&at| at > passed) {
            self.at = (at, place.after(&self.text[passed..at]));
        }
        let Place { line, column } = self.at.1;
        let said = match &content {
            Content::Text(text) => Said::of(key, text, true),
            _ => Said::of(key, source, false),
        };
        let is_whole = said.as_ref().is_some_and(|said| said.is_whole());
        let is_rule =
            said.is_some() && matches!(content, Content::Parts(_)) && source.starts_with('[');
        let (value, grids) = (Value::Other, Vec::new());
        let mut part = Part { key, source, line, value, grids, is_block: false, said };
        if is_whole || self.variants(&content, &mut part) {
            return part;
        }
        match content {
            Content::Aside => {}
            Content::Cut => {
                let cause = "its brackets do not match, so a part of it is lost.";
                part.grids.push((Rank::Puzzle, Entry::refusal(line, BAD_LINE, cause)));
            }
            Content::Text(Cow::Borrowed(text)) if !text.contains('\n') => {
                self.text(text, &mut part)
            }
            Content::Text(text) => {
                let line = |(_, line)| Node::bare(Content::Text(Cow::Borrowed(line)));
                let mut lines = self.parts(&mut lines(&text, 1).map(line), depth);
                self.settle(&mut lines, key);
                part.grids = lines.into_iter().flat_map(|line| line.grids).collect();
            }
            Content::Parts(_) if depth > MAX_DEPTH => {
                part.refuse(&format!("brackets are nested more than {MAX_DEPTH} deep."), column);
            }
            Content::Parts(mut nodes) => {
                let (place, boxless) = (self.at.1, self.reading.boxless);
                self.reading.boxless = Said::prime_size(source).or(boxless);
                let mut parts = self.parts(&mut nodes, depth + 1);
                self.reading.boxless = boxless;
                let marks = ["note", "candidate", "pencil", "possib"];
                parts.retain(|part| !part.mentions(&marks) || !matches!(part.value, Value::Row(_)));
                let is_bare = depth > 0 && parts.iter().all(|part| part.grids.is_empty());
                match is_bare.then(|| part::joined(&mut parts, source, place)).flatten() {
                    Some(value) => {
                        part.value = value;
                        parts.into_iter().for_each(|inner| Said::join(&mut part.said, inner.said));
                    }
                    None => {
                        part.is_block = self.is_code && !is_bare;
                        self.find_grids(&mut parts, key, depth == 0 || part.is_block);
                        let said = said::apply(&mut parts, self.reading.skip_unknown);
                        Said::join(&mut part.said, said);
                        part.grids = parts.into_iter().flat_map(|part| part.grids).collect();
                    }
                }
            }
        }
        // A few thermometers may look like the rows of a small grid.
        if is_rule {
            part.value = Value::Other;
            part.grids.retain(|(_, entry)| {
                entry.grid.as_ref().is_ok_and(|grid| grid.size() > 5 || grid.is_variant())
            });
        }
        part
    }

    /// Takes an object or a text that is in a format for variants, and says whether it was.
    fn variants(&mut self, content: &Content, part: &mut Part) -> bool {
        let (line, reading) = (part.line, self.reading);
        let mut spots = Vec::new();
        match content {
            Content::Parts(_) => spots.extend(variants::object(part.source, line, reading)),
            Content::Text(text) if is_unusual(text) && may_be_variant(text) => {
                let mut all = Spots::new(text, line, reading);
                spots.extend(std::iter::from_fn(|| all.next(self.findings)));
                // The lines of a string are not those of the file.
                spots.iter_mut().for_each(|spot| (spot.line, spot.last_line) = (line, line));
            }
            _ => {}
        }
        if !spots.iter().any(|spot| matches!(spot.sort, Sort::Variant | Sort::Object)) {
            return false;
        }
        part.grids.extend(
            spots.into_iter().map(|spot| (Rank::Puzzle, spot.entry(reading, self.findings))),
        );
        true
    }

    /// Visits the items of a list. Too many scraps are an error, unless the list has nothing else.
    fn parts<'a>(
        &mut self,
        nodes: &mut dyn Iterator<Item = Node<'a>>,
        depth: usize,
    ) -> Vec<Part<'a>> {
        let (mut parts, mut scraps, mut first_lost) = (Vec::new(), 0, None);
        for node in nodes {
            let part = self.visit(node.with_key_as_puzzle(), depth);
            if part.is_scrap() && scraps >= MAX_SCRAPS + (parts.len() - scraps) {
                first_lost.get_or_insert((part, self.at.1.column));
            } else {
                scraps += usize::from(part.is_scrap());
                parts.push(part);
            }
        }
        if let Some((mut part, column)) = first_lost.filter(|_| scraps < parts.len()) {
            part.refuse(TOO_MANY_SCRAPS, column);
            parts.push(part);
        }
        parts
    }

    fn text<'a>(&mut self, text: &'a str, part: &mut Part<'a>) {
        let (cell, mut place) = (Cell::new(text, Stroke::None), self.at.1);
        let is_quoted = text.len() != part.source.len() || part.key == "value";
        place = place.after(&part.source[..offset_within(part.source, text).unwrap_or(0)]);
        let mut rows = if text.len() > flat::LONG { flat::rows(text, place) } else { Vec::new() };
        rows.retain(|row| row.cells.len() > flat::LONG);
        if let Some(size) = rows.first().map(Row::likely_size) {
            let rank = if rows[0].count_above(size) < 3 { Rank::Puzzle } else { Rank::Doubtful };
            let size = self.intended_size(&rows[0]);
            part.grids.push((rank, flat::entry(&rows, size, self.reading, self.findings)));
        } else if is_quoted
            && text.len() == 9
            && text.contains(' ')
            && text.bytes().all(|c| b" 123456789".contains(&c))
        {
            let cells = (0..9).map(|at| Cell::new(&text[at..=at], Stroke::None)).collect();
            part.value = Value::Row(Row { text, place, cells, separator: Separator::Nothing });
        } else if is_quoted && text.len() > 3 && matches!(cell.token, Token::Junk | Token::Digits) {
            let row = Row::split(text, place);
            match Kind::of(&row) {
                Kind::Text | Kind::Rule | Kind::Wordy => {}
                Kind::Dashes if row.cells.len() > flat::LONG => {}
                _ => part.value = Value::Row(row),
            }
        } else if cell.token.is_cell() || cell.is_empty() {
            part.value = Value::Cell(cell);
        }
    }

    /// Finds the grids among a node's parts.
    fn find_grids(&mut self, parts: &mut [Part], key: &str, is_outer: bool) {
        let last_line =
            |part: &Part| Place::start_of(part.line).after(part.source.trim_ascii_end()).line;
        let last_lines: Vec<usize> = parts.iter().filter(|_| is_outer).map(last_line).collect();
        self.settle(parts, key);
        if !self.reading.sets_box() {
            siblings::reshape(parts);
        }
        if self.is_code {
            // A solution keeps its lines when it joins its puzzle.
            self.add_spans(parts, &last_lines);
            siblings::pair(parts);
        } else {
            siblings::pair(parts);
            if is_outer && self.is_among_lines {
                siblings::trust(parts);
            } else {
                siblings::account(parts, &mut self.lost);
            }
            self.add_spans(parts, &last_lines);
        }
    }

    fn add_spans(&mut self, parts: &[Part], last_lines: &[usize]) {
        let mut table: Option<usize> = None;
        for (part, &last) in parts.iter().zip(last_lines).filter(|(part, _)| !part.is_block) {
            // The rows of a table have no source left, and the first has its grid.
            match (part.source.is_empty(), part.grids.is_empty(), table) {
                (true, true, Some(table)) => self.spans[table].last = last,
                (is_row, ..) => {
                    table = is_row.then_some(self.spans.len()).or(table);
                    self.spans.push(Span { rank: part.rank(), first: part.line, last });
                }
            }
        }
    }

    /// Turns the rows and clues among some parts into grids.
    fn settle(&mut self, parts: &mut [Part], key: &str) {
        let mut rows = Vec::new();
        for (index, part) in parts.iter_mut().enumerate() {
            match std::mem::replace(&mut part.value, Value::Other) {
                Value::Row(row) if row.cells.len() > flat::LONG => part.grids.push(self.flat(row)),
                Value::Row(row) => rows.push((index, row)),
                // With no value at all, the values have a name that is not known.
                Value::Clues(all) if all.iter().all(|clue| clue.value == 0) => {}
                Value::Clues(all) => {
                    part.grids.push((Rank::Doubtful, clues::entry(&all, None, self.reading)))
                }
                value => part.value = value,
            }
        }
        let size = commonest(&mut rows.iter().map(|(_, row)| row.cells.len()));
        let is_fragment = self.is_code
            && size >= 6
            && rows.len() > 1
            && rows.iter().any(|(_, row)| row.count_above(0) > 0)
            && rows.iter().all(|(_, row)| could_be_row(row, size));
        let is_table = is_table(&rows, size);
        if !is_table && !is_fragment {
            return rows
                .into_iter()
                .for_each(|(index, row)| parts[index].grids.push(self.flat(row)));
        }
        let (indexes, rows): (Vec<usize>, Vec<Row>) = rows.into_iter().unzip();
        let is_among =
            |key: &str, names: [&str; 3]| names.iter().any(|name| key.eq_ignore_ascii_case(name));
        let are_boxes = is_among(key, ["boxes", "blocks", "regions"])
            || is_among(parts[indexes[0]].stem(), ["box", "block", "region"]);
        if are_boxes {
            self.findings.add(Quirk::ByBoxes, rows[0].place.line);
        }
        let height = if rows.len().is_multiple_of(size) { size } else { rows.len() };
        for (rows, indexes) in rows.chunks(height).zip(indexes.chunks(height)) {
            let (line, last_line) = (rows[0].place.line, rows[rows.len() - 1].place.line);
            let grid = match rows.iter().find(|row| row.cells.len() != size) {
                Some(row) => Err(row.count_error(row.cells.len(), size)),
                None if height != size => Err(row_count_error(line, last_line, height, size)),
                None => (self.reading.shape(size)).and_then(|shape| {
                    let values = symbols::values(rows, size, self.findings)?;
                    Grid::new(shape, if are_boxes { from_boxes(&values, shape) } else { values })
                }),
            };
            // The other rows are not lost items.
            indexes.iter().for_each(|&index| parts[index].source = "");
            let is_sure = grid.is_ok() || size > 6 || !self.is_code;
            let rank = match (is_table, is_sure) {
                (false, _) => Rank::Fragment,
                (_, false) => Rank::Doubtful,
                _ => Rank::Puzzle,
            };
            parts[indexes[0]].grids.push((rank, Entry::new(line, last_line, grid)));
        }
    }

    /// A string that was a 9×9 may be cut to just the length of a smaller grid.
    fn intended_size(&mut self, row: &Row) -> usize {
        let (size, is_string) = (row.likely_size(), row.separator == Separator::Nothing);
        self.has_classic |= is_string && row.cells.len() == 81;
        let is_cut = size < 9 && (row.count_above(size) > 0 || (size == 8 && self.has_classic));
        if is_string && is_cut { 9 } else { size }
    }

    fn flat(&mut self, row: Row) -> (Rank, Entry) {
        let (size, last_line) = (row.likely_size(), row.place.after(row.text).line);
        let is_whole = row.whole_size().is_some();
        let is_long_string = row.separator == Separator::Nothing && row.cells.len() > 22;
        let rank = match row.count_above(size) {
            0 if self.is_code && is_long_string && !is_whole && row.cells.len() <= flat::LONG => {
                Rank::Fragment
            }
            _ if row.used() == 0 || !(is_whole || row.cells.len() > flat::LONG) => Rank::Scrap,
            0 => Rank::Puzzle,
            _ => Rank::Doubtful,
        };
        let size = self.intended_size(&row);
        (rank, Entry { last_line, ..flat::entry(&[row], size, self.reading, self.findings) })
    }
}

/// Whether a text is more than a cell, a row of digits or a 9×9, of which a file may have millions.
fn is_unusual(text: &str) -> bool {
    text.len() > 81 || (text.len() > 8 && text.contains(char::is_alphabetic))
}

/// Whether lists, mostly of this length, are the rows of grids and not a puzzle or a scrap each.
fn is_table(rows: &[(usize, Row)], size: usize) -> bool {
    let puzzles = rows.iter().filter(|(_, row)| row.fitting_size().is_some()).count();
    let is_square = rows.len() == size || rows.len() + 1 == size;
    size >= 4 && (is_square || (rows.len() * 2 > size && puzzles * 2 <= rows.len()))
}

/// Whether it has this many cells, no value twice, and is not just the values in order.
fn could_be_row(row: &Row, size: usize) -> bool {
    let values =
        || row.cells.iter().filter_map(|cell| cell.token.number()).filter(|&value| value > 0);
    let is_once = |value| value <= size && values().filter(|&other| other == value).count() == 1;
    row.cells.len() == size && Kind::of(row) == Kind::Cells && values().all(is_once)
}

/// Row by row, the values that were listed box by box.
fn from_boxes(values: &[u8], shape: Shape) -> Vec<u8> {
    let boxes = shape.regions().skip(2 * shape.size());
    let mut cells = vec![0; values.len()];
    boxes
        .flat_map(|region| region.cells(shape.size()))
        .zip(values)
        .for_each(|(cell, &value)| cells[cell] = value);
    cells
}
