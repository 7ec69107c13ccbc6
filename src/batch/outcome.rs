//! The results that a row can have.

use crate::{Difficulty, Status, Verdict};

/// The `result` column of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Outcome {
    Valid,
    Invalid,
    Incomplete,
    Unreadable,
    None,
    One,
    Many,
    AtLeastOne,
    Easy,
    Medium,
    Hard,
    Diabolical,
    /// Not a result: a puzzle in a packed piece, which no job has seen yet.
    Waiting,
    /// Not a result: a line of a packed piece that is no row.
    Skipped,
}

impl Outcome {
    /// Each is at the index of its number.
    pub const ALL: [Self; 14] = [
        Self::Valid,
        Self::Invalid,
        Self::Incomplete,
        Self::Unreadable,
        Self::None,
        Self::One,
        Self::Many,
        Self::AtLeastOne,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Diabolical,
        Self::Waiting,
        Self::Skipped,
    ];

    /// The word in a table or a CSV.
    pub fn name(self) -> &'static str {
        [
            "valid",
            "invalid",
            "incomplete",
            "unreadable",
            "none",
            "one",
            "many",
            "at-least-one",
            "easy",
            "medium",
            "hard",
            "diabolical",
            "waiting",
            "skipped",
        ][self as usize]
    }
}

impl From<Difficulty> for Outcome {
    fn from(difficulty: Difficulty) -> Self {
        [Self::Easy, Self::Medium, Self::Hard, Self::Diabolical][difficulty as usize]
    }
}

impl From<Status> for Outcome {
    fn from(status: Status) -> Self {
        match status {
            Status::None => Self::None,
            Status::One => Self::One,
            Status::Many => Self::Many,
            Status::AtLeastOne => Self::AtLeastOne,
        }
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
