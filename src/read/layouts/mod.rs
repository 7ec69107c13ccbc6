//! Each layout says whether a text is its own, and reads it. None imports another.

pub mod answer;
pub mod clues;
pub mod exact;
pub mod json;
pub mod lines;
pub mod literal;
pub mod marks;
pub mod rows;
pub mod variants;
pub mod xml;
