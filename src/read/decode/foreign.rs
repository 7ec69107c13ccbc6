//! Files that are not UTF-8 text: other encodings, workbooks, and those that hold no text at all.

use super::workbook;
use crate::Error;
use crate::read::source::{HEAD_BYTES, SavedAs, Source};
use crate::read::text::{OTHER, fold};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use infer::MatcherType;

/// The encoding of a file that starts with these bytes. A workbook has none.
pub fn encoding(bytes: &[u8]) -> Result<Option<&'static Encoding>, Error> {
    let head = &bytes[..bytes.len().min(HEAD_BYTES)];
    let Some(kind) = infer::get(head).filter(|kind| kind.matcher_type() != MatcherType::Text)
    else {
        return Ok(Some(match (Encoding::for_bom(head), head) {
            (Some((marked, _)), _) => marked,
            // The detector leaves out UTF-16 without a mark, which is a format that we promise.
            (_, [1..=255, 0, 1..=255, 0, ..]) => UTF_16LE,
            (_, [0, 1..=255, 0, 1..=255, ..]) => UTF_16BE,
            // The detector goes by letters, and takes no-break spaces and bullets for them.
            _ if WINDOWS_1252.decode(head).0.chars().all(|c| c.is_ascii() || fold(c) != OTHER) => {
                WINDOWS_1252
            }
            _ => {
                let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
                detector.feed(head, head.len() < HEAD_BYTES);
                detector.guess(None, Utf8Detection::Allow)
            }
        }));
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
