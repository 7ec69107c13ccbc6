//! Workers count the valid regions by a read and then a write. The cure is a lock around the two.

use crate::Error;
use crate::lab::lock::Lock;
use crate::lab::log::{Act, LockName, Log, Recording, Step, Text, Variable, WORKERS};
use crate::lab::options::LabOptions;
use crate::lab::story::{Mishap, Story, counted, name_of, step_of};
use crate::lab::team::{Team, pause};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

/// A count with its last writer in the same word, so that one plain load tells whose write it saw.
#[derive(Default)]
struct Counter(AtomicUsize);

impl Counter {
    fn read(&self, log: &mut Log) -> usize {
        let word = self.0.load(Relaxed);
        let (value, writer) = (word / WORKERS, (word > 0).then_some(word % WORKERS));
        log.note(Act::Read { variable: Variable::Count, value, writer });
        value
    }

    fn write(&self, log: &mut Log, value: usize) {
        self.0.store(value * WORKERS + log.thread, Relaxed);
        log.note(Act::Write { variable: Variable::Count, value });
    }
}

pub fn race(LabOptions { delay, fixed, .. }: LabOptions) -> Result<Recording, Error> {
    let mut team = Team::new((Counter::default(), Lock::new(LockName::Count)));
    team.start_all(move |shared, log| {
        let (valid, (counter, lock)) = (shared.check(log.thread), &shared.own);
        shared.report(log, log.thread, valid);
        let add = |log: &mut Log| {
            let seen = counter.read(log);
            pause(delay);
            counter.write(log, seen + usize::from(valid));
        };
        if fixed {
            lock.hold(log, add);
        } else {
            add(log);
        }
    })?;
    team.join();
    let Team { shared, log, .. } = &mut team;
    shared.print_summary(log);
    let count = shared.own.0.read(log);
    shared.print(log, Text::Count(count));
    shared.print(log, Text::Verdict(count == WORKERS));
    Ok(team.end())
}

pub fn story(steps: &[Step]) -> Story {
    let read_by = |thread| step_of(steps, thread, |act| matches!(act, Act::Read { .. }));
    let (mut count, mut mishaps) = (0, Vec::new());
    for (at, step) in steps.iter().enumerate() {
        let Act::Write { value, .. } = step.act else { continue };
        if let Some(twin) = steps[..at].iter().rposition(|earlier| earlier.act == step.act) {
            let (one, other) = (steps[twin].thread, step.thread);
            let names = format!("{} and {}", name_of(one), name_of(other));
            let mut why = format!("{names} both read {}, and both wrote {value}.", value - 1);
            if count > value {
                why += &format!(" The count falls back from {count}.");
            }
            let related = [read_by(one), read_by(other), Some(twin)];
            mishaps.push(Mishap { at, why, related: related.into_iter().flatten().collect() });
        }
        count = value;
    }
    let summary = format!(
        "All 27 workers added one, but the count ended at {count}, so {} lost.",
        counted(WORKERS - count, "update")
    );
    Story { summary, mishaps }
}
