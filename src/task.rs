//! Long jobs that run in slices, so that progress and cancel work alike on any thread.
//!
//! A job is an `async` function that now and then awaits `Pace::pause`. No executor is involved:
//! `async` only lets the compiler keep the job's place between slices.

use crate::platform;
use std::cell::Cell;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// A job's link to whoever runs it.
pub struct Pace {
    deadline: Cell<f64>,
    progress: Cell<f64>,
}

impl Pace {
    fn unhurried() -> Self {
        Self { deadline: Cell::new(f64::INFINITY), progress: Cell::new(0.0) }
    }

    /// Ends the slice if its time is up. It reads the clock, so call it every millisecond or so.
    pub async fn pause(&self) {
        if platform::now() >= self.deadline.get() {
            self.end_slice().await;
        }
    }

    /// Ends the slice now, as when the job has events to hand over.
    pub async fn end_slice(&self) {
        let mut due = true;
        poll_fn(|_| if std::mem::take(&mut due) { Poll::Pending } else { Poll::Ready(()) }).await;
    }

    /// Records how much is done, from 0 to 1. It never goes back.
    pub fn report(&self, fraction: f64) {
        self.progress.set(self.progress.get().max(fraction));
    }
}

/// A job that has been started. Dropping it cancels it.
pub struct Task<T> {
    pace: Rc<Pace>,
    job: Pin<Box<dyn Future<Output = T>>>,
}

impl<T> Task<T> {
    /// Nothing runs until the first `step`.
    pub fn new(job: impl AsyncFnOnce(&Pace) -> T + 'static) -> Self {
        let pace = Rc::new(Pace::unhurried());
        let its_pace = Rc::clone(&pace);
        Self { pace, job: Box::pin(async move { job(&its_pace).await }) }
    }

    /// Runs for about this long. Returns the result once, when the job has ended.
    pub fn step(&mut self, milliseconds: f64) -> Option<T> {
        self.pace.deadline.set(platform::now() + milliseconds);
        poll(self.job.as_mut())
    }

    /// What the job last reported.
    pub fn progress(&self) -> f64 {
        self.pace.progress.get()
    }
}

/// Runs a job to its end in one go.
pub fn finish<T>(job: impl AsyncFnOnce(&Pace) -> T) -> T {
    let pace = Pace::unhurried();
    let mut job = pin!(job(&pace));
    loop {
        if let Some(result) = poll(job.as_mut()) {
            return result;
        }
    }
}

fn poll<T>(job: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match job.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}
