//! Files that are not UTF-8 text: other encodings, workbooks, and those that hold no text at all.

use super::{utf16, workbook};
use crate::Error;
use crate::read::source::{HEAD_BYTES, SavedAs, Source};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use infer::MatcherType;

/// The encoding of a file that starts with these bytes. A workbook has none.
pub fn encoding(bytes: &[u8]) -> Result<Option<&'static Encoding>, Error> {
    let head = &bytes[..bytes.len().min(HEAD_BYTES)];
    let Some(kind) = infer::get(head).filter(|kind| kind.matcher_type() != MatcherType::Text)
    else {
        // No detector is asked: it would take a grid's no-break spaces and bullets for letters.
        let label = utf16::unmarked(head).unwrap_or("windows-1252");
        let marked = Encoding::for_bom(head).map(|(marked, _)| marked);
        return Ok(marked.or(Encoding::for_label(label.as_bytes())));
    };
    let what = match (kind.matcher_type(), kind.extension()) {
        (MatcherType::Doc, _) | (_, "zip" | "msi") => return Ok(None),
        (MatcherType::Image, _) => "a picture, not text. Digits are not read from it: type them in",
        (_, "pdf") => "a PDF, not text. Copy the grid from it and paste that, or type it in",
        (_, "rtf") => "rich text (RTF), not plain text. Save it as plain text, or paste the grid",
        (MatcherType::Archive, _) => "a compressed archive, not text. Unpack it first",
        _ => "not a text file. Save the puzzle as plain text, or paste it",
    };
    Err(Error::new("not-text", format!("This is {what}.")))
}

/// How a file in this encoding was saved.
pub fn saved_as(encoding: &'static Encoding) -> SavedAs {
    if encoding == UTF_16LE || encoding == UTF_16BE { SavedAs::Utf16 } else { SavedAs::Text }
}

pub fn convert(bytes: &[u8]) -> Result<Source<'_>, Error> {
    Ok(match encoding(bytes)? {
        Some(encoding) => Source { text: encoding.decode(bytes).0, saved_as: saved_as(encoding) },
        None => Source { text: workbook::text(bytes)?.into(), saved_as: SavedAs::Workbook },
    })
}
