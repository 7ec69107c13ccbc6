//! What was skipped or assumed, and how a file differs from the assignment's format.

use super::remarks::Remarks;
use super::source::{READS_TREES, SavedAs, Source};
use super::text::{first_line, offset};
use crate::{Error, Grid};

/// Something about a source that did not stop it being read.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Note {
    /// A stable name for the kind of note.
    pub code: &'static str,
    /// The first line that it applies to, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// The note in words.
    pub message: String,
}

impl Note {
    /// A note about the format, as the error that `strict` makes of it.
    pub(super) fn refusal(&self) -> Error {
        let line = self.line.unwrap_or(1);
        let message = format!("Line {line} is not in the assignment's format. {}", self.message);
        Error::new(self.code, message).at(line, 1)
    }
}

/// Who is told of a quirk.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Told {
    /// Only the owner of a lone 9×9, which the assignment has a format for.
    Format,
    /// That owner under a `format-` code, and everyone else under the rest of the code.
    Both,
    /// Everyone, under the code as it is.
    Always,
}

macro_rules! quirks {
    ($($name:ident $told:ident $code:literal $layout:literal $message:literal)*) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub enum Quirk { $($name),* }

        /// For each quirk: who is told, its code, its words in a layout, and its note.
        const QUIRKS: &[(Told, &str, &str, &str)] = &[$((Told::$told, $code, $layout, $message)),*];
    };
}

quirks! {
    OneLine Format "format-layout" "one line"
        "The whole puzzle is on one line: the assignment has a line for each row."
    Literal Format "format-layout" "array literal"
        "An array literal: the assignment has only digits and tabs."
    Json Format "format-layout" "JSON" "JSON: the assignment has only digits and tabs."
    Xml Format "format-layout" "XML" "XML: the assignment has only digits and tabs."
    Clues Format "format-layout" "a clue a line"
        "A line for each clue: the assignment has a line for each row."
    Workbook Format "format-encoding" "workbook" "A workbook: the assignment's file is plain text."
    Tabs Format "" "tabs" ""
    Commas Format "format-separator" "commas" "Commas separate the cells: the assignment uses tabs."
    Semicolons Format "format-separator" "semicolons"
        "Semicolons separate the cells: the assignment uses tabs."
    Bars Format "format-separator" "table" "Bars separate the cells: the assignment uses tabs."
    Spaces Format "format-separator" "spaces" "Spaces separate the cells: the assignment uses tabs."
    Unseparated Format "format-separator" "no separators"
        "Nothing separates the cells: the assignment uses tabs."
    MixedSeparators Both "format-mixed-separators" ""
        "The rows are not all separated in the same way: check the cells of this one."
    Frame Format "format-frame" "framed" "A frame is drawn: the assignment has only digits and tabs."
    Utf16 Format "format-encoding" "UTF-16" "UTF-16: a C program using fgets will misread this."
    Bom Format "format-bom" ""
        "A byte-order mark comes first: a C program will read it as part of the first cell."
    BareCr Format "format-line-ends" ""
        "Lines end in CR alone: a C program using fgets will see one long line."
    Title Both "format-title" "title skipped" "Text above the cells was skipped."
    SizeLine Both "format-size-line" "size line skipped"
        "A line of numbers that is too short for a row was skipped."
    Comment Both "format-comment" "comments skipped" "A comment was skipped."
    Text Both "format-text" "text skipped" "Text among or after the rows was skipped."
    ColumnLabels Both "format-column-labels" "column labels skipped"
        "This line was taken for the names of the columns, not for cells."
    RowLabels Both "format-row-labels" "row labels skipped"
        "The first column was taken for the names of the rows, not for cells."
    Beside Both "format-extra-fields" "other fields skipped"
        "What stands beside the puzzle, such as an id or a solution, was skipped."
    SecondGrid Always "second-grid" ""
        "A second grid stands beside the puzzle, and was not checked. If it is the solution, verify the file."
    Samurai Always "samurai" ""
        "This looks like a Samurai of five 9×9s. It was read as one 21×21, so its own rules are not checked."
    UnreadCells Always "unread-cells" ""
        "These numbers may be another grid. It was not read, and not checked."
    BlankSpaces Both "format-space-blanks" "spaces as empty cells"
        "A space that stands where other rows have a digit was read as an empty cell."
    Padding Both "format-padding" "" "Empty rows or columns around the cells were skipped."
    Trailing Both "format-trailing-separator" ""
        "A separator follows the last cell of a row. It was not taken for another cell."
    BlankLines Format "format-blank-lines" ""
        "An empty line: a C program using fgets will take it for a row."
    EmptyFields Format "format-empty-fields" ""
        "An empty field was read as an empty cell: a C program using strtok or scanf will skip it."
    BlankMarks Format "format-blanks" "" "An empty cell is not written as 0."
    Spelling Format "format-digits" "" "A number is not written as a plain digit."
    Decorated Format "format-extra-characters" ""
        "There are spaces or quotes around the cells: the assignment has one tab between two."
    PencilMarks Both "format-pencil-marks" "pencil marks"
        "Cells with several digits were taken for pencil marks, and read as empty."
    Letters Both "format-letters" "letters" "Letters were read as numbers: A is 1, B is 2, and so on."
    DigitsThenLetters Always "letters" "digits and letters"
        "Letters were read as numbers: A is 10, B is 11, and so on."
    FromZero Always "zero-is-a-symbol" "symbols from 0"
        "0 was taken for a symbol, not an empty cell, so each value is one higher: 0 is 1, 9 is 10."
    ByBoxes Always "by-boxes" "" "By its key, each list was read as a box, not as a row."
    SequenceKept Always "first-row-kept" ""
        "The first row counts up as column numbers do. It was read as cells, since the grid needs it."
    EmptyEdge Always "empty-row" "" "A line with no values was read as an empty row of the grid."
    SheetEdge Always "sheet-edge" ""
        "A workbook keeps no empty last row or column. If the grid is one larger, write 0 in its last cell."
    SmallGrids Always "line-is-a-puzzle" ""
        "Each line was read as a small puzzle, since no value is higher. Set the box shape for one large grid."
    ShapeFromHeader Always "box-shape" ""
        "The shape of a box was taken from this line. Set it yourself if it is the other way round."
    ShapeFromGaps Always "box-shape" "" "The shape of a box was taken from the gaps between the rows."
}

