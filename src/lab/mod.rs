//! The race lab: the validator with one real fault, or with its cure, on 27 threads.
//!
//! A run is a race (`faults`), in which each thread keeps a log of its own (`log`). Afterwards the logs
//! are put in order (`order`) and into words (`run`). Nothing decides an outcome but the scheduler.

mod faults;
mod lock;
mod log;
#[cfg(all(target_family = "wasm", feature = "lab", not(feature = "threads")))]
pub(crate) mod messages;
mod options;
mod order;
mod run;
mod spelling;
mod story;
mod tally;
mod team;

pub use options::{Fault, LabOptions};
pub use run::{LabEvent, LabEventKind, LabRun, LabThread, LockWait};
pub use tally::Lab;

use crate::{Error, platform};
use tally::Tally;

/// Runs a faulty validator, or its cure, on a valid grid, and counts the runs that go wrong.
///
/// It fails for options out of range, and if the system refuses a thread. No thread outlives it.
pub fn lab(options: LabOptions) -> Result<Lab, Error> {
    lab_for(options, f64::INFINITY)
}

/// The same, but it starts no more runs after so many milliseconds.
pub(crate) fn lab_for(options: LabOptions, milliseconds: f64) -> Result<Lab, Error> {
    let mut tally = Tally::new(options, platform::MODE, milliseconds)?;
    loop {
        if let Some(lab) = tally.add(faults::race(options)?) {
            return Ok(lab);
        }
    }
}
