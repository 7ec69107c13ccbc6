//! When each thread of a validation was dispatched, started, finished and was joined.

use crate::platform::{self, ThreadId};
use serde::Serialize;
use std::sync::LazyLock;

/// Times in milliseconds from the moment that the parent began.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Timeline {
    /// The clock's smallest step, as measured. Two threads' readings may disagree by about this much.
    pub resolution: f64,
    /// In the order that they were dispatched.
    pub threads: Vec<ThreadTimes>,
}

/// The life of one worker's task.
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ThreadTimes {
    /// Read on the worker.
    #[cfg_attr(target_family = "wasm", tsify(type = "string"))]
    pub thread_id: ThreadId,
    /// Read on the parent, as it handed out the task.
    pub dispatched: f64,
    /// Read on the worker.
    pub started: f64,
    /// Read on the worker.
    pub finished: f64,
    /// Read on the parent, once it had the result.
    pub joined: f64,
}

impl Timeline {
    pub(super) fn since(origin: f64, threads: &[ThreadTimes]) -> Self {
        static RESOLUTION: LazyLock<f64> = LazyLock::new(measure_resolution);
        let shifted = |times: &ThreadTimes| ThreadTimes {
            thread_id: times.thread_id,
            dispatched: times.dispatched - origin,
            started: times.started - origin,
            finished: times.finished - origin,
            joined: times.joined - origin,
        };
        Self { resolution: *RESOLUTION, threads: threads.iter().map(shifted).collect() }
    }
}

/// The smallest of a few steps of the clock. A test's fake clock may never step, hence the bound.
fn measure_resolution() -> f64 {
    let step = || {
        let before = platform::now();
        (0..200_000).map(|_| platform::now() - before).find(|&step| step > 0.0)
    };
    (0..3).map_while(|_| step()).reduce(f64::min).unwrap_or(100.0)
}
