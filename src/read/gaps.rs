//! The lines between puzzles: which are titles and may be skipped, and which stand in a puzzle's place.

use super::cells::flat::LONG;
use super::cells::kind::rule;
use super::cells::row::Stroke;
use super::entry::{BAD_LINE, Entry, STRAY_WORDS};
use super::text::{
    OTHER, continues_comment, fold, folded, head, is_comment, is_date, is_sheet_error, lines,
    mentions, numbers, quote, rounded, trim,
};
use std::iter::from_fn;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sort {
    Empty,
    Comment,
    /// Only punctuation: a rule, or a spreadsheet's empty row.
    Decoration,
    Words,
    /// A count, a size or a date.
    Number,
    /// What a program writes when it has no puzzle to write.
    Failure,
    Junk,
    Puzzle,
}

const NO_VALUE: [&str; 8] = ["n/a", "na", "null", "none", "nan", "nil", "undefined", "(null)"];
const FAULTS: [&str; 10] = [
    "error",
    "exception",
    "traceback",
    "fatal",
    "panic",
    "failed",
    "killed",
    "aborted",
    "timeout",
    "segmentation",
];

impl Sort {
    /// Of a line that holds no puzzle.
    pub fn of(line: &str) -> Self {
        let line = trim(line);
        let fields = || line.trim_end_matches([',', ';']).split([',', ';', '\t']).map(trim);
        let lacks_value = |field: &str| {
            let field = field.trim_matches('"');
            is_sheet_error(field) || NO_VALUE.iter().any(|mark| field.eq_ignore_ascii_case(mark))
        };
        let word = line.split(|c: char| !c.is_ascii_alphabetic()).find(|word| !word.is_empty());
        let is_fault = |word: &str| FAULTS.iter().any(|fault| word.eq_ignore_ascii_case(fault));
        // A title in another code page has the controls beyond ASCII.
        let is_binary = |c: char| c.is_ascii_control() && fold(c) == OTHER && c != '\x1b';
        let digits = folded(line).filter(u8::is_ascii_digit).count();
        let is_letter = |c: char| fold(c).is_ascii_alphabetic() || (c.is_alphabetic() && c > '~');
        if line.is_empty() {
            Self::Empty
        } else if is_comment(line) {
            Self::Comment
        } else if fields().any(lacks_value)
            || word.is_some_and(is_fault)
            || line.contains(is_binary)
            || rounded(line).is_some()
            || ["-", "--", "?", "??", "???", ".", "...", "[]", "{}"].contains(&line)
        {
            Self::Failure
        } else if line.starts_with('{') && line.contains(['"', '\'']) {
            Self::Junk
        } else if line.contains(is_letter) {
            Self::Words
        } else if rule(line) != Stroke::None || (digits == 0 && !mentions(line, "..")) {
            if folded(line).any(|c| c == OTHER) { Self::Junk } else { Self::Decoration }
        } else if is_date(line)
            || (digits < 10
                && numbers(line).count() <= 3
                && !mentions(line, "..")
                && !fields().any(str::is_empty))
        {
            Self::Number
        } else {
            Self::Junk
        }
    }

    /// In a program any line is code, but for cells and what its run has printed as it failed.
    /// Code may have one row's worth of numbers. A grid has more, or has four such lines together.
    pub fn in_code<'a>(line: &str, before: Self, below: impl Iterator<Item = &'a str>) -> Self {
        let cells = |line: &str| folded(line).filter(|c| b".0123456789".contains(c)).count();
        let word = line.split_once(' ').map_or(line, |(word, _)| word.trim_end_matches(':'));
        let is_prose =
            !word.is_empty() && word.chars().all(char::is_alphabetic) && !line.contains(['=', ';']);
        let is_directive = ["#define", "#["].iter().any(|start| trim(line).starts_with(start));
        let starts_rows = || {
            folded(line).filter(|&c| c == b'0').count() < 9
                && below.take(3).filter(|line| cells(line) >= 9).count() == 3
        };
        let own_cells = cells(line);
        match Self::of(line) {
            Self::Empty => Self::Empty,
            Self::Failure if is_prose => Self::Failure,
            Self::Comment if !is_directive => Self::Comment,
            _ if own_cells < 9 || continues_comment(line) => Self::Comment,
            Self::Junk | Self::Number => Self::Junk,
            _ if own_cells > LONG || before == Self::Junk || starts_rows() => Self::Junk,
            _ => Self::Comment,
        }
    }

    /// The entry for a line that is no title.
    pub fn stray(self, line: &str, number: usize) -> Entry {
        let cure = "which is not a puzzle. Start the line with # to have it skipped.";
        let code = if self == Self::Words { STRAY_WORDS } else { BAD_LINE };
        Entry::refusal(number, code, &format!("found {}, {cure}", quote(trim(line))))
    }
}

/// How many lines of words stand with every puzzle of a file, above it or below.
#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Titles {
    None,
    One,
    Several,
}

impl Titles {
    /// From the sorts of a file's lines, with one `Puzzle` for each puzzle. If the file goes on,
    /// the words below the last of them have not been seen.
    pub fn of(sorts: &[Sort], goes_on: bool) -> Self {
        let is_text = |sort: &&Sort| matches!(sort, Sort::Words | Sort::Number);
        let gaps = sorts.split(|&sort| sort == Sort::Puzzle);
        let gaps: Vec<usize> = gaps.map(|gap| gap.iter().filter(is_text).count()).collect();
        let [above, between @ .., below] = &gaps[..] else { return Self::None };
        let outer = if goes_on { usize::MAX } else { above + below };
        match between.iter().min().map_or(0, |&fewest| fewest.min(outer)) {
            0 => Self::None,
            1 => Self::One,
            _ => Self::Several,
        }
    }

    /// From the start of a text, and the first and last line of each of its puzzles.
    pub fn among(text: &str, puzzles: &mut dyn Iterator<Item = (usize, usize)>) -> Self {
        let head = head(text);
        let (mut all, mut sorts) = (lines(head, 1).peekable(), Vec::new());
        for (first, last) in puzzles {
            sorts.extend(
                from_fn(|| all.next_if(|line| line.0 < first)).map(|line| Sort::of(line.1)),
            );
            if from_fn(|| all.next_if(|line| line.0 <= last)).count() > 0 {
                sorts.push(Sort::Puzzle);
            }
        }
        sorts.extend(all.map(|line| Sort::of(line.1)));
        Self::of(&sorts, head.len() < text.len())
    }

    /// Whether a line is skipped, given the sorts of its neighbours.
    pub fn skips(self, [before, sort, after]: [Sort; 3], is_above_all: bool) -> bool {
        // Of several lines where one belongs, the title is the last, or the one that a failure follows.
        let is_last = after != Sort::Words && (after != Sort::Failure || before == Sort::Puzzle);
        match sort {
            Sort::Empty | Sort::Comment | Sort::Decoration => true,
            Sort::Words | Sort::Number if is_above_all => true,
            Sort::Words if before == Sort::Empty => true,
            Sort::Number if before == Sort::Empty && after != Sort::Empty => true,
            Sort::Number if after == Sort::Empty && self == Self::One => before == Sort::Puzzle,
            Sort::Words | Sort::Number => self == Self::Several || (self == Self::One && is_last),
            Sort::Failure | Sort::Junk | Sort::Puzzle => false,
        }
    }
}
