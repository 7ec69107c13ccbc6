//! A file as text, and the limits on it.

use crate::Error;
use std::borrow::Cow;

/// The builds that give a page its first verdict are small, and leave trees, rows of pencil marks
/// and variants to the `tools` build.
pub const READS_TREES: bool = cfg!(any(feature = "tools", not(target_family = "wasm")));

/// The most that is read in one piece.
pub const MAX_BYTES: usize = 64 << 20;
/// How much of a file's start decides how all of it is read.
pub const HEAD_BYTES: usize = 64 << 10;
pub const BOM: &[u8] = "\u{feff}".as_bytes();

/// How a text was saved, where that matters to a C program.
#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum SavedAs {
    Text,
    WithBom,
    Utf16,
    Workbook,
}

/// The text of a file.
#[allow(missing_docs)]
pub struct Source<'a> {
    pub text: Cow<'a, str>,
    pub saved_as: SavedAs,
}

/// Refuses a file that is too large to be read at once.
pub fn within_limit(size: u64) -> Result<(), Error> {
    let message = "This file is over 64 MB. Only a batch of one puzzle a line, without variants, may be larger.";
    if size > MAX_BYTES as u64 { Err(Error::new("too-large", message)) } else { Ok(()) }
}
