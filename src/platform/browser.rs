//! A browser thread's id and clock.

use super::ThreadId;
use std::cell::Cell;
use wasm_bindgen::JsCast;
use web_sys::{Performance, WorkerGlobalScope};

thread_local! {
    /// Browsers have no thread ids, so each worker is given one when it is created.
    static THREAD_ID: Cell<Option<ThreadId>> = const { Cell::new(None) };
    /// A JavaScript object belongs to one thread, so each keeps a handle on its own clock.
    /// A page's global scope has the same `performance` field as a worker's.
    static CLOCK: Performance = js_sys::global()
        .unchecked_into::<WorkerGlobalScope>()
        .performance()
        .expect("every supported host has a clock");
    static ORIGIN: f64 = CLOCK.with(Performance::time_origin);
}

pub fn set_thread_id(id: Option<u32>) {
    THREAD_ID.set(id.map(|id| ThreadId(id.into())));
}

pub fn thread_id() -> ThreadId {
    THREAD_ID.get().expect("a thread is given its id when it starts")
}

/// Milliseconds since a moment that all threads share: each worker's own clock starts at its birth.
pub fn now() -> f64 {
    ORIGIN.with(|origin| origin + CLOCK.with(Performance::now))
}
