//! A file of a class, after zips have been opened and text decoded.

use crate::Error;
use serde::{Deserialize, Serialize};

/// The most files and folders of one class.
pub const MAX_FILES: usize = 100_000;
/// The most text of one class, in bytes.
pub const MAX_TEXT: usize = 256 << 20;

/// What a file is, as far as its name and its first bytes tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum HandedKind {
    /// It may be an output.
    Text,
    /// A folder, which may be empty.
    Folder,
    /// A program or its source.
    Code,
    /// A picture, a PDF or the like, which may or may not hold work.
    Document,
    /// It is damaged, locked or too large.
    Unreadable,
}

/// One file or folder.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Handed {
    /// With `/` between its parts. A zip counts as a folder.
    pub path: String,
    /// What it is.
    pub kind: HandedKind,
    /// Its text, or else why it was not read.
    pub text: String,
}

/// Refuses a class of more files, or more bytes of text, than are marked at once.
pub fn within_class_limits(files: usize, text: usize) -> Result<(), Error> {
    let what = match () {
        _ if files > MAX_FILES => "100,000 files",
        _ if text > MAX_TEXT => "256 MB of text",
        _ => return Ok(()),
    };
    Err(Error::new("too-large", format!("There are over {what}. Mark the class in parts.")))
}
