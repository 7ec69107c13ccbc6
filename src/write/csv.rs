//! CSV that is safe in a spreadsheet and in a terminal.

use csv_core::{Writer, WriterBuilder};
use std::borrow::Cow;
use std::fmt::{Display, Write};
use std::sync::LazyLock;

/// A cell of a row.
#[derive(Clone, Copy)]
pub enum Field<'a> {
    /// Any text. It is guarded, and quoted if need be.
    Text(&'a str),
    /// A person's name or id. A gradebook must find it again, so only a formula is guarded.
    Name(&'a str),
    /// A number, or one word of our own, which is written as it is.
    Value(&'a dyn Display),
}

/// Appends a row and its line break.
pub fn write_row<'a>(fields: impl IntoIterator<Item = Field<'a>>, csv: &mut String) {
    for (column, field) in fields.into_iter().enumerate() {
        if column > 0 {
            csv.push(',');
        }
        match field {
            Field::Text("") => {}
            Field::Text(text) => write_quoted(&guarded(text, is_number_or_date(text)), csv),
            Field::Name(name) => write_quoted(&guarded(name, false), csv),
            Field::Value(value) => write!(csv, "{value}").expect("a String takes any text"),
        }
    }
    csv.push('\n');
}

fn write_quoted(text: &str, csv: &mut String) {
    // Where the decimal mark is a comma, spreadsheets split at semicolons. To name the comment
    // sign is csv-core's one way to have another character quoted.
    static RULES: LazyLock<Writer> =
        LazyLock::new(|| WriterBuilder::new().comment(Some(b';')).build());
    if !RULES.should_quote(text.as_bytes()) {
        return csv.push_str(text);
    }
    let mut inside = vec![0; 2 * text.len()];
    let (_, _, length) = csv_core::quote(text.as_bytes(), &mut inside, b'"', b'"', true);
    csv.extend(["\"", str::from_utf8(&inside[..length]).expect("only quotes were added"), "\""]);
}

/// Spells out control characters, and puts `'` before whatever a spreadsheet would not leave as text.
fn guarded(text: &str, would_be_converted: bool) -> Cow<'_, str> {
    let is_changed = would_be_converted || starts_formula(text);
    // No early exit, so that it compiles to a few vector operations.
    let is_plain = text
        .bytes()
        .fold(true, |plain, byte| plain & (b' '..=b'~').contains(&byte) & (byte != b';'));
    if is_plain {
        return if is_changed { ["'", text].concat().into() } else { text.into() };
    }
    let mut safe = String::from(if is_changed { "'" } else { "" });
    for (at, character) in text.char_indices() {
        if character.is_control() {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
        // A spreadsheet that splits here ignores our quotes, and takes any that follow as its own.
        let is_skipped = |c: char| c == '"' || c.is_whitespace();
        if character == ';' && starts_formula(text[at + 1..].trim_start_matches(is_skipped)) {
            safe.push('\'');
        }
    }
    safe.into()
}

fn starts_formula(text: &str) -> bool {
    text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

/// Also a truth value, or a month with its day.
fn is_number_or_date(text: &str) -> bool {
    const MONTHS: [&str; 12] =
        ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    let text = text.trim_start();
    let is_month = |start: &str| MONTHS.iter().any(|month| start.eq_ignore_ascii_case(month));
    let has_month = text.get(..3).is_some_and(is_month);
    let number = text.trim_start_matches(|c: char| has_month && c.is_ascii_alphabetic());
    let numeric = |byte: u8| byte.is_ascii_digit() || b" .,:/+-%eE$()".contains(&byte);
    (number.bytes().all(numeric) && number.bytes().any(|byte| byte.is_ascii_digit()))
        || ["true", "false"].iter().any(|truth| text.eq_ignore_ascii_case(truth))
}
