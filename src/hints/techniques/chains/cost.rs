//! How hard a chain is.

use crate::hints::deduction::Rating;

/// The lowest rating wins, and then the fewest facts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    pub rating: Rating,
    pub facts: usize,
}

impl Cost {
    pub const NONE: Self = Self { rating: Rating::MAX, facts: usize::MAX };

    /// Adds a tenth for each of 4, 6, 8, 12, 16, 24… that the facts between the two ends exceed.
    pub fn new(base: Rating, facts: usize) -> Self {
        let steps = (0..).map(|step| (4 + step % 2 * 2) << (step / 2));
        Self { rating: base + steps.take_while(|step| facts > step + 2).count() as Rating, facts }
    }
}
