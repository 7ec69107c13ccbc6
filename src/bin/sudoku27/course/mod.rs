//! The commands of the course kit.

pub mod autograder;
pub mod check;
pub mod exercises;
pub mod marks;
mod program;
pub mod test;
