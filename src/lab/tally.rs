//! Counts the runs, and keeps one to show.

use super::log::Recording;
use super::options::{Fault, LabOptions};
use super::run::LabRun;
use crate::{Error, Mode, platform};
use serde::Serialize;

/// The result of [`lab`](crate::lab()).
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Lab {
    /// The mistake that was made, or cured.
    pub fault: Fault,
    /// Whether it was cured.
    pub fixed: bool,
    /// In microseconds.
    pub delay: u32,
    /// What the threads shared.
    pub mode: Mode,
    /// How many runs there were.
    pub runs: u32,
    /// How many of them went wrong.
    pub wrong: u32,
    /// The first wrong run, or else the last run.
    pub example: LabRun,
}

pub struct Tally {
    options: LabOptions,
    mode: Mode,
    deadline: f64,
    runs: u32,
    wrong: u32,
    first_wrong: Option<Recording>,
}

impl Tally {
    pub fn new(options: LabOptions, mode: Mode, milliseconds: f64) -> Result<Self, Error> {
        options.check(mode)?;
        let deadline = platform::now() + milliseconds;
        Ok(Self { options, mode, deadline, runs: 0, wrong: 0, first_wrong: None })
    }

    /// Counts a run. Gives the result if that was the last one, or if the time is up.
    pub fn add(&mut self, run: Recording) -> Option<Lab> {
        let is_wrong = run.is_wrong();
        self.runs += 1;
        self.wrong += u32::from(is_wrong);
        let is_last = self.runs >= self.options.runs || platform::now() >= self.deadline;
        if !is_last {
            self.first_wrong = self.first_wrong.take().or(is_wrong.then_some(run));
            return None;
        }
        let LabOptions { fault, fixed, delay, .. } = self.options;
        let example = LabRun::of(fault, self.first_wrong.as_ref().unwrap_or(&run));
        Some(Lab {
            fault,
            fixed,
            delay,
            mode: self.mode,
            runs: self.runs,
            wrong: self.wrong,
            example,
        })
    }
}
