//! The operating system's threads.

use super::{Mode, POOL_SIZE, ThreadId};
use crate::Error;
use std::sync::LazyLock;
use std::time::Instant;
use std::{panic, thread};

pub const MODE: Mode = Mode::SharedMemory;
pub const MAX_THREADS: usize = POOL_SIZE;

/// The id that `ps -L` or a debugger shows for the calling thread.
pub fn thread_id() -> ThreadId {
    ThreadId(gettid::gettid())
}

/// Milliseconds since a fixed moment.
pub fn now() -> f64 {
    static ORIGIN: LazyLock<Instant> = LazyLock::new(Instant::now);
    ORIGIN.elapsed().as_secs_f64() * 1000.0
}

/// Runs each task on a thread of its own, waits for all, and returns their results in order.
pub fn run_on_threads<Task: Sync, Output: Send>(
    tasks: &[Task],
    work: impl Fn(&Task) -> Output + Sync,
) -> Result<Vec<Output>, Error> {
    thread::scope(|scope| {
        // Create them all before joining any, or they would run one after another.
        let mut threads = Vec::new();
        for task in tasks {
            let thread = thread::Builder::new().spawn_scoped(scope, || work(task));
            threads.push(thread.map_err(|cause| {
                Error::new("worker-failed", format!("The system refused a thread: {cause}."))
            })?);
        }
        let join = |thread: thread::ScopedJoinHandle<Output>| {
            thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
        };
        Ok(threads.into_iter().map(join).collect())
    })
}
