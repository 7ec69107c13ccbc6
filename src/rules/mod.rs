//! What the rules of a variant mean. Each of the `kinds` reduces its rule to a few primitives, which
//! `check` holds against a grid and the solver searches with.

// A build without the solver and the readers leaves their part unused.
#![cfg_attr(all(target_family = "wasm", not(feature = "tools")), allow(dead_code, unused_imports))]

mod admit;
mod check;
pub mod constraint;
mod faults;
mod json;
mod kind;
mod kinds;
pub mod places;
mod stretch;
pub mod values;

pub use check::Standing;
pub use kinds::{constraints, name};
