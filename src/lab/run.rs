//! One run as users get it: its threads, its events in order and in words, and what it printed.

use super::faults;
use super::log::{Act, Log, PARENT, Recording, Step, Text, Variable};
use super::options::Fault;
use super::order::in_order;
use super::spelling::{report_of, spell};
use super::story::{Story, lock_name, name_of};
use crate::ThreadId;
use crate::validate::report::word;
use serde::Serialize;

/// One run of the lab. Times are in milliseconds from its start.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct LabRun {
    /// Whether its verdict is wrong or absent, or a line is torn.
    pub wrong: bool,
    /// What happened, in a sentence.
    pub summary: String,
    /// All that it printed.
    pub report: String,
    /// The 27 workers, in the order of their regions, and then the parent.
    pub threads: Vec<LabThread>,
    /// In an order that agrees with what each thread saw, and otherwise with the clock.
    pub events: Vec<LabEvent>,
    /// The threads that wait for each other. Empty unless there was a deadlock.
    pub cycle: Vec<LockWait>,
}

/// The life of one thread of a run.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct LabThread {
    /// "Parent", or the region that the worker was started for.
    pub name: String,
    /// A worker's id.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_family = "wasm", tsify(type = "string", optional))]
    pub thread_id: Option<ThreadId>,
    /// When it began its work.
    pub started: f64,
    /// When it ended it.
    pub finished: f64,
}

/// Something that a thread did, as that thread recorded it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct LabEvent {
    /// An index into the run's threads.
    pub thread: usize,
    /// By that thread's clock.
    pub time: f64,
    /// What it did.
    pub kind: LabEventKind,
    /// What it did that to: "result", "count", "argument", "output", "workers", or a lock's name.
    pub subject: &'static str,
    /// What was read or written: 1 or 0 for a result, and a region's index for an argument.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<usize>,
    /// It in words.
    pub text: String,
    /// Whether the fault struck here.
    pub wrong: bool,
    /// The events that explain why, as indexes.
    pub related: Vec<usize>,
}

/// What a thread did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum LabEventKind {
    /// It read a shared variable.
    Read,
    /// It wrote one.
    Write,
    /// It printed a piece of a line, or the verdict.
    Print,
    /// It began to wait for a lock.
    Wait,
    /// It took a lock.
    Lock,
    /// It let a lock go.
    Unlock,
    /// The parent had joined all the workers.
    Join,
    /// The parent saw a deadlock, and ended it.
    Deadlock,
}

/// One link of a deadlock's cycle.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct LockWait {
    /// An index into the run's threads.
    pub thread: usize,
    /// The lock that it has.
    pub holds: &'static str,
    /// The lock that the other has.
    pub waits_for: &'static str,
}

impl LabRun {
    pub(super) fn of(fault: Fault, recording: &Recording) -> Self {
        let (Recording(logs), wrong) = (recording, recording.is_wrong());
        let origin = logs[PARENT].started;
        let steps = logs.iter().flat_map(|log| &log.steps).filter(|step| is_shown(fault, step.act));
        let steps = in_order(&Vec::from_iter(steps.copied()));
        let mut events = Vec::from_iter(steps.iter().map(|step| LabEvent::of(step, logs)));

        let Story { summary, mishaps } = if wrong {
            faults::story(fault, recording, &steps)
        } else {
            let summary = "Every line is whole, and the valid grid was called valid.".into();
            Story { summary, mishaps: Vec::new() }
        };
        for mishap in mishaps {
            let event = &mut events[mishap.at];
            (event.wrong, event.related) = (true, mishap.related);
            event.text += &format!(" {}", mishap.why);
        }
        let thread = |log: &Log| LabThread {
            name: if log.thread == PARENT { "Parent".into() } else { name_of(log.thread) },
            thread_id: log.id,
            started: log.started - origin,
            finished: log.finished - origin,
        };
        let threads = logs.iter().map(thread).collect();
        Self { wrong, summary, report: report_of(logs), threads, events, cycle: cycle_in(&steps) }
    }
}

/// Every run stores results and prints lines, but they are events only where the fault lies in them.
fn is_shown(fault: Fault, act: Act) -> bool {
    match act {
        Act::Read { variable: Variable::Result(_), .. }
        | Act::Write { variable: Variable::Result(_), .. } => fault == Fault::NoJoin,
        Act::Print { text, .. } => matches!(text, Text::Piece { .. } | Text::Verdict(_)),
        _ => true,
    }
}

fn cycle_in(steps: &[Step]) -> Vec<LockWait> {
    let Some(Act::Deadlock { holders: [one, other] }) = steps.last().map(|step| step.act) else {
        return Vec::new();
    };
    let link = |((thread, holds), (_, waits_for))| LockWait {
        thread,
        holds: lock_name(holds),
        waits_for: lock_name(waits_for),
    };
    [(one, other), (other, one)].map(link).into()
}

impl LabEvent {
    fn of(&Step { thread, time, act }: &Step, logs: &[Log]) -> Self {
        use LabEventKind::*;
        let access = |kind, verb, variable, value: usize| {
            let (subject, deed) = match variable {
                Variable::Result(region) => {
                    let whose = if region == thread {
                        "its result".into()
                    } else {
                        format!("the result of {}", name_of(region))
                    };
                    ("result", format!("{verb} {whose}: {}", word(value == 1)))
                }
                Variable::Count => ("count", format!("{verb} the count: {value}")),
                Variable::Argument(_) => {
                    ("argument", format!("{verb} the argument: {}", name_of(value)))
                }
            };
            (kind, subject, Some(value), deed)
        };
        let on_lock = |kind, verb, lock, rest: &str| {
            (kind, lock_name(lock), None, format!("{verb} the {}{rest}", lock_name(lock)))
        };
        let (kind, subject, value, deed) = match act {
            Act::Read { variable, value, .. } => access(Read, "reads", variable, value),
            Act::Write { variable, value } => access(Write, "writes", variable, value),
            Act::Print { text, .. } => {
                (Print, "output", None, format!("prints \"{}\"", spell(text, thread, logs).trim()))
            }
            Act::Wait { lock, holder, .. } => {
                on_lock(Wait, "waits for", lock, &format!(", which {} holds", name_of(holder)))
            }
            Act::Lock { lock, .. } => on_lock(Lock, "takes", lock, ""),
            Act::Unlock { lock, .. } => on_lock(Unlock, "releases", lock, ""),
            Act::Join => (Join, "workers", None, "has joined all 27 workers".into()),
            Act::Deadlock { .. } => {
                (Deadlock, "workers", None, "sees the cycle, and ends every wait".into())
            }
        };
        let (time, text) = (time - logs[PARENT].started, format!("{} {deed}.", name_of(thread)));
        Self { thread, time, kind, subject, value, text, wrong: false, related: Vec::new() }
    }
}
