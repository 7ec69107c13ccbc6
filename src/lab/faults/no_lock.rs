//! Each worker prints its line in three pieces. The cure is to hold a lock from the first to the last.

use crate::Error;
use crate::lab::lock::Lock;
use crate::lab::log::{Act, LockName, Log, PIECES, Recording, Step, Text};
use crate::lab::options::LabOptions;
use crate::lab::story::{Mishap, Story, counted, name_of};
use crate::lab::team::{Team, pause};

pub fn race(LabOptions { delay, fixed, .. }: LabOptions) -> Result<Recording, Error> {
    let mut team = Team::new(Lock::new(LockName::Output));
    team.start_all(move |shared, log| {
        let valid = shared.check(log.thread);
        let print_line = |log: &mut Log| {
            for nth in 0..PIECES {
                pause(if nth == 0 { 0 } else { delay });
                shared.print(log, Text::Piece { nth, valid });
            }
        };
        if fixed {
            shared.own.hold(log, print_line);
        } else {
            print_line(log);
        }
        shared.store(log, log.thread, valid);
    })?;
    team.join();
    team.sum_up();
    Ok(team.end())
}

pub fn story(recording: &Recording, steps: &[Step]) -> Story {
    let cuts_in = |at: usize| {
        let (before, step) = (steps[at - 1], steps[at]);
        let Act::Print { text: Text::Piece { nth, .. }, .. } = before.act else { return None };
        let why = format!("{} has not finished its line.", name_of(before.thread));
        let mishap = Mishap { at, why, related: vec![at - 1] };
        (nth + 1 < PIECES && step.thread != before.thread).then_some(mishap)
    };
    let torn = recording.0.iter().filter(|log| log.is_torn()).count();
    let summary =
        format!("{} torn: other threads printed between the pieces.", counted(torn, "line"));
    Story { summary, mishaps: (1..steps.len()).filter_map(cuts_in).collect() }
}
