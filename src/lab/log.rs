//! What each thread notes of its own doings.
//!
//! A log has one owner until the run is over, and its room is set aside before the thread starts.
//! So noting takes no lock, not even the allocator's, and cannot order the threads.

use crate::platform::{self, POOL_SIZE, ThreadId};

/// A worker has the number of its region: columns, then rows, then subgrids. The parent comes last.
pub const WORKERS: usize = POOL_SIZE;
pub const PARENT: usize = WORKERS;

/// How many pieces a worker's line has, where it is printed in pieces.
pub const PIECES: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Act {
    /// `writer` is the thread whose write was seen, where the variable tells.
    Read {
        variable: Variable,
        value: usize,
        writer: Option<usize>,
    },
    Write {
        variable: Variable,
        value: usize,
    },
    /// `place` counts the writes to the output before this one.
    Print {
        place: usize,
        text: Text,
    },
    /// A lock's `turn` counts how often it has been taken.
    Wait {
        lock: LockName,
        turn: usize,
        holder: usize,
    },
    Lock {
        lock: LockName,
        turn: usize,
    },
    Unlock {
        lock: LockName,
        turn: usize,
    },
    /// The parent has all of its workers back.
    Join,
    /// The parent has seen these two threads each hold a lock, and wait for the other's.
    Deadlock {
        holders: [(usize, LockName); 2],
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Variable {
    /// Whether a region is valid: 1 or 0.
    Result(usize),
    /// How many regions are valid.
    Count,
    /// The region that a new worker is to check, in the argument with this number.
    Argument(usize),
}

/// Something that is printed. It is spelt out after the run, when all the threads' ids are known.
#[derive(Clone, Copy, PartialEq)]
pub enum Text {
    Line { region: usize, valid: bool },
    Piece { nth: usize, valid: bool },
    Summary { region: usize, valid: bool },
    Count(usize),
    Verdict(bool),
}

#[derive(Clone, Copy, PartialEq)]
pub enum LockName {
    Results,
    Output,
    Count,
}

#[derive(Clone, Copy)]
pub struct Step {
    pub thread: usize,
    pub time: f64,
    pub act: Act,
}

pub struct Log {
    pub thread: usize,
    pub id: Option<ThreadId>,
    pub started: f64,
    pub finished: f64,
    pub steps: Vec<Step>,
}

impl Log {
    pub fn new(thread: usize) -> Self {
        let most_steps = if thread == PARENT { 4 * WORKERS } else { 8 };
        let now = platform::now();
        Self {
            thread,
            id: None,
            started: now,
            finished: now,
            steps: Vec::with_capacity(most_steps),
        }
    }

    pub fn note(&mut self, act: Act) {
        self.steps.push(Step { thread: self.thread, time: platform::now(), act });
    }

    /// What it printed, and where in the output.
    pub fn prints(&self) -> impl Iterator<Item = (usize, Text)> + Clone {
        self.steps.iter().filter_map(|step| match step.act {
            Act::Print { place, text } => Some((place, text)),
            _ => None,
        })
    }

    /// Whether another thread printed between the pieces of this worker's line.
    pub fn is_torn(&self) -> bool {
        let places = self.prints().map(|(place, _)| place);
        self.thread != PARENT && places.clone().zip(places.skip(1)).any(|(a, b)| b != a + 1)
    }
}

/// The logs of one run, by thread.
pub struct Recording(pub Vec<Log>);

impl Recording {
    /// The grid is valid, so a right run says so, in whole lines.
    pub fn is_wrong(&self) -> bool {
        let says_valid = self.0[PARENT].prints().any(|(_, text)| text == Text::Verdict(true));
        !says_valid || self.0.iter().any(Log::is_torn)
    }
}
