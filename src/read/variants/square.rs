//! A grid's worth of cells in plain text, which may be clues, a map of regions or a solution.

use crate::Error;
use crate::read::cells::row::{Cell, Row, Separator, Stroke, symbols_of};
use crate::read::cells::symbols;
use crate::read::cells::token::Token;
use crate::read::notes::Findings;
use crate::read::signs;
use crate::read::text::{Place, fold, folded};

pub struct Square<'a> {
    pub size: usize,
    /// One, or one for each row.
    pub rows: Vec<Row<'a>>,
}

impl Square<'_> {
    pub fn line(&self) -> usize {
        self.rows[0].place.line
    }

    pub fn last_line(&self) -> usize {
        self.rows[self.rows.len() - 1].place.line
    }

    pub fn values(&self, findings: &mut Findings) -> Result<Vec<u8>, Error> {
        symbols::values(&self.rows, self.size, findings)
    }

    /// Whether it is mostly digits and empty cells, as no word is.
    pub fn has_numbers(&self) -> bool {
        let is_number =
            |cell: &&Cell| matches!(cell.token, Token::Number(_) | Token::Blank | Token::Empty);
        self.rows.iter().flat_map(|row| &row.cells).filter(is_number).count() * 2
            > self.size * self.size
    }

    pub fn is_patchy(&self) -> bool {
        signs::is_patchy(&self.labels(), self.size)
    }

    /// A byte for each cell: its character, or its number if that has two digits.
    pub fn labels(&self) -> Vec<u8> {
        let label = |cell: &Cell| match cell.token.number() {
            Some(number @ 10..) => number as u8 + 128,
            Some(digit) => digit as u8 + b'0',
            None => folded(cell.text).next().unwrap_or(b'.'),
        };
        self.rows.iter().flat_map(|row| &row.cells).map(label).collect()
    }
}

/// The squares of this size on a line, among any other fields.
pub fn on_line(text: &str, line: usize, size: usize) -> Vec<Square<'_>> {
    let is_strong = |c| b"\t\";|".contains(&fold(c));
    let mut all: Vec<_> = text.split(is_strong).flat_map(|field| in_field(field, size)).collect();
    if all.is_empty() {
        all = in_field(text, size);
    }
    let (place, separator) = (Place::start_of(line), Separator::Nothing);
    all.into_iter()
        .map(|cells| Square { size, rows: vec![Row { text, place, cells, separator }] })
        .collect()
}

/// A word may be whole squares. Words that are cells or rows add up to them.
fn in_field(field: &str, size: usize) -> Vec<Vec<Cell<'_>>> {
    let (mut squares, mut run) = (Vec::new(), Vec::new());
    let mut end = |run: &mut Vec<_>| {
        if run.len().is_multiple_of(size * size) && run.len() <= 3 * size * size {
            squares.extend(run.chunks(size * size).map(<[_]>::to_vec));
        }
        run.clear();
    };
    let words = field.split(|c| b" \t\"';|,:=/()[]".contains(&fold(c)));
    for word in words.filter(|word| !word.is_empty()) {
        match word.chars().count() {
            1 => run.push(Cell::new(word, Stroke::None)),
            2 if size > 9 && word.parse::<u8>().is_ok() => run.push(Cell::new(word, Stroke::None)),
            // A word of a title may be as long as a row.
            length
                if length == size
                    && !(word.contains(char::is_lowercase)
                        && word.contains(char::is_uppercase)) =>
            {
                run.extend(symbols_of(word, Stroke::None))
            }
            length => {
                end(&mut run);
                if length.is_multiple_of(size * size) {
                    end(&mut symbols_of(word, Stroke::None).collect());
                }
            }
        }
    }
    end(&mut run);
    squares
}
