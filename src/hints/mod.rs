//! The next step that a person could take, and a grade from the hardest such step. For 9×9s only.

mod clues;
mod deduction;
mod grade;
mod hint;
mod position;
mod puzzle;
mod sets;
mod step;
mod techniques;
mod words;

pub use grade::{Difficulty, Grade, grade};
pub(crate) use grade::{Hardest, has_difficulty};
pub use hint::{Hint, HintStatus, hint};
pub(crate) use puzzle::Puzzle;
pub use step::{Candidate, Link, Step};
