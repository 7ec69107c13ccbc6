//! Chains: each fact, that a candidate is true or false, leads to the next.

pub mod alternating;
mod cost;
pub mod forcing;
mod implications;
mod story;
