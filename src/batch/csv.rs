//! A batch as CSV that is safe in a spreadsheet and in a terminal.

use super::Row;
use std::fmt::Write;

/// The first line.
pub const CSV_HEADER: &str = "file,line,result,detail\n";

/// Appends a row's line.
pub fn write_csv(row: &Row, csv: &mut String) {
    write_text(row.file, csv);
    let _ = write!(csv, ",{},{},", row.line, row.result);
    write_text(&row.detail, csv);
    csv.push('\n');
}

fn write_text(text: &str, csv: &mut String) {
    // Where the decimal mark is a comma, spreadsheets split at semicolons.
    let quoted = text.contains([',', ';', '"']);
    if quoted {
        csv.push('"');
    }
    if spreadsheet_would_change(text) {
        csv.push('\'');
    }
    for character in text.chars() {
        match character {
            '"' => csv.push_str("\"\""),
            _ if character.is_control() => csv.extend(character.escape_default()),
            _ => csv.push(character),
        }
    }
    if quoted {
        csv.push('"');
    }
}

/// Whether it could be taken for a formula, a number or a date, quoted or not.
fn spreadsheet_would_change(text: &str) -> bool {
    let text = text.trim_start();
    let numeric = |byte: u8| byte.is_ascii_digit() || b" .,:/+-%eE".contains(&byte);
    let has_digit = || text.bytes().any(|byte| byte.is_ascii_digit());
    text.starts_with(['=', '+', '-', '@']) || (text.bytes().all(numeric) && has_digit())
}