/// Whether a 21×21 has only the digits of a 9×9, and none between the four corners of a Samurai.
pub fn is_samurai(grid: &Grid) -> bool {
    let is_gap =
        |along: usize, across: usize| (9..12).contains(&along) && !(6..15).contains(&across);
    let fits = |(cell, &value): (usize, &u8)| {
        value == 0 || (value <= 9 && !is_gap(cell / 21, cell % 21) && !is_gap(cell % 21, cell / 21))
    };
    grid.size() == 21
        && grid.cells().iter().enumerate().all(fits)
        && grid.cells().iter().any(|&value| value > 0)
}

/// The first line of each quirk that was met, so there is at most one note for each.
pub struct Findings {
    /// 0 where the quirk was not met.
    lines: [u32; QUIRKS.len()],
    /// Whether any cells have been read yet.
    pub has_rows: bool,
    remarks: [Remarks; READS_TREES as usize],
}

impl Default for Findings {
    fn default() -> Self {
        Self { lines: [0; QUIRKS.len()], has_rows: false, remarks: Default::default() }
    }
}

impl Findings {
    pub fn add(&mut self, quirk: Quirk, line: usize) {
        let first = &mut self.lines[quirk as usize];
        if *first == 0 {
            *first = line as u32;
        }
    }

    pub fn remarks(&mut self) -> &mut Remarks {
        self.remarks.first_mut().expect("only a build that has them reads variants")
    }

    pub fn note_saving(&mut self, Source { text, saved_as }: &Source) {
        match saved_as {
            SavedAs::Text => {}
            SavedAs::WithBom => self.add(Quirk::Bom, 1),
            SavedAs::Utf16 => self.add(Quirk::Utf16, 1),
            SavedAs::Workbook => self.add(Quirk::Workbook, 1),
        }
        let (first, rest) = first_line(text);
        if !rest.is_empty() && text[first.len()..offset(text, rest)] == *"\r" {
            self.add(Quirk::BareCr, 1);
        }
    }

    fn met(&self) -> impl Iterator<Item = (usize, &(Told, &'static str, &'static str, &str))> {
        self.lines.iter().map(|&line| line as usize).zip(QUIRKS).filter(|&(line, _)| line > 0)
    }

    /// Each part of the layout in words, after a comma.
    pub fn layout(&self) -> String {
        let mut layout = String::new();
        if let Some(remarks) = self.remarks.first() {
            remarks.formats.iter().for_each(|words| layout.extend([", ", words]));
        }
        // The name of a variant's format says how it is laid out.
        let is_named = READS_TREES && !layout.is_empty();
        for (_, &(_, code, words, _)) in self.met() {
            if !(words.is_empty() || is_named && code == "format-layout") {
                layout.extend([", ", words]);
            }
        }
        layout
    }

    /// `is_assignment` is for a lone 9×9 that is known not to be in the exact format.
    pub fn notes(&self, is_assignment: bool) -> Vec<Note> {
        let mut notes = Vec::new();
        if let Some(remarks) = self.remarks.first() {
            let note = |(code, line, message)| Note { code, line: Some(line), message };
            notes.extend(remarks.notes.iter().cloned().map(note));
        }
        for (line, &(told, code, _, message)) in self.met() {
            let code = match told {
                Told::Format if !is_assignment || code.is_empty() => continue,
                Told::Both if !is_assignment => &code["format-".len()..],
                _ => code,
            };
            notes.push(Note { code, line: Some(line), message: message.into() });
        }
        if is_assignment && !notes.iter().any(|note| note.code.starts_with("format-")) {
            let message = "There is more here than nine lines of nine digits with tabs.".into();
            notes.insert(0, Note { code: "format-extra-characters", line: None, message });
        }
        notes
    }
}
