//! The parent sleeps for a moment and hopes that its workers are done. The cure is to join them.

use crate::Error;
use crate::lab::log::{Act, Recording, Step, Variable};
use crate::lab::options::LabOptions;
use crate::lab::story::{Mishap, Story, counted, name_of, step_of};
use crate::lab::team::{Team, pause};

/// Without this sleep the run would be wrong at any delay, and nobody would be fooled.
pub const HOPEFUL_MICROSECONDS: u32 = 1000;

pub fn race(LabOptions { delay, fixed, .. }: LabOptions) -> Result<Recording, Error> {
    let mut team = Team::new(());
    team.start_all(move |shared, log| {
        let valid = shared.check(log.thread);
        pause(delay);
        shared.report(log, log.thread, valid);
    })?;
    if fixed {
        team.join();
    } else {
        pause(HOPEFUL_MICROSECONDS);
    }
    team.sum_up();
    Ok(team.end())
}

pub fn story(steps: &[Step]) -> Story {
    let too_early = |(at, step): (usize, &Step)| {
        let Act::Read { variable: Variable::Result(region), value: 0, .. } = step.act else {
            return None;
        };
        let write = step_of(steps, region, |act| matches!(act, Act::Write { .. }));
        let why = format!("{} has not written it yet.", name_of(region));
        Some(Mishap { at, why, related: Vec::from_iter(write) })
    };
    let mishaps = Vec::from_iter(steps.iter().enumerate().filter_map(too_early));
    let summary = format!(
        "{} not yet written when the parent summed up, so it called a valid grid invalid.",
        counted(mishaps.len(), "result")
    );
    Story { summary, mishaps }
}
