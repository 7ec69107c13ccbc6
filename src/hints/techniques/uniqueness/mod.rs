//! Patterns that would give a puzzle two solutions or none, and so cannot come about.

mod escape;
pub mod grave;
pub mod loops;
