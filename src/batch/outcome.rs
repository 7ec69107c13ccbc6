//! What a job makes of one puzzle.

use super::Rows;
use crate::validate::bulk;
use crate::{Error, Grid, Verdict};
use std::str::FromStr;

/// What to do with each puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    /// Find the regions that fail.
    Validate,
}

/// The `result` column of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Outcome {
    Valid,
    Invalid,
    Incomplete,
    Unreadable,
    /// Not a result: a puzzle in a packed piece, which no job has seen yet.
    Waiting,
}

impl Outcome {
    /// Each is at the index of its number.
    pub const ALL: [Self; 5] =
        [Self::Valid, Self::Invalid, Self::Incomplete, Self::Unreadable, Self::Waiting];

    /// The word in a table or a CSV.
    pub fn name(self) -> &'static str {
        ["valid", "invalid", "incomplete", "unreadable", "waiting"][self as usize]
    }

    /// Whether it counts towards exit code 0.
    pub fn is_yes(self) -> bool {
        self == Self::Valid
    }
}

impl FromStr for Job {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name {
            "validate" => Ok(Self::Validate),
            _ => Err(Error::new("bad-option", "The job must be validate.")),
        }
    }
}

impl Job {
    /// The results that its rows can have.
    pub fn outcomes(self) -> &'static [Outcome] {
        &Outcome::ALL[..4]
    }

    /// How much of a streamed file is a few milliseconds of this work.
    pub fn piece_bytes(self) -> usize {
        1 << 20
    }

    pub(super) fn run(self, grid: &Grid, line: usize, rows: &mut Rows) {
        let (verdict, failing) = bulk::check(grid);
        rows.push_verdict(line, verdict, grid.size(), failing);
    }

    /// The same for a line that may start with 81 of `0-9` and `.`. False if it does not.
    pub(super) fn run_classic(self, text: &[u8; 81], line: usize, rows: &mut Rows) -> bool {
        let checked = bulk::check_line(text);
        checked.map(|(verdict, failing)| rows.push_verdict(line, verdict, 9, failing)).is_some()
    }
}

impl From<Verdict> for Outcome {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Valid => Self::Valid,
            Verdict::Incomplete => Self::Incomplete,
            Verdict::Invalid => Self::Invalid,
        }
    }
}
