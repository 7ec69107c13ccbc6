//! Merges the threads' logs into one sequence.
//!
//! The clock alone will not do: it is coarse, and two threads' readings can disagree, so a read could
//! come before the write that it saw. What the threads saw comes first, and the clock settles the rest.

use super::log::{Act, LockName, PARENT, Step, Variable};

#[derive(PartialEq)]
enum Object {
    Variable(Variable),
    Lock(LockName),
    Output,
}

/// `steps` has each thread's steps together, in that thread's order.
pub fn in_order(steps: &[Step]) -> Vec<Step> {
    let writers = writers_of_count(steps);
    let mut left = Vec::from_iter(steps.iter().map(|step| (*step, rank_of(step, &writers))));
    let mut ordered = Vec::new();
    while !left.is_empty() {
        let must_wait = |at: usize| match &left[at] {
            (Step { act: Act::Join | Act::Deadlock { .. }, .. }, _) => {
                left.iter().any(|(other, _)| other.thread != PARENT)
            }
            (_, Some((object, rank))) => {
                let mut others = left.iter().filter_map(|(_, other)| other.as_ref());
                others.any(|(its, earlier)| its == object && earlier < rank)
            }
            _ => false,
        };
        let firsts =
            (0..left.len()).filter(|&at| at == 0 || left[at - 1].0.thread != left[at].0.thread);
        let next = firsts
            .map(|at| (must_wait(at), left[at].0.time, at))
            .min_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        ordered.extend(next.map(|(.., at)| left.remove(at).0));
    }
    ordered
}

/// What a step acts on, and its place among the steps that do. A read follows the write that it saw.
fn rank_of(step: &Step, writers: &[usize]) -> Option<(Object, usize)> {
    let version = |variable, value, writer| match variable {
        Variable::Count => writers.iter().position(|&it| Some(it) == writer).map_or(0, |at| at + 1),
        Variable::Result(_) | Variable::Argument(_) => value,
    };
    Some(match step.act {
        Act::Write { variable, value } => {
            (Object::Variable(variable), 2 * version(variable, value, Some(step.thread)))
        }
        Act::Read { variable, value, writer } => {
            (Object::Variable(variable), 2 * version(variable, value, writer) + 1)
        }
        Act::Print { place, .. } => (Object::Output, place),
        Act::Lock { lock, turn } => (Object::Lock(lock), 3 * turn),
        Act::Wait { lock, turn, .. } => (Object::Lock(lock), 3 * turn + 1),
        Act::Unlock { lock, turn } => (Object::Lock(lock), 3 * turn + 2),
        Act::Join | Act::Deadlock { .. } => return None,
    })
}

/// The workers in the order that they wrote the count. That is the clock's, but each comes after the
/// one whose count it read, and the last is the one whose count the parent read.
fn writers_of_count(steps: &[Step]) -> Vec<usize> {
    let source_of = |thread: usize| {
        steps.iter().find_map(|step| match step.act {
            Act::Read { variable: Variable::Count, writer, .. } if step.thread == thread => writer,
            _ => None,
        })
    };
    let is_write = |step: &&Step| matches!(step.act, Act::Write { variable: Variable::Count, .. });
    let mut writes = Vec::from_iter(steps.iter().filter(is_write));
    writes.sort_by(|a, b| a.time.total_cmp(&b.time));
    let (mut writers, last) = (Vec::new(), source_of(PARENT));
    for write in writes.iter().filter(|write| Some(write.thread) != last) {
        let chain = std::iter::successors(Some(write.thread), |&thread| source_of(thread));
        let new = Vec::from_iter(chain.take_while(|thread| !writers.contains(thread)));
        writers.extend(new.into_iter().rev());
    }
    writers.extend(last);
    writers
}
