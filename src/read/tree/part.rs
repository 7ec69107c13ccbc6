//! A node that has been read, and how its parts make one cell, one row or one list of clues.

use crate::read::cells::clues::{self, Clue};
use crate::read::cells::flat::LONG;
use crate::read::cells::row::{Cell, MAX_CELLS, Row, Separator, Stroke};
use crate::read::cells::token::Token;
use crate::read::entry::Entry;
use crate::read::text::{Place, mentions};
use crate::read::variants::Said;
use std::ops::RangeInclusive;

/// How many more items may be scraps than rows or puzzles. Each takes some 130 bytes, though it
/// may be written in two.
pub const MAX_SCRAPS: usize = 100_000;
pub const TOO_MANY_SCRAPS: &str = "over 100,000 items are not puzzles, so no more are listed.";

/// What a node is to its parent.
pub enum Value<'a> {
    Cell(Cell<'a>),
    Row(Row<'a>),
    /// Cells that name their own row and column.
    Clues(Vec<Clue>),
    Other,
}

/// How surely something is a puzzle. The walk returns those of the best rank that it meets.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// A short list of numbers.
    Scrap,
    /// Some rows of a grid, or a long part of its string.
    Fragment,
    /// A list with values too high for its size, or of clues.
    Doubtful,
    Solution,
    Puzzle,
}

pub struct Part<'a> {
    pub key: &'a str,
    pub source: &'a str,
    pub line: usize,
    pub value: Value<'a>,
    pub grids: Vec<(Rank, Entry)>,
    /// Whether it is a program's class, function or call, with lists somewhere inside.
    pub is_block: bool,
    /// The rules that its key and those inside it say, and that no puzzle has taken yet.
    pub said: Option<Box<Said>>,
}

impl Part<'_> {
    pub fn mentions(&self, words: &[&str]) -> bool {
        words.iter().any(|word| mentions(self.key, word))
    }

    pub fn number(&self) -> Option<usize> {
        if let Value::Cell(cell) = self.value { cell.token.number() } else { None }
    }

    /// Parts with the same stem are items of one list: `game` and `game`, `p1` and `p2`.
    pub fn stem(&self) -> &str {
        self.key.trim_end_matches(|c: char| !c.is_alphabetic())
    }

    pub fn rank(&self) -> Option<Rank> {
        self.grids.iter().map(|grid| grid.0).max()
    }

    /// Whether it is too small to be a row, and has no puzzle in it.
    pub fn is_scrap(&self) -> bool {
        match &self.value {
            Value::Row(row) => row.cells.len() < 4,
            Value::Clues(clues) => clues.is_empty(),
            _ => self.rank() <= Some(Rank::Fragment),
        }
    }

    /// Makes it the error for a limit that was passed.
    pub fn refuse(&mut self, cause: &str, column: usize) {
        let line = self.line;
        let error = Place { line, column }.error("too-large", cause);
        (self.value, self.grids) =
            (Value::Other, vec![(Rank::Puzzle, Entry::new(line, line, Err(error)))]);
    }

    /// Gives its grids of some ranks another.
    pub fn rerank(&mut self, from: RangeInclusive<Rank>, to: Rank) {
        self.grids.iter_mut().filter(|grid| from.contains(&grid.0)).for_each(|grid| grid.0 = to);
    }
}

/// The one value that some parts make, if they do. None of them has a grid.
pub fn joined<'a>(parts: &mut [Part<'a>], source: &'a str, place: Place) -> Option<Value<'a>> {
    // In XML a list's items share their name, and follow its attributes.
    let key = parts.last()?.key;
    // An object may name each cell in turn, from `A1` or from `0`.
    let order = |part: &Part<'a>| (part.key.len(), part.key);
    let is_by_name = parts.len() >= 16 && parts.is_sorted_by(|a, b| order(a) < order(b));
    let items: Vec<&Part> = parts.iter().filter(|part| is_by_name || part.key == key).collect();
    let cells = items.iter().filter(|part| matches!(part.value, Value::Cell(_))).count();
    // A list that was cut off has the next one inside it.
    let has_puzzle =
        |part: &&Part| matches!(&part.value, Value::Row(row) if row.cells.len() > LONG);
    if items.len() >= 3 && cells * 2 > items.len() && !items.iter().any(has_puzzle) {
        let cells = items.into_iter().map(cell_of).take(MAX_CELLS).collect();
        return Some(Value::Row(Row { text: source, place, cells, separator: Separator::Commas }));
    }
    let is_list = |part: &Part| matches!(part.value, Value::Row(_) | Value::Clues(_));
    let is_puzzle = |part: &Part| part.key == "data" || part.mentions(&["box", "size", "solution"]);
    let is_argument = source.starts_with('(') && parts.len() == 1;
    match parts.iter().filter(|part| is_list(part)).count() {
        0 if !key.is_empty() => Some(cell_object(parts, source, place.line)),
        // An object may only wrap a row, as `{"cells": […]}` does, and so may a call.
        1 if (!key.is_empty() || is_argument) && !parts.iter().any(is_puzzle) => parts
            .iter_mut()
            .find(|part| is_list(part))
            .map(|part| std::mem::replace(&mut part.value, Value::Other)),
        _ => clue_list(&items).map(Value::Clues),
    }
}

fn cell_of<'a>(part: &Part<'a>) -> Cell<'a> {
    if let Value::Cell(cell) = part.value { cell } else { Cell::new(part.source, Stroke::None) }
}

/// An object for one cell, such as `{"value": 5, "fixed": true}`. One with no number is empty.
fn cell_object<'a>(parts: &[Part<'a>], source: &'a str, line: usize) -> Value<'a> {
    let named = |names: &[&str]| {
        names.iter().find_map(|name| parts.iter().find(|part| part.key.eq_ignore_ascii_case(name)))
    };
    let place =
        [&["row", "r", "y"][..], &["column", "col", "c", "x"]].map(|names| named(names)?.number());
    let has_other_number =
        parts.iter().filter_map(Part::number).count() > place.iter().flatten().count();
    let given = || named(&["given", "clue"]).filter(|part| part.number().is_some());
    let cell = match named(&["value", "val", "digit", "number", "num", "v"]).or_else(given) {
        Some(part) => cell_of(part),
        None if has_other_number && place.contains(&None) => return Value::Other,
        None => Cell::new(&source[..0], Stroke::None),
    };
    let [Some(row), Some(column)] = place else { return Value::Cell(cell) };
    let value = match cell.token {
        Token::Number(number) => number.into(),
        Token::Empty | Token::Blank => 0,
        _ => usize::MAX,
    };
    Value::Clues(vec![Clue { line, cell: [row, column], value }])
}

/// The clues of one puzzle, if that is what the items are: objects, or lists of three numbers.
fn clue_list(items: &[&Part]) -> Option<Vec<Clue>> {
    let mut all = Vec::new();
    for item in items {
        let more = match &item.value {
            Value::Clues(more) => more.clone(),
            Value::Row(Row { cells, .. })
                if cells.len() == 3 && items.len() > 3 && item.key.is_empty() =>
            {
                let [row, column, value] = [0, 1, 2].map(|at| cells[at].token.number());
                let value = value.filter(|&value| value > 0)?;
                vec![Clue { line: item.line, cell: [row?, column?], value }]
            }
            _ => return None,
        };
        clues::continues(&all, &more).then(|| all.extend(more))?;
    }
    Some(all)
}
