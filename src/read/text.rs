//! Lines, and the characters in them.

use super::source::HEAD_BYTES;
use crate::Error;

/// What `fold` gives for a double or thick upright.
pub const HEAVY_BAR: u8 = 1;
/// What `fold` gives for a character that means nothing in a grid.
pub const OTHER: u8 = 0x80;

/// The ASCII character that plays the same part in a grid.
#[inline]
pub fn fold(c: char) -> u8 {
    if matches!(c, ' '..='~' | '\t') { c as u8 } else { fold_rare(c) }
}

fn fold_rare(c: char) -> u8 {
    match c {
        '\u{ff01}'..='\u{ff5e}' => (c as u32 - 0xfee0) as u8,
        '\n'..='\r' | '\u{1a}' | '\u{a0}' | '\u{2000}'..='\u{200f}' | '\u{202f}' => b' ',
        '\u{2060}' | '\u{3000}' | '\u{feff}' => b' ',
        '\u{2010}'..='\u{2015}' | '−' | '─' | '┄' | '┈' | '╌' => b'-',
        '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' => b'.',
        '“' | '”' | '„' => b'"',
        '‘' | '’' => b'\'',
        '、' => b',',
        '×' => b'x',
        '│' | '¦' | '┆' | '┊' | '╎' => b'|',
        '║' | '┃' | '‖' => HEAVY_BAR,
        '═' | '━' => b'=',
        '\u{2500}'..='\u{257f}' => b'+',
        _ => OTHER,
    }
}

pub fn folded(text: &str) -> impl Iterator<Item = u8> + Clone {
    text.chars().map(fold)
}

pub fn is_digit(c: char) -> bool {
    fold(c).is_ascii_digit()
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(|c| matches!(fold(c), b' ' | b'\t'))
}

/// The first line of a text, and what follows its end: LF, CRLF or CR.
pub fn first_line(text: &str) -> (&str, &str) {
    let end = text.bytes().position(|byte| byte == b'\n' || byte == b'\r').unwrap_or(text.len());
    let (line, rest) = text.split_at(end);
    (line, rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or(rest))
}

/// Each line with its number, counted from `first`.
pub fn lines(mut text: &str, first: usize) -> impl Iterator<Item = (usize, &str)> {
    (first..).map_while(move |number| {
        (!text.is_empty()).then(|| {
            let line;
            (line, text) = first_line(text);
            (number, line)
        })
    })
}

/// Where a part of `whole` starts in it, in bytes.
pub fn offset(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// The same, if it is a part of `whole`.
pub fn offset_within(whole: &str, part: &str) -> Option<usize> {
    part.as_ptr().addr().checked_sub(whole.as_ptr().addr()).filter(|&at| at <= whole.len())
}

/// The start of a text, which decides how all of it is read.
pub fn start(text: &str) -> &str {
    (0..=HEAD_BYTES.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or("")
}

/// That start, less a last line that goes on beyond it, unless there is no other.
pub fn head(text: &str) -> &str {
    let start = start(text);
    start.rfind(['\n', '\r']).filter(|_| start.len() < text.len()).map_or(start, |end| &text[..end])
}

/// A line and a column, both from 1.
#[derive(Clone, Copy)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub fn start_of(line: usize) -> Self {
        Self { line, column: 1 }
    }

    /// An error here, whose message starts with the line.
    pub fn error(self, code: &'static str, cause: &str) -> Error {
        Error::new(code, format!("Line {}: {cause}", self.line)).at(self.line, self.column)
    }

    /// The place that is reached by reading `text` from here.
    pub fn after(mut self, text: &str) -> Self {
        let mut previous = ' ';
        for c in text.chars() {
            match c {
                '\n' if previous == '\r' => {}
                '\n' | '\r' => self = Self::start_of(self.line + 1),
                _ => self.column += 1,
            }
            previous = c;
        }
        self
    }
}

pub fn is_comment(line: &str) -> bool {
    let line = trim(line).trim_start_matches('"');
    let starts = |marks: &[&str]| marks.iter().any(|mark| line.starts_with(mark));
    let field = line.split([',', ';', '\t', ' ', '"']).next().unwrap_or(line);
    starts(&["#", "//", "%", "/*"]) && !is_sheet_error(field)
}

/// Whether it is indented and starred, as the inner lines of a block comment are.
pub fn continues_comment(line: &str) -> bool {
    line.starts_with([' ', '\t']) && trim(line).starts_with("* ")
}

