//! The two faults that need no shared memory. Workers send what they would have written, and the parent
//! writes it as it arrives. So an event's time is that of its arrival.
//!
//! A message is the worker's id, the time that it started, 1 or 0 for its region, and the range of its
//! line's pieces that it stands for.

use super::faults::no_join::HOPEFUL_MICROSECONDS;
use super::log::{Act, Log, PARENT, PIECES, Recording, Text};
use super::options::{Fault, LabOptions};
use super::tally::{Lab, Tally};
use super::team::{Shared, pause};
use crate::platform::{self, ThreadId};
use crate::{Error, Mode};

/// A worker's side. Of the cure of `no-lock`, the message is the lock: it has the whole line.
pub fn work(options: LabOptions, region: usize, mut send: impl FnMut([f64; 5])) {
    let (id, started) = (platform::thread_id().0 as f64, platform::now());
    let valid = Shared::new(()).check(region).into();
    let is_in_pieces = options.fault == Fault::NoLock && !options.fixed;
    let mut from = 0;
    for to in if is_in_pieces { 1 } else { PIECES }..=PIECES {
        pause(if to == 1 { 0 } else { options.delay });
        send([id, started, valid, from as f64, to as f64]);
        from = to;
    }
}

/// The parent's side of some runs.
pub struct Parent {
    options: LabOptions,
    tally: Tally,
    shared: Shared<()>,
    logs: Vec<Log>,
}

impl Parent {
    pub fn new(options: LabOptions, milliseconds: f64) -> Result<Self, Error> {
        let tally = Tally::new(options, Mode::MessagePassing, milliseconds)?;
        Ok(Self { options, tally, shared: Shared::new(()), logs: Vec::new() })
    }

    /// Starts a run. Gives the milliseconds to sleep before summing up, if the parent does not join.
    pub fn begin(&mut self) -> Option<f64> {
        (self.shared, self.logs) = (Shared::new(()), (0..=PARENT).map(Log::new).collect());
        (!self.joins()).then_some(f64::from(HOPEFUL_MICROSECONDS) / 1000.0)
    }

    /// Returns whether that was the worker's last message.
    pub fn receive(&mut self, worker: usize, [id, started, valid, from, to]: [f64; 5]) -> bool {
        let (log, valid, is_last) = (&mut self.logs[worker], valid == 1.0, to as usize == PIECES);
        (log.id, log.started) = (Some(ThreadId(id as u64)), started);
        if self.options.fault == Fault::NoJoin {
            self.shared.print(log, Text::Line { region: worker, valid });
        } else {
            (from as usize..to as usize)
                .for_each(|nth| self.shared.print(log, Text::Piece { nth, valid }));
        }
        if is_last {
            self.shared.store(log, worker, valid);
            log.finished = platform::now();
        }
        is_last
    }

    pub fn sum_up(&mut self) {
        if self.joins() {
            self.logs[PARENT].note(Act::Join);
        }
        self.shared.sum_up(&mut self.logs[PARENT]);
        self.logs[PARENT].finished = platform::now();
    }

    /// Ends a run, once every worker's last message has come. Gives the result after the last run.
    pub fn end(&mut self) -> Option<Lab> {
        self.tally.add(Recording(std::mem::take(&mut self.logs)))
    }

    fn joins(&self) -> bool {
        self.options.fixed || self.options.fault != Fault::NoJoin
    }
}
