//! What to run, and where that can be done.

use crate::{Error, Mode};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

/// A mistake in the use of threads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Fault {
    /// The parent sums up without waiting for its workers.
    NoJoin,
    /// Workers print their lines in pieces, with no lock.
    NoLock,
    /// Workers add to one counter by a read and a write.
    LostUpdate,
    /// The parent reuses one argument for all workers.
    SharedArgument,
    /// Two locks are taken in opposite orders.
    Deadlock,
}

impl FromStr for Fault {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self, Error> {
        crate::choice::parse("The fault", word)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(formatter)
    }
}

/// The settings of [`lab`](crate::lab()).
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct LabOptions {
    /// Which mistake to make.
    pub fault: Fault,
    /// At least 1.
    pub runs: u32,
    /// How many microseconds a worker lingers where the fault can strike, up to 100,000.
    pub delay: u32,
    /// Run the cure in place of the fault.
    pub fixed: bool,
}

const LONGEST_DELAY: u32 = 100_000;

impl LabOptions {
    /// 100 runs of a fault, at a delay that makes most of them go wrong.
    pub const fn new(fault: Fault) -> Self {
        let delay = match fault {
            Fault::NoJoin => 1000,
            Fault::SharedArgument => 200,
            Fault::NoLock | Fault::LostUpdate | Fault::Deadlock => 100,
        };
        Self { fault, runs: 100, delay, fixed: false }
    }

    pub(super) fn check(self, mode: Mode) -> Result<(), Error> {
        if self.runs == 0 {
            return Err(Error::new("bad-option", "runs must be 1 or more."));
        }
        if self.delay > LONGEST_DELAY {
            let message = format!("delay must be at most 100000 microseconds, not {}.", self.delay);
            return Err(Error::new("bad-option", message));
        }
        let why = match (mode, self.fault) {
            (Mode::SharedMemory, _) | (Mode::MessagePassing, Fault::NoJoin | Fault::NoLock) => {
                return Ok(());
            }
            (Mode::SingleThread, _) => "there is only one thread, and it has no other to race",
            (_, Fault::LostUpdate) => "with no shared memory, no two workers have the same counter",
            (_, Fault::SharedArgument) => {
                "with no shared memory, each worker is sent its own copy of the argument"
            }
            (_, Fault::Deadlock) => "with no shared memory, no two workers have the same lock",
        };
        let others =
            if mode == Mode::MessagePassing { " Only no-join and no-lock can." } else { "" };
        let message = format!(
            "This fault cannot happen here: {why}.{others} All five can with the command, as in \
             \"sudoku27 lab --fault {}\", and on a cross-origin isolated page.",
            self.fault
        );
        Err(Error::new("mode-unavailable", message))
    }
}
