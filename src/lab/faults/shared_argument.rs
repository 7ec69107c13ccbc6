//! The parent fills in one argument for each worker in turn. The cure is an argument for each.

use crate::Error;
use crate::lab::log::{Act, PARENT, Recording, Step, Variable, WORKERS};
use crate::lab::options::LabOptions;
use crate::lab::story::{Mishap, Story, counted, name_of, step_of};
use crate::lab::team::{Team, pause};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

/// Without this sleep the run would be wrong at any delay, and nobody would be fooled.
const HOPEFUL_MICROSECONDS: u32 = 200;

pub fn race(LabOptions { delay, fixed, .. }: LabOptions) -> Result<Recording, Error> {
    let mut team = Team::new(<[AtomicUsize; WORKERS]>::default());
    for region in 0..WORKERS {
        let argument = if fixed { region } else { 0 };
        let variable = Variable::Argument(argument);
        team.shared.own[argument].store(region, Relaxed);
        team.log.note(Act::Write { variable, value: region });
        team.start(move |shared, log| {
            pause(delay);
            let region = shared.own[argument].load(Relaxed);
            log.note(Act::Read { variable, value: region, writer: Some(PARENT) });
            shared.report(log, region, shared.check(region));
        })?;
        if !fixed {
            pause(HOPEFUL_MICROSECONDS);
        }
    }
    team.join();
    team.sum_up();
    Ok(team.end())
}

pub fn story(steps: &[Step]) -> Story {
    let write_of = |region| {
        step_of(steps, PARENT, |act| matches!(act, Act::Write { value, .. } if value == region))
    };
    let (mut checks, mut mishaps) = ([0; WORKERS], Vec::new());
    for (at, &Step { thread, act, .. }) in steps.iter().enumerate() {
        let Act::Read { value, .. } = act else { continue };
        checks[value] += 1;
        if value != thread {
            let why =
                format!("It was started for {}, but the parent has moved on.", name_of(thread));
            let related = [write_of(thread), write_of(value)].into_iter().flatten().collect();
            mishaps.push(Mishap { at, why, related });
        }
    }
    let summary = format!(
        "{} never checked, and {} checked more than once, so a valid grid was called invalid.",
        counted(checks.iter().filter(|&&times| times == 0).count(), "region"),
        counted(checks.iter().filter(|&&times| times > 1).count(), "region"),
    );
    Story { summary, mishaps }
}
