//! What went wrong in a run, in words. Each fault's file writes its own.

use super::log::{Act, LockName, PARENT, Step};
use super::team::region_at;

pub struct Story {
    pub summary: String,
    pub mishaps: Vec<Mishap>,
}

/// A step that went wrong. Steps are given by their index.
pub struct Mishap {
    pub at: usize,
    /// What follows the step's own sentence.
    pub why: String,
    pub related: Vec<usize>,
}

/// A worker is named after the region that it was started for.
pub fn name_of(thread: usize) -> String {
    if thread == PARENT { "The parent".into() } else { region_at(thread).to_string() }
}

pub fn lock_name(lock: LockName) -> &'static str {
    match lock {
        LockName::Results => "results lock",
        LockName::Output => "output lock",
        LockName::Count => "count lock",
    }
}

/// "1 region was" or "2 regions were".
pub fn counted(count: usize, noun: &str) -> String {
    if count == 1 { format!("1 {noun} was") } else { format!("{count} {noun}s were") }
}

/// The index of a thread's last step that is such an act.
pub fn step_of(steps: &[Step], thread: usize, is_it: impl Fn(Act) -> bool) -> Option<usize> {
    steps.iter().rposition(|step| step.thread == thread && is_it(step.act))
}
