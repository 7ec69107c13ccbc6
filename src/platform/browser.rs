//! Web workers: a rayon pool over shared memory, or the calling thread alone in the plain build.

use super::{Mode, POOL_SIZE, ThreadId};
use crate::Error;
use std::cell::Cell;
use wasm_bindgen::JsCast;

const POOLED: bool = cfg!(feature = "threads");
pub const MODE: Mode = if POOLED { Mode::SharedMemory } else { Mode::SingleThread };
pub const MAX_THREADS: usize = if POOLED { POOL_SIZE } else { 1 };

thread_local! {
    /// Browsers have no thread ids, so each worker is given one when it is created.
    static THREAD_ID: Cell<Option<ThreadId>> = const { Cell::new(None) };
    /// A JavaScript object belongs to one thread, so each keeps a handle on its own clock.
    static CLOCK: web_sys::Performance = js_sys::Reflect::get(&js_sys::global(), &"performance".into())
        .unwrap_or_default()
        .unchecked_into();
}

pub fn set_thread_id(id: Option<u32>) {
    THREAD_ID.set(id.map(|id| ThreadId(id.into())));
}

pub fn thread_id() -> ThreadId {
    THREAD_ID.get().expect("a thread is given its id when it starts")
}

/// Milliseconds since a fixed moment.
pub fn now() -> f64 {
    CLOCK.with(web_sys::Performance::now)
}

/// Runs each task on a thread of its own, waits for all, and returns their results in order.
#[cfg(feature = "threads")]
pub fn run_on_threads<Task: Sync, Output: Send>(
    tasks: &[Task],
    work: impl Fn(&Task) -> Output + Sync,
) -> Result<Vec<Output>, Error> {
    if let [only] = tasks {
        // One task need not wake the whole pool.
        return Ok(vec![rayon::scope(|_| work(only))]);
    }
    // Not `par_iter`: with tasks this small, the first thread to wake would take them all.
    let outputs = rayon::broadcast(|thread| tasks.get(thread.index()).map(&work));
    Ok(outputs.into_iter().flatten().collect())
}

/// Without a pool `MAX_THREADS` is 1, and the caller is that thread.
#[cfg(not(feature = "threads"))]
pub fn run_on_threads<Task, Output>(
    tasks: &[Task],
    work: impl Fn(&Task) -> Output,
) -> Result<Vec<Output>, Error> {
    Ok(tasks.iter().map(work).collect())
}
