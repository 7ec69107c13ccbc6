//! What the text of one cell says, before the grid's alphabet is known.

use crate::read::text::{fold, folded};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token {
    /// Nothing between two separators.
    Empty,
    /// A mark for an empty cell, such as a dot.
    Blank,
    /// From 0 to 99.
    Number(u8),
    /// From 1 for A.
    Letter(u8),
    /// The name of a row that cannot be a value, such as `R1` or `A:`.
    Label(u8),
    /// Three or more digits: pencil marks, or a mistake.
    Digits,
    Junk,
}

impl Token {
    pub const X: Self = Self::Letter(24);

    /// A character in a row without separators.
    pub fn of_symbol(symbol: u8) -> Self {
        match symbol {
            b'0'..=b'9' => Self::Number(symbol - b'0'),
            b'.' | b'-' | b'_' | b'*' | b'?' => Self::Blank,
            b'a'..=b'z' | b'A'..=b'Z' => Self::Letter(symbol & 31),
            _ => Self::Junk,
        }
    }

    /// A field or a word, without its quotes.
    pub fn of(text: &str) -> Self {
        let (mut buffer, mut length) = ([0; 32], 0);
        for symbol in folded(text) {
            let Some(slot) = buffer.get_mut(length) else { return Self::Junk };
            *slot = symbol.to_ascii_lowercase();
            length += 1;
        }
        match &buffer[..length] {
            [] => Self::Empty,
            &[symbol] => Self::of_symbol(symbol),
            b"-1" | b"-1." | b"-1.0" | b".." | b"--" | b"__" | b"**" | b"??" | b"xx" => Self::Blank,
            b"null" | b"none" | b"nan" | b"na" | b"<na>" | b"nil" | b"<>" => Self::Blank,
            [b'*', b'*', bold @ .., b'*', b'*'] => number(bold).map_or(Self::Junk, Self::Number),
            word if word.len() > 2 && word.iter().all(u8::is_ascii_digit) => Self::Digits,
            word => number(word).map(Self::Number).or_else(|| label(word)).unwrap_or(Self::Junk),
        }
    }

    /// Whether it could be a cell of some grid.
    pub fn is_cell(self) -> bool {
        matches!(self, Self::Blank | Self::Number(_) | Self::Letter(_) | Self::Digits)
    }

    pub fn number(self) -> Option<usize> {
        if let Self::Number(number) = self { Some(number.into()) } else { None }
    }

    /// Its place in a run of labels.
    pub fn ordinal(self) -> Option<u8> {
        match self {
            Self::Number(place) | Self::Letter(place) | Self::Label(place) => Some(place),
            _ => None,
        }
    }

    /// Whether it is the label after `previous`. Rows named by letter often skip I.
    pub fn follows(self, previous: Self) -> bool {
        match (previous, self) {
            (Self::Letter(8), Self::Letter(10)) => true,
            (Self::Number(a), Self::Number(b))
            | (Self::Letter(a), Self::Letter(b))
            | (Self::Label(a), Self::Label(b)) => a + 1 == b,
            (Self::Number(9), Self::Letter(1)) => true,
            _ => false,
        }
    }
}

/// A text less the spaces and quotes around it, and the `=` of a spreadsheet's `="5"`.
pub fn unquote(text: &str) -> &str {
    let text = if text.starts_with("=\"") { &text[1..] } else { text };
    text.trim_matches(|c| matches!(fold(c), b' ' | b'\t' | b'"' | b'\''))
}

/// A whole number, also as programs write a float: `5.`, `5.0`, `5,0`, `1.200e+01`.
fn number(word: &[u8]) -> Option<u8> {
    let text =
        str::from_utf8(word).ok().filter(|_| word.first().is_some_and(u8::is_ascii_digit))?;
    // Without a sign after its letter, `1e01` is a run of four cells.
    let is_float = word.iter().all(|c| b"0123456789.,e+-".contains(c))
        && word.contains(&b'e') == word.iter().any(|c| b"+-".contains(c));
    let float = || {
        let value =
            parse_float(&String::from_iter(text.chars().map(|c| if c == ',' { '.' } else { c })));
        (value == f64::from(value as u8)).then_some(value as u8)
    };
    text.parse().ok().or_else(|| is_float.then(float)?).filter(|&value| value <= 99)
}

/// The builds of a page's first download ask the browser, since Rust's tables would add a tenth to it.
fn parse_float(text: &str) -> f64 {
    #[cfg(all(target_family = "wasm", not(feature = "tools")))]
    return wasm_bindgen::JsValue::from(text).unchecked_into_f64();
    #[cfg(not(all(target_family = "wasm", not(feature = "tools"))))]
    text.parse().unwrap_or(f64::NAN)
}

fn label(word: &[u8]) -> Option<Token> {
    let closed = word.strip_suffix(b":").or(word.strip_suffix(b")"));
    let word = closed.unwrap_or(word);
    let named = word.strip_prefix(b"row").or(word.strip_prefix(b"r")).filter(|n| !n.is_empty());
    match named.or(closed)?.trim_ascii_start() {
        &[letter @ b'a'..=b'z'] if closed.is_some() => Some(letter & 31),
        [b'_', digits @ ..] | digits => number(digits).filter(|_| digits.len() < 3),
    }
    .map(Token::Label)
}
