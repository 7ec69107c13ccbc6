//! Each worker needs two locks, and the rows take them the other way round. The cure is one order for all.
//!
//! The parent watches for a cycle, with the cure too. It never goes by a time limit.

use crate::lab::lock::Lock;
use crate::lab::log::{Act, LockName, Recording, Step, WORKERS};
use crate::lab::options::LabOptions;
use crate::lab::story::{Mishap, Story, lock_name, name_of, step_of};
use crate::lab::team::{Team, pause, region_at};
use crate::{Error, RegionKind};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

const WATCH_MICROSECONDS: u32 = 1000;

struct Locks {
    both: [Lock; 2],
    workers_done: AtomicUsize,
}

pub fn race(LabOptions { delay, fixed, .. }: LabOptions) -> Result<Recording, Error> {
    let both = [LockName::Results, LockName::Output].map(Lock::new);
    let mut team = Team::new(Locks { both, workers_done: 0.into() });
    let started = team.start_all(move |shared, log| {
        let (region, [results, output]) = (log.thread, &shared.own.both);
        let valid = shared.check(region);
        let is_reversed = !fixed && region_at(region).kind == RegionKind::Row;
        let (first, second) = if is_reversed { (output, results) } else { (results, output) };
        first.hold(log, |log| {
            pause(delay);
            second.hold(log, |log| shared.report(log, region, valid));
        });
        shared.own.workers_done.fetch_add(1, Relaxed);
    });
    let Locks { both, workers_done } = &team.shared.own;
    started.inspect_err(|_| Lock::break_both(both))?;

    while workers_done.load(Relaxed) < WORKERS {
        pause(WATCH_MICROSECONDS);
        if let Some(holders) = Lock::cycle_in(both) {
            team.log.note(Act::Deadlock { holders });
            Lock::break_both(both);
            return Ok(team.end());
        }
    }
    team.join();
    team.sum_up();
    Ok(team.end())
}

pub fn story(steps: &[Step]) -> Story {
    let Some(&Step { act: Act::Deadlock { holders }, .. }) = steps.last() else {
        unreachable!("only a deadlock keeps this validator from its verdict")
    };
    let [(one, its_lock), (other, other_lock)] =
        holders.map(|(thread, lock)| (name_of(thread), lock_name(lock)));
    let summary = format!(
        "{one} holds the {its_lock} and waits for the {other_lock}, while {other} holds the \
         {other_lock} and waits for the {its_lock}."
    );
    let waits =
        holders.map(|(thread, _)| step_of(steps, thread, |act| matches!(act, Act::Wait { .. })));
    let takes =
        holders.map(|(thread, _)| step_of(steps, thread, |act| matches!(act, Act::Lock { .. })));
    let related = Vec::from_iter(takes.into_iter().chain(waits).flatten());
    let closing = waits.into_iter().flatten().max().map(|at| Mishap {
        at,
        why: "That closes a cycle: neither can ever go on.".into(),
        related: related.iter().copied().filter(|&other| other != at).collect(),
    });
    let seen = Mishap { at: steps.len() - 1, why: "A real program would hang.".into(), related };
    Story { summary, mishaps: closing.into_iter().chain([seen]).collect() }
}
