//! The threads of the shared-memory build: wasm-bindgen-rayon's pool, started once and kept.
//!
//! Each pool thread sleeps on a queue of its own. With rayon's common queue, the first thread to
//! wake would take all 27 tiny tasks; and after a `broadcast` for each call, 27 threads would
//! search each other's queues for longer than the call takes.

use super::{Mode, POOL_SIZE};
use crate::Error;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{LazyLock, Mutex};

pub const MODE: Mode = Mode::SharedMemory;
pub const MAX_THREADS: usize = POOL_SIZE;

type Task = Box<dyn FnOnce() + Send>;

static QUEUES: LazyLock<Vec<SyncSender<Task>>> = LazyLock::new(|| {
    let (senders, receivers): (_, Vec<_>) = (0..POOL_SIZE).map(|_| sync_channel::<Task>(1)).unzip();
    let unclaimed = Mutex::new(receivers);
    rayon::spawn_broadcast(move |_| {
        let queue = unclaimed.lock().expect("no thread panics with the lock").pop();
        queue.into_iter().flatten().for_each(|task| task());
    });
    senders
});

/// A task that is running on another thread.
pub struct Worker<T>(Receiver<T>);

/// Starts a task on the pool's thread number `slot`.
pub fn spawn<T: Send + 'static>(
    slot: usize,
    task: impl FnOnce() -> T + Send + 'static,
) -> Result<Worker<T>, Error> {
    let (sender, receiver) = sync_channel(1);
    // The send fails only if nobody wants the result.
    QUEUES[slot].send(Box::new(move || drop(sender.send(task())))).expect("pool threads never end");
    Ok(Worker(receiver))
}

impl<T> Worker<T> {
    /// Waits for the task's result.
    pub fn join(self) -> T {
        self.0.recv().expect("every task sends its result")
    }
}
