//! What differs between an operating system and a browser: threads, their ids and the clock.
//!
//! Each side offers the same few names, so the rest of the crate knows no platform.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(all(target_family = "wasm", not(feature = "threads")))]
mod inline;
#[cfg(not(target_family = "wasm"))]
mod native;
#[cfg(all(target_family = "wasm", feature = "threads"))]
mod pool;

#[cfg(target_family = "wasm")]
pub use browser::*;
#[cfg(all(target_family = "wasm", not(feature = "threads")))]
pub use inline::*;
#[cfg(not(target_family = "wasm"))]
pub use native::*;
#[cfg(all(target_family = "wasm", feature = "threads"))]
pub use pool::*;

use serde::{Serialize, Serializer};
use std::fmt;

/// The most threads that one validation uses.
pub const POOL_SIZE: usize = 27;

/// How the threads of a validation shared the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    /// The threads read one memory. Native threads always do.
    SharedMemory,
    /// Each worker was sent a copy of the grid.
    MessagePassing,
    /// The calling thread did all the work.
    SingleThread,
}

/// The id of a thread. It is shown in hexadecimal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ThreadId(pub(crate) u64);

impl fmt::Display for ThreadId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::LowerHex::fmt(&self.0, formatter)
    }
}

impl Serialize for ThreadId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
