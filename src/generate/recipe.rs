//! What kind of puzzle to make.

use crate::solve::MAX_EASY_SIZE;
use crate::{Difficulty, Error, Shape};
use serde::Deserialize;
use std::str::FromStr;

/// All that decides a sequence of puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// The same seed gives the same puzzles everywhere, and in every later release.
    pub seed: u32,
    /// The boxes, and so the size.
    pub shape: Shape,
    /// How many solutions each puzzle has.
    pub solutions: Solutions,
    /// The symmetry of the clues' places.
    pub symmetry: Symmetry,
}

impl Recipe {
    /// For 9×9 puzzles with one solution and no symmetry.
    pub fn new(seed: u32) -> Self {
        Self { seed, shape: Shape::CLASSIC, solutions: Solutions::One, symmetry: Symmetry::None }
    }

    /// Whether the puzzles have one solution, and no clue, with its mate, that could be left out.
    pub fn is_minimal(self) -> bool {
        self.solutions == Solutions::One && self.shape.size() <= MAX_EASY_SIZE
    }

    /// Refuses a difficulty for puzzles that have no grade.
    #[doc(hidden)]
    pub fn check(self, difficulty: Option<Difficulty>) -> Result<(), Error> {
        if difficulty.is_none()
            || (self.shape == Shape::CLASSIC && self.solutions == Solutions::One)
        {
            return Ok(());
        }
        Err(Error::new("bad-option", "Only a 9×9 puzzle with one solution has a difficulty."))
    }
}

/// How many solutions a generated puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Solutions {
    /// None, though no two clues clash.
    None,
    /// Exactly one.
    One,
    /// Two or more.
    Many,
}

/// The symmetry of a puzzle's clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Symmetry {
    /// Clues go anywhere.
    None,
    /// The pattern is the same after half a turn.
    Rotational,
    /// The right half of the pattern mirrors the left.
    Mirror,
}

impl Symmetry {
    pub(super) fn mate(self, cell: usize, size: usize) -> usize {
        match self {
            Self::None => cell,
            Self::Rotational => size * size - 1 - cell,
            Self::Mirror => cell - cell % size + (size - 1 - cell % size),
        }
    }
}

impl FromStr for Solutions {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        crate::choice::parse("solutions", name)
    }
}

impl FromStr for Symmetry {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        crate::choice::parse("symmetry", name)
    }
}
