//! Bytes to text. Every build reads UTF-8. The rest needs large libraries, so a browser has it in
//! a build of its own, which is loaded when the error `needs-files` asks for it.

#[cfg(any(feature = "files", not(target_family = "wasm")))]
pub mod foreign;
mod utf16;
#[cfg(any(feature = "files", not(target_family = "wasm")))]
mod workbook;

use super::source::{BOM, HEAD_BYTES, SavedAs, Source, within_limit};
use crate::Error;
use std::borrow::Cow;

impl<'a> Source<'a> {
    /// Decodes a whole file, or names the kind of file that it is.
    pub fn of(bytes: &'a [u8]) -> Result<Self, Error> {
        within_limit(bytes.len() as u64)?;
        if is_plain(bytes) { Self::of_utf8(bytes, None) } else { foreign::convert(bytes) }
    }

    /// A file that is UTF-8, or one that was saved in another way and has been converted.
    pub(crate) fn of_utf8(bytes: &'a [u8], converted: Option<SavedAs>) -> Result<Self, Error> {
        within_limit(bytes.len() as u64)?;
        let (bytes, saved_as) = match (converted, bytes.strip_prefix(BOM)) {
            (None, Some(unmarked)) => (unmarked, SavedAs::WithBom),
            _ => (bytes, converted.unwrap_or(SavedAs::Text)),
        };
        Ok(Self { text: String::from_utf8_lossy(bytes), saved_as })
    }
}

/// Whether a file that starts with these bytes needs no converting.
pub fn is_plain(bytes: &[u8]) -> bool {
    let head = &bytes[..bytes.len().min(HEAD_BYTES)];
    // The head may end within a character. UTF-16 and a file's signature may be valid UTF-8.
    str::from_utf8(head).err().is_none_or(|error| error.error_len().is_none())
        && utf16::unmarked(head).is_none()
        && !infer::archive::is_zip(head)
        && !infer::archive::is_pdf(head)
        && !infer::archive::is_rtf(head)
}

/// The text that a file's bytes hold.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    Ok(Source::of(bytes)?.text)
}

#[cfg(not(any(feature = "files", not(target_family = "wasm"))))]
mod foreign {
    /// The engine answers this by converting the file, and calls again.
    pub fn convert<T>(_: &[u8]) -> Result<T, crate::Error> {
        Err(crate::Error::new("needs-files", "This file is not UTF-8 text."))
    }
}
