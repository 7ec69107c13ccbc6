//! What the readers of variants keep across one source: their notes, and the work that they did.

/// A small build has none, so these words and counts add nothing to the page's first download.
#[derive(Default)]
pub struct Remarks {
    /// The code, the line and the message of the first note of each kind.
    pub notes: Vec<(&'static str, usize, String)>,
    /// The formats that were met, in words.
    pub formats: Vec<&'static str>,
    /// Characters of links and of JSON that were unpacked or tried.
    pub unpacked: usize,
    /// The solver's work, in about microseconds.
    pub probed: u64,
}

impl Remarks {
    pub fn note(&mut self, code: &'static str, line: usize, message: impl Into<String>) {
        if self.notes.iter().all(|note| note.0 != code) {
            self.notes.push((code, line, message.into()));
        }
    }

    pub fn format(&mut self, words: &'static str) {
        if !self.formats.contains(&words) {
            self.formats.push(words);
        }
    }
}
