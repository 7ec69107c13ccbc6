//! Chooses the one layout that reads a text.

use super::entry::{Entry, Found, Reading};
use super::layouts::lines::LineFormat;
use super::layouts::{answer, clues, exact, json, literal, marks, rows, variants, xml};
use super::notes::{Findings, Quirk};
use super::scan::{Scan, Sink};
use super::source::{BOM, READS_TREES, SavedAs, Source};
use super::variants::short_link;
use super::{signs, spaces, text, tree};
use crate::{Error, Grid};

enum Layout {
    Json,
    Xml,
    Variants,
    Answer,
    Literal,
    Marks,
    Clues,
    Lines(LineFormat),
    Rows,
}

impl Layout {
    /// The first whose own the text is. Only its start counts, so that its length changes nothing.
    fn of(text: &str, reading: Reading, may_be_xml: bool) -> Self {
        // All that is in brackets may be on one line, so those layouts see what there is of it.
        let start = text::start(text);
        match () {
            () if READS_TREES
                && answer::is_mine(start, reading)
                && !has_variants(text, reading) =>
            {
                Self::Answer
            }
            () if json::may_be_mine(start) && (!READS_TREES || json::is_mine(start)) => Self::Json,
            () if may_be_xml && xml::is_mine(start) => Self::Xml,
            () if has_variants(text, reading) => Self::Variants,
            () if !READS_TREES && reading.boxless.is_some() => Self::Answer,
            () if literal::is_mine(start) => Self::Literal,
            () if marks::is_mine(start) => Self::Marks,
            () if clues::is_mine(text::head(text)) => Self::Clues,
            () => LineFormat::of(text, reading).map_or(Self::Rows, Self::Lines),
        }
    }

    fn read(self, scan: &mut Scan) {
        let (text, reading) = (scan.text, scan.reading);

        match self {
            Self::Json | Self::Xml | Self::Literal | Self::Marks if !READS_TREES => {}
            Self::Variants | Self::Answer if !READS_TREES => {}
            Self::Variants => _ = variants::read(scan),
            Self::Answer => _ = answer::read(scan),
            Self::Json if json::fault(text).is_none() => {
                _ = tree::read(scan, json::nodes(text), Quirk::Json);
            }
            Self::Json if has_variants(text, reading) => _ = variants::read(scan),
            Self::Json | Self::Literal => literal::read(scan),
            Self::Xml => {
                let document = xml::parse(text);
                let root = document.iter().map(|document| xml::node(document.root_element()));
                if !tree::read(scan, root, Quirk::Xml) {
                    Self::of(text, reading, false).read(scan);
                }
            }
            Self::Marks => {
                let (text, line) = marks::to_rows(text);
                scan.findings.add(Quirk::PencilMarks, line);
                Self::Rows.read(&mut Scan::new(&text, reading, scan.findings, scan.each));
            }
            Self::Clues => _ = clues::read(scan),
            Self::Lines(format) => _ = format.read(scan),
            Self::Rows => _ = rows::read(scan),
        }
    }
}

/// A small build cannot tell for sure, and says yes to all that may.
fn has_variants(text: &str, reading: Reading) -> bool {
    signs::may_be_variant(text::start(text)) && (!READS_TREES || variants::is_mine(text, reading))
}

impl Source<'_> {
    /// The format of a file that starts like this, if it has one puzzle a line.
    pub(crate) fn line_format(&self, reading: Reading) -> Option<LineFormat> {
        let Layout::Lines(mut format) = Layout::of(&self.text, reading, true) else { return None };
        if self.saved_as == SavedAs::WithBom && format.first > 0 {
            format.first += BOM.len();
        }
        Some(format)
    }

    pub(super) fn exact(&self, reading: Reading) -> Option<Grid> {
        exact::read(self.text.as_bytes()).filter(|_| reading.shape(9).is_ok())
    }

    /// Gives `each` all that is found. It fails if there is no grid at all, even a damaged one.
    pub(super) fn scan(
        &self,
        reading: Reading,
        findings: &mut Findings,
        each: Sink,
    ) -> Result<(), Error> {
        findings.note_saving(self);
        let mut has_grid = false;
        let each: Sink = &mut |found| {
            has_grid |= matches!(&found, Found::Entry(entry) if !entry.is_stray());
            each(found)
        };
        let layout = Layout::of(&self.text, reading, true);
        if !READS_TREES && !matches!(layout, Layout::Clues | Layout::Lines(_) | Layout::Rows) {
            return Err(Error::new("needs-tools", "This text needs the full reader."));
        }
        let may_have_spaces = matches!(layout, Layout::Rows | Layout::Clues);
        if let Some(grid) = self.exact(reading) {
            let _ = each(Found::Entry(Entry::new(1, 9, Ok(grid))));
            findings.add(Quirk::Tabs, 1);
        } else if may_have_spaces && let Some((text, line)) = spaces::fill(&self.text) {
            findings.add(Quirk::BlankSpaces, line);
            Layout::Rows.read(&mut Scan::new(&text, reading, findings, each));
        } else {
            layout.read(&mut Scan::new(&self.text, reading, findings, each));
        }
        if has_grid { Ok(()) } else { Err(why_no_grid(&self.text)) }
    }
}

fn why_no_grid(text: &str) -> Error {
    if text::trim(text).is_empty() {
        Error::new("empty", "There is no puzzle: the text is empty.")
    } else if READS_TREES && let Some(error) = short_link(text) {
        error
    } else if text.contains('\0') {
        Error::new(
            "not-text",
            "This is not a text file. Save the puzzle as UTF-8 text, or paste it.",
        )
    } else {
        let message = "No grid was found in the text. Write a line for each row, with spaces or \
                       tabs between the cells and 0 for an empty one.";
        Error::new("no-grid", message)
    }
}
