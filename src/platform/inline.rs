//! The plain wasm build has no threads to hand work to, so the caller does it.

use super::Mode;
use crate::Error;

pub const MODE: Mode = Mode::SingleThread;
pub const MAX_THREADS: usize = 1;

/// A task that has already run.
pub struct Worker<T>(T);

pub fn spawn<T>(_slot: usize, task: impl FnOnce() -> T) -> Result<Worker<T>, Error> {
    Ok(Worker(task()))
}

impl<T> Worker<T> {
    pub fn join(self) -> T {
        self.0
    }
}
