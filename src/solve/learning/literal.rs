//! What can be said of a choice: that it is taken, or that it is dropped.

use std::ops::Not;

/// A value for a cell, by its number in the cover. A 36×36 has at most 46,656.
pub type Choice = u16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Literal(pub u32);

impl Literal {
    pub fn taken(choice: Choice) -> Self {
        Self(2 * u32::from(choice))
    }

    pub fn dropped(choice: Choice) -> Self {
        !Self::taken(choice)
    }

    pub fn is_taken(self) -> bool {
        self.0 & 1 == 0
    }

    /// Its place in a table of choices.
    pub fn choice(self) -> usize {
        self.index() / 2
    }

    /// Its place in a table of literals.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}
