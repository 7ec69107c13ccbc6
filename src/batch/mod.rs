//! Many puzzles. A file is cut into pieces that any thread can work on alone, in any order.
//!
//! A file with one puzzle a line is cut by bytes, and never held whole. Any other is read at once
//! and packed into pieces. Either way a piece turns into compact rows, which become text on demand.

mod block;
mod classic;
mod csv;
mod job;
mod lines;
mod outcome;
mod packed;
mod passed;
mod rows;
mod solving;
mod strategy;
#[cfg(not(target_family = "wasm"))]
mod stream;
mod variant;

pub use csv::{CSV_HEADER, write_csv};
pub use job::{Job, Opened};
pub use lines::Lines;
pub use outcome::Outcome;
pub use packed::{check_packed, open_entry, pack, refusal};
pub use passed::Passed;
pub use rows::{Row, Rows, unpack};
pub use strategy::{HEAD_BYTES, Strategy, strategy};
#[cfg(not(target_family = "wasm"))]
pub use stream::{Finished, Input, run};