/// What a spreadsheet writes where a formula failed, in any language: `#VALUE!`, `#NOM?`, `#N/A`.
pub fn is_sheet_error(field: &str) -> bool {
    let name = field.strip_prefix('#').filter(|name| !name.contains(char::is_lowercase));
    name.is_some_and(|name| {
        (name.len() > 2 && name.ends_with(['!', '?'])) || name.starts_with("N/") || name == "NV"
    })
}

/// A line less any comment at its end. A `#` with no space after it may be a cell, as `#REF!` is.
pub fn without_comment(line: &str) -> &str {
    let bytes = line.as_bytes();
    let starts = |at: &usize| match bytes[at - 1..] {
        [b' ' | b'\t', b'#', b' ', ..] | [b' ' | b'\t', b'/', b'/', ..] => line.len() > at + 2,
        _ => false,
    };
    (1..bytes.len()).find(starts).map_or(line, |at| line[..at].trim_ascii_end())
}

/// Whether a text has a word, in any case. It stands in for `str::contains` too, whose searcher
/// would add to the page's first download.
pub fn mentions(text: &str, word: &str) -> bool {
    text.as_bytes().windows(word.len()).any(|part| part.eq_ignore_ascii_case(word.as_bytes()))
}

/// The user's text for a message: in quotes, short, and with unseen characters spelled out.
pub fn quote(text: &str) -> String {
    let mut quoted = String::from('"');
    for (index, c) in text.chars().take(21).enumerate() {
        match c {
            _ if index == 20 => quoted.push('…'),
            '\0'..='\u{1f}'
            | '\u{7f}'..='\u{9f}'
            | '\u{ad}'
            | '\u{200b}'..='\u{200f}'
            | '\u{2028}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{feff}' => quoted.extend(c.escape_unicode()),
            _ => quoted.push(c),
        }
    }
    quoted + "\""
}

/// The numbers in a line, each with the last character other than a space before it.
pub fn numbers(line: &str) -> impl Iterator<Item = (u8, usize)> {
    let mut symbols = folded(line).take(200).peekable();
    std::iter::from_fn(move || {
        let mut before = b' ';
        while let Some(symbol) = symbols.next_if(|symbol| !symbol.is_ascii_digit()) {
            if symbol != b' ' {
                before = if before == b' ' { symbol } else { b'?' };
            }
        }
        symbols.peek()?;
        let mut number = 0;
        while let Some(digit) = symbols.next_if(u8::is_ascii_digit) {
            number = (number * 10 + usize::from(digit - b'0')).min(999);
        }
        Some((before, number))
    })
}

/// Each `2x3` in a line.
pub fn sizes_in(line: &str) -> impl Iterator<Item = (usize, usize)> {
    let mut previous = None;
    numbers(line).filter_map(move |(before, number)| {
        previous.replace(number).filter(|_| matches!(before, b'x' | b'X')).map(|a| (a, number))
    })
}

/// Whether a line starts with a date in digits, such as `2024-03-14` or `14.03.2024`.
pub fn is_date(line: &str) -> bool {
    let first = line.trim_start_matches([' ', '"']).split([' ', '\t', ',', ';', '"', 'T']).next();
    let date = first.filter(|date| date.len() <= 10).unwrap_or_default();
    let is_year = |year: usize| (1900..2100).contains(&year);
    let is_day = |day: usize| (1..=31).contains(&day);
    // A shorter date could be a row of a 9×9.
    date.len() == 10
        && ['-', '.', '/'].into_iter().any(|mark| {
            let mut parts = date.split(mark).map(|part| part.parse().unwrap_or(0));
            let [a, b, c] = [(); 3].map(|()| parts.next().unwrap_or(0));
            is_day(b) && ((is_year(a) && is_day(c)) || (is_day(a) && is_year(c)))
        })
}

pub fn is_only_numbers(line: &str) -> bool {
    folded(line).all(|symbol| symbol.is_ascii_digit() || b" \t,;\"".contains(&symbol))
}

/// A number that a spreadsheet has rounded, such as `5.3E+80`.
pub fn rounded(line: &str) -> Option<&str> {
    let is_exponent = |digits: &str| digits.parse().is_ok_and(|exponent: u16| exponent >= 10);
    let is_large = |word: &&str| {
        word.split_once('+').is_some_and(|(digits, exponent)| {
            digits.starts_with(is_digit) && digits.ends_with(['E', 'e']) && is_exponent(exponent)
        })
    };
    line.contains('+').then(|| line.split([' ', '\t', ';', '"', ',']).find(is_large))?
}
