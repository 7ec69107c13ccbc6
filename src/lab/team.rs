//! What all the faulty validators have in common: a valid grid, its results, an output, and 27 workers.

use super::log::{Act, Log, PARENT, Recording, Text, Variable, WORKERS};
use crate::validate::holds_each_value_once;
use crate::{Error, Grid, Mode, Region, Shape, platform};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::time::Duration;

/// A system rounds a shorter sleep up to about this many microseconds.
const SHORTEST_SLEEP: u32 = 100;

/// Each row is the one above it, moved along by three, and by one more at a subgrid's edge.
pub fn valid_grid() -> Grid {
    let value = |cell: u8| (cell / 9 * 3 + cell / 27 + cell % 9) % 9 + 1;
    Grid::new(Shape::CLASSIC, (0..81).map(value).collect()).expect("it has 81 cells")
}

pub fn region_at(position: usize) -> Region {
    Shape::CLASSIC.regions().nth(position).expect("there is a region for each worker")
}

/// Sleeps, or watches the clock where it cannot: for a short while, or with no shared memory.
pub fn pause(microseconds: u32) {
    if microseconds >= SHORTEST_SLEEP && platform::MODE == Mode::SharedMemory {
        std::thread::sleep(Duration::from_micros(microseconds.into()));
    } else if microseconds > 0 {
        let end = platform::now() + f64::from(microseconds) / 1000.0;
        while platform::now() < end {}
    }
}

/// All that the threads of a run share. `own` is what its fault adds.
pub struct Shared<Own> {
    grid: Grid,
    results: [AtomicBool; WORKERS],
    /// Each write takes the next place in the output, whole, as a write to a file does.
    output_end: AtomicUsize,
    pub own: Own,
}

impl<Own> Shared<Own> {
    pub fn new(own: Own) -> Self {
        Self { grid: valid_grid(), results: Default::default(), output_end: 0.into(), own }
    }

    pub fn check(&self, region: usize) -> bool {
        holds_each_value_once(&self.grid, region_at(region))
    }

    pub fn print(&self, log: &mut Log, text: Text) {
        log.note(Act::Print { place: self.output_end.fetch_add(1, Relaxed), text });
    }

    pub fn store(&self, log: &mut Log, region: usize, valid: bool) {
        self.results[region].store(valid, Relaxed);
        log.note(Act::Write { variable: Variable::Result(region), value: valid.into() });
    }

    /// Prints a region's line, and stores its result.
    pub fn report(&self, log: &mut Log, region: usize, valid: bool) {
        self.print(log, Text::Line { region, valid });
        self.store(log, region, valid);
    }

    /// Prints the summary. Returns whether all of its regions are valid.
    pub fn print_summary(&self, log: &mut Log) -> bool {
        let mut are_all_valid = true;
        for (region, result) in self.results.iter().enumerate() {
            let valid = result.load(Relaxed);
            let variable = Variable::Result(region);
            log.note(Act::Read { variable, value: valid.into(), writer: None });
            self.print(log, Text::Summary { region, valid });
            are_all_valid &= valid;
        }
        are_all_valid
    }

    /// Prints the summary and the verdict.
    pub fn sum_up(&self, log: &mut Log) {
        let valid = self.print_summary(log);
        self.print(log, Text::Verdict(valid));
    }
}

/// The parent, and the workers that it has started.
pub struct Team<Own> {
    pub shared: Arc<Shared<Own>>,
    pub log: Log,
    running: Vec<platform::Worker<Log>>,
    ended: Vec<Log>,
}

impl<Own: Send + Sync + 'static> Team<Own> {
    pub fn new(own: Own) -> Self {
        let shared = Arc::new(Shared::new(own));
        Self { shared, log: Log::new(PARENT), running: Vec::new(), ended: Vec::new() }
    }

    /// Starts the next worker.
    pub fn start(
        &mut self,
        work: impl FnOnce(&Shared<Own>, &mut Log) + Send + 'static,
    ) -> Result<(), Error> {
        let (shared, mut log) = (Arc::clone(&self.shared), Log::new(self.running.len()));
        self.running.push(platform::spawn(log.thread, move || {
            (log.id, log.started) = (Some(platform::thread_id()), platform::now());
            work(&shared, &mut log);
            log.finished = platform::now();
            log
        })?);
        Ok(())
    }

    pub fn start_all(
        &mut self,
        work: impl Fn(&Shared<Own>, &mut Log) + Copy + Send + 'static,
    ) -> Result<(), Error> {
        (0..WORKERS).try_for_each(|_| self.start(work))
    }

    pub fn join(&mut self) {
        self.ended.extend(self.running.drain(..).map(platform::Worker::join));
        self.log.note(Act::Join);
    }

    pub fn sum_up(&mut self) {
        self.shared.sum_up(&mut self.log);
    }

    /// The parent's program ends here. Workers that it did not join are still waited for, for their logs.
    pub fn end(mut self) -> Recording {
        self.log.finished = platform::now();
        self.ended.extend(self.running.drain(..).map(platform::Worker::join));
        self.ended.push(self.log);
        Recording(self.ended)
    }
}
