//! Splits a line into cells, by whatever separates them in that line.

use super::token::{Token, unquote};
use crate::read::notes::Quirk;
use crate::read::text::{
    HEAVY_BAR, Place, fold, folded, offset, offset_within, trim, without_comment,
};
use crate::{Error, Shape};
use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use std::cell::RefCell;

/// More cells than any line of a puzzle has. The rest of a longer line is not kept.
pub const MAX_CELLS: usize = 2 * Shape::MAX_SIZE * Shape::MAX_SIZE + 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Separator {
    Tabs,
    Commas,
    Semicolons,
    /// A bar between every two cells, as in Markdown.
    Bars,
    Spaces,
    /// Each character is a cell.
    Nothing,
}

impl From<Separator> for Quirk {
    fn from(separator: Separator) -> Self {
        [Self::Tabs, Self::Commas, Self::Semicolons, Self::Bars, Self::Spaces, Self::Unseparated]
            [separator as usize]
    }
}

/// A line of a frame. Where every cell is framed, the heavy lines mark the boxes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stroke {
    None,
    Light,
    Heavy,
}

impl Stroke {
    fn of_bar(symbol: u8) -> Self {
        match symbol {
            b'|' => Self::Light,
            HEAVY_BAR => Self::Heavy,
            _ => Self::None,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Cell<'a> {
    /// A part of its row's text.
    pub text: &'a str,
    pub token: Token,
    /// The bar on its left.
    pub bar: Stroke,
}

impl<'a> Cell<'a> {
    pub fn new(text: &'a str, bar: Stroke) -> Self {
        let text = unquote(text);
        Self { text, token: Token::of(text), bar }
    }

    pub fn is_empty(&self) -> bool {
        self.token == Token::Empty
    }

    /// Whether it is the label after `previous`. An index counts on beyond any value of a cell.
    pub fn follows(&self, previous: Self) -> bool {
        let is_next = |number: u32| previous.text.parse() == Ok(number.wrapping_sub(1));
        self.token.follows(previous.token) || self.text.parse().is_ok_and(is_next)
    }

    fn length(&self) -> usize {
        self.text.chars().count()
    }
}

pub struct Row<'a> {
    pub text: &'a str,
    /// Where the text starts.
    pub place: Place,
    pub cells: Vec<Cell<'a>>,
    pub separator: Separator,
}

impl<'a> Row<'a> {
    pub fn split(text: &'a str, place: Place) -> Self {
        let line = without_comment(text);
        // AMPL has the names of the columns between `:` and `:=`.
        let names =
            line.trim_ascii_end().strip_suffix(":=").and_then(|start| start.rsplit(':').next());
        let line = unwrap_lone_field(names.unwrap_or(line));
        let row = |(cells, separator)| Self { text, place, cells, separator };
        fields(line)
            .map(row)
            .filter(|row| !row.is_grouped())
            .unwrap_or_else(|| row(runs_or_words(line)))
    }

    /// Whether its separators stand between groups of cells, or only pad the line.
    fn is_grouped(&self) -> bool {
        let is_group =
            |cell: &Cell| cell.token == Token::Junk && folded(cell.text).any(splits_words);
        let (filled, has_group) = (self.filled(), self.cells.iter().any(is_group));
        let is_barred = self.separator == Separator::Bars;
        let is_frame = is_barred && filled.len() + 2 >= self.cells.len();
        let has_run = filled.iter().any(|cell| cell.length() > if is_frame { 1 } else { 3 });
        (has_group && is_barred)
            || ((has_group || (has_run && are_runs(filled))) && !self.has_inner_empties())
    }

    /// The count of empty fields before the first cell that has text.
    pub fn indent(&self) -> usize {
        self.cells.iter().take_while(|cell| cell.is_empty()).count()
    }

    /// The count of cells up to the last that has text.
    pub fn used(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }

    /// The cells from the first that has text to the last.
    fn filled(&self) -> &[Cell<'a>] {
        self.cells.get(self.indent()..self.used()).unwrap_or_default()
    }

    pub fn has_inner_empties(&self) -> bool {
        self.filled().iter().any(Cell::is_empty)
    }

    /// Where a part of its text is.
    pub fn place_of(&self, part: &str) -> Place {
        self.place.after(&self.text[..offset_within(self.text, part).unwrap_or(0)])
    }

