//! Tells a row of cells from a title or a rule, by that line alone.

use super::row::{Cell, Row, Separator, Stroke};
use super::token::Token;
use crate::read::text::{HEAVY_BAR, folded, is_date, sizes_in};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Text,
    Rule,
    /// Only separators: an empty row, or a spreadsheet's padding.
    Hollow,
    /// Only dashes, stars or underscores: an empty row, or a rule.
    Dashes,
    /// 1, 2, 3… or A, B, C…: a row, or the names of the columns.
    Sequence,
    /// Cells and a word: a row with a mistake, or a title with numbers.
    Wordy,
    Cells,
}

/// How heavy a rule this line is, if it has nothing but the characters of a frame.
pub fn rule(line: &str) -> Stroke {
    let mut stroke = Stroke::None;
    for symbol in folded(line) {
        match symbol {
            b'=' => stroke = Stroke::Heavy,
            b'-' | b'+' | b'_' | b'*' | b'~' => stroke = stroke.max(Stroke::Light),
            b' ' | b'\t' | b'|' | HEAVY_BAR | b':' | b'.' | b'\'' | b'`' => {}
            b',' | b';' | b'"' | b'/' | b'\\' => {}
            _ => return Stroke::None,
        }
    }
    stroke
}

impl Kind {
    pub fn of(row: &Row) -> Self {
        let filled = || row.cells.iter().filter(|cell| !cell.is_empty());
        let count = filled().count();
        if count == 0 {
            return if row.cells.is_empty() { Self::Text } else { Self::Hollow };
        }
        if rule(row.text) != Stroke::None {
            let dots = filled().filter(|cell| cell.text == ".").count();
            let blanks = filled().filter(|cell| cell.token == Token::Blank).count();
            if dots * 2 < count {
                return if blanks == count { Self::Dashes } else { Self::Rule };
            }
        }
        if row.cells.len() < 3 || is_title_in_digits(row) {
            Self::Text
        } else if sequence_start(row).is_some() {
            Self::Sequence
        } else if row.separator == Separator::Nothing {
            Self::of_run(row)
        } else {
            Self::of_fields(row, count)
        }
    }

    fn of_fields(row: &Row, filled: usize) -> Self {
        let good = row.cells.iter().filter(|cell| cell.token.is_cell()).count();
        let is_word = |cell: &Cell| {
            cell.token == Token::Junk && cell.text.bytes().filter(|&byte| byte >= b'A').count() > 2
        };
        let first = &row.cells[row.indent()];
        let is_named = matches!(first.token, Token::Label(_));
        let bad = filled - good - usize::from(is_named);
        if !row.cells.iter().any(is_word) {
            let is_slip = bad == 1 && (good > 0 || first.text.len() <= 3);
            if bad == 0 || good > bad || is_slip { Self::Cells } else { Self::Text }
        } else if good <= bad || (is_word(first) && (good <= 2 || is_size_title(row))) {
            Self::Text
        } else {
            Self::Wordy
        }
    }

    /// A word is not a row: its letters are in two cases, or too far into the alphabet.
    fn of_run(row: &Row) -> Self {
        let width = row.cells.len();
        let (mut letters, mut capitals, mut misfits, mut seen) = (0, 0, 0, 0u32);
        for cell in row.cells.iter().skip(usize::from(row.cells[0].text.len() > 1)) {
            match cell.token {
                Token::X | Token::Blank | Token::Number(_) => {}
                Token::Letter(place) => {
                    letters += 1;
                    capitals += usize::from(folded(cell.text).all(|c| c.is_ascii_uppercase()));
                    misfits += usize::from(usize::from(place) > width);
                    seen |= 1 << place;
                }
                _ => misfits += 1,
            }
        }
        let is_mixed_case = capitals > 0 && capitals < letters;
        let is_word = letters > 2 && (is_mixed_case || (misfits > 0 && width < 12));
        if misfits * 4 > width || (is_word && (letters * 2 >= width || misfits > 2)) {
            Self::Text
        } else if is_word || (letters == width && (seen.count_ones() as usize) < width) {
            Self::Wordy
        } else {
            Self::Cells
        }
    }
}

/// A date, or a size such as `9 x 9`.
fn is_title_in_digits(row: &Row) -> bool {
    is_date(row.text) || (row.cells.len() == 3 && is_size_title(row))
}

fn is_size_title(row: &Row) -> bool {
    row.cells.len() < 7 && sizes_in(row.text).next().is_some()
}

/// Where a run of column names starts, if it fills the row but for a corner.
pub fn sequence_start(row: &Row) -> Option<usize> {
    let (indent, used) = (row.indent(), row.used());
    (indent..indent + 2).find(|&start| {
        let names = row.cells.get(start..used).unwrap_or_default();
        let mut tokens = names.iter().filter(|cell| !cell.is_empty()).map(|cell| cell.token);
        let is_corner = start == indent || !matches!(row.cells[indent].token, Token::Number(_));
        let first = tokens.next().filter(|first| first.ordinal().is_some_and(|place| place <= 1));
        let last = first.and_then(|first| {
            tokens.try_fold(first, |previous, token| token.follows(previous).then_some(token))
        });
        let count = names.iter().filter(|cell| !cell.is_empty()).count();
        is_corner && last.is_some() && count >= 4 && count * 3 > names.len() * 2
    })
}
