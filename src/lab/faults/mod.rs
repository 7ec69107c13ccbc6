//! The five validators. Each file has the race, with its fault and its cure, and the story of a wrong run.

mod deadlock;
mod lost_update;
pub(super) mod no_join;
mod no_lock;
mod shared_argument;

use super::log::{Recording, Step};
use super::options::{Fault, LabOptions};
use super::story::Story;
use crate::Error;

pub fn race(options: LabOptions) -> Result<Recording, Error> {
    match options.fault {
        Fault::NoJoin => no_join::race(options),
        Fault::NoLock => no_lock::race(options),
        Fault::LostUpdate => lost_update::race(options),
        Fault::SharedArgument => shared_argument::race(options),
        Fault::Deadlock => deadlock::race(options),
    }
}

/// `steps` are those of a wrong run that are shown, in order.
pub fn story(fault: Fault, recording: &Recording, steps: &[Step]) -> Story {
    match fault {
        Fault::NoJoin => no_join::story(steps),
        Fault::NoLock => no_lock::story(recording, steps),
        Fault::LostUpdate => lost_update::story(steps),
        Fault::SharedArgument => shared_argument::story(steps),
        Fault::Deadlock => deadlock::story(steps),
    }
}