    pub fn count_error(&self, found: usize, expected: usize) -> Error {
        let more = if self.cells.len() >= MAX_CELLS { " or more" } else { "" };
        let cells = if found == 1 { "cell" } else { "cells" };
        let cure = if found < expected { "Write 0 for an empty cell" } else { "Remove the extra" };
        self.place.error(
            "cell-count",
            &format!("found {found}{more} {cells}, expected {expected}. {cure}."),
        )
    }
}

/// No one line is at fault, so the error has none.
pub fn row_count_error(first: usize, last: usize, found: usize, size: usize) -> Error {
    let place =
        if first == last { format!("Line {first}") } else { format!("Lines {first} to {last}") };
    let rows = if found == 1 { "row" } else { "rows" };
    let cure = if found < size {
        "Add what is missing, with 0 for an empty cell"
    } else {
        "Remove the extra, or put an empty line between two grids"
    };
    let message =
        format!("{place}: found {found} {rows} of {size} cells, expected {size} rows. {cure}.");
    Error::new("row-count", message)
}

/// The commonest of some widths, and the largest of those.
pub fn commonest(widths: &mut dyn Iterator<Item = usize>) -> usize {
    let mut counts = [0u32; 256];
    widths.for_each(|width| counts[width.min(255)] += 1);
    (0..256).max_by_key(|&width| (counts[width], counts[width] > 0 || width == 0)).unwrap_or(0)
}

/// A spreadsheet that took a whole row for one field puts it in quotes.
fn unwrap_lone_field(line: &str) -> &str {
    let field = line.trim_end_matches([',', ';', '\t']);
    let inner = field.strip_prefix('"').and_then(|field| field.strip_suffix('"'));
    inner.filter(|inner| inner.len() > 2 && !inner.contains('"')).unwrap_or(line)
}

/// In the order of `Separator`.
const SEPARATORS: [u8; 4] = *b"\t,;|";

thread_local! {
    /// Building a reader takes far longer than splitting a line.
    static READERS: RefCell<[Reader; 4]> = SEPARATORS.map(|separator| ReaderBuilder::new().delimiter(separator).build()).into();
}

/// The length of each field that a separator ends, with that and its quotes.
fn field_lengths(mut symbols: &[u8], which: usize) -> Vec<usize> {
    let separator = SEPARATORS[which];
    if !symbols.contains(&separator) {
        return Vec::new();
    }
    // A lone quote is a slip, and must not swallow the cells after it.
    let quotes = symbols.iter().filter(|&&symbol| symbol == b'"').count();
    if quotes == 0 || quotes % 2 == 1 {
        let fields = symbols.split_inclusive(|&symbol| symbol == separator);
        return fields
            .filter(|field| field.ends_with(&[separator]))
            .map(<[u8]>::len)
            .take(MAX_CELLS)
            .collect();
    }
    let mut unquoted = vec![0; symbols.len()];
    READERS.with_borrow_mut(|readers| {
        readers[which].reset();
        let next = || {
            let (result, length, _) = readers[which].read_field(symbols, &mut unquoted);
            symbols = &symbols[length..];
            (result == ReadFieldResult::Field { record_end: false }).then_some(length)
        };
        std::iter::from_fn(next).take(MAX_CELLS).collect()
    })
}

/// The cells of a line in which a separator stands between every two, so that one may be empty.
fn fields(line: &str) -> Option<(Vec<Cell<'_>>, Separator)> {
    use Separator::{Bars, Commas, Semicolons, Tabs};
    let symbols: Vec<u8> = folded(line).map(|c| if c == HEAVY_BAR { b'|' } else { c }).collect();
    let lengths = [0, 1, 2, 3].map(|which| field_lengths(&symbols, which));
    let counts = lengths.each_ref().map(Vec::len);
    // Tabs may only pad the others, and in `5,0;3,0` the commas are decimal.
    let [tabs, commas, semicolons, bars] = counts;
    let separator = match () {
        () if semicolons >= 3 && semicolons + 1 >= commas.max(tabs) => Semicolons,
        () if commas >= 3 && commas + 2 >= tabs && !is_decimal(line, tabs) => Commas,
        () if bars >= 3 && bars > tabs => Bars,
        () if tabs >= 3 => Tabs,
        () => return None,
    };

    let mut cells = Vec::with_capacity(counts[separator as usize] + 1);
    let (mut start, mut bar) = (0, Stroke::None);
    let mut characters = line.char_indices();
    let ends = lengths[separator as usize].iter().filter_map(|length| characters.nth(length - 1));
    let ends = ends.map(|(at, c)| (at, at + c.len_utf8(), fold(c)));
    for (end, next, symbol) in ends.chain([(line.len(), 0, 0)]).take(MAX_CELLS) {
        let cell = Cell::new(&line[start..end], bar);
        start = next;
        bar = cell.text.parse().map_or(Stroke::None, |c| Stroke::of_bar(fold(c)));
        if bar == Stroke::None {
            cells.push(cell);
            bar = Stroke::of_bar(symbol);
        }
    }
    Some((cells, separator))
}

fn is_decimal(line: &str, tabs: usize) -> bool {
    let is_fraction = |part: &[u8]| matches!(part, [b'0'..=b'9', b',', b'0', b'\t']);
    tabs >= 3 && line.as_bytes().windows(4).filter(|part| is_fraction(part)).count() >= 3
}

pub fn splits_words(symbol: u8) -> bool {
    matches!(symbol, b' ' | b'\t' | b',' | b';' | b'"' | b'|' | HEAVY_BAR)
}

/// The cells of a line in which any run of separators is one.
fn words(line: &str) -> Vec<Cell<'_>> {
    let mut words: Vec<Cell> = Vec::new();
    let (mut start, mut bar) = (0, Stroke::None);
    for (at, c) in line.char_indices().chain([(line.len(), ' ')]) {
        let symbol = fold(c);
        if !splits_words(symbol) {
            continue;
        }
        if start < at {
            match words[..] {
                [first] if first.text.eq_ignore_ascii_case("row") => {
                    words[0] = Cell::new(trim(&line[offset(line, first.text)..at]), first.bar);
                }
                _ => words.push(Cell::new(&line[start..at], bar)),
            }
            bar = Stroke::None;
        }
        bar = match (bar, Stroke::of_bar(symbol)) {
            (Stroke::Light, Stroke::Light) => Stroke::Heavy,
            (before, now) => before.max(now),
        };
        start = at + c.len_utf8();
        if words.len() == MAX_CELLS {
            break;
        }
    }
    // A stray apostrophe is no empty field.
    for word in words.iter_mut().filter(|word| word.is_empty()) {
        word.token = Token::Junk;
    }
    words
}

/// 1 if the first word is too short to be one of the runs after it, and so names their row.
fn label_count(words: &[Cell]) -> usize {
    let [first, rest @ ..] = words else { return 0 };
    let others: usize = rest.iter().map(Cell::length).sum();
    let is_label = match first.token {
        Token::Label(_) => first.text.ends_with(':') || others != first.length() * rest.len(),
        Token::Number(10..) => others > 9 && rest[0].length() > 3,
        _ => first.length() == 1,
    };
    usize::from(is_label && others > 0)
}

/// Whether the words are runs of cells, such as `53. .7. ...`, and not one cell each.
fn are_runs(words: &[Cell]) -> bool {
    let is_small =
        |word: &Cell| matches!(word.token, Token::Blank | Token::X | Token::Number(..=4));
    let is_barred = |at: usize| words[at].bar != Stroke::None;
    if words.len() == 4
        && (words.iter().all(is_small) || [1, 2, 3].map(is_barred) == [false, true, false])
    {
        return false;
    }
    let runs = &words[label_count(words)..];
    let with_length = |length| runs.iter().filter(|run| run.length() == length).count();
    match runs {
        [] => false,
        [first] | [first, _] | [first, _, _] => {
            let letters = runs
                .iter()
                .flat_map(|run| folded(run.text))
                .filter(|&c| c.is_ascii_alphabetic() && c | 32 != b'x');
            with_length(1) == 0
                && (with_length(first.length()) == runs.len() || letters.count() < 3)
        }
        [first, second, ..] => {
            let is_usual = |length| length >= 3 && with_length(length) + 1 >= runs.len();
            let is_cell = |run: &Cell| run.token.is_cell() && run.token != Token::Digits;
            runs.len() <= 6
                && (is_usual(first.length()) || is_usual(second.length()))
                && !runs.iter().all(is_cell)
        }
    }
}

/// A cell for each character of a run.
pub fn symbols_of<'a>(run: &'a str, bar: Stroke) -> impl Iterator<Item = Cell<'a>> {
    run.char_indices().map(move |(at, c)| Cell {
        text: &run[at..at + c.len_utf8()],
        token: Token::of_symbol(fold(c)),
        bar: if at == 0 { bar } else { Stroke::None },
    })
}

/// The cells of a line that has no fields.
fn runs_or_words(line: &str) -> (Vec<Cell<'_>>, Separator) {
    let words = words(line);
    if !are_runs(&words) {
        return (words, Separator::Spaces);
    }
    let (label, runs) = words.split_at(label_count(&words));
    let cells = runs.iter().flat_map(|run| symbols_of(run.text, run.bar));
    (label.iter().copied().chain(cells).take(MAX_CELLS).collect(), Separator::Nothing)
}
