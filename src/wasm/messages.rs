//! Validation by message passing, where workers cannot share memory.
//!
//! A request is the box shape, the cells, the count of regions, and each one's kind and index. For
//! rules it goes on with their count, their indexes, in two bytes each, and the packed grid.
//! A reply is the worker's id, the times that it started and finished, and then 1 or 0 for each
//! region and rule.

use super::givens::puzzle_and_givens;
use super::options::{PlanOptions, plan_of};
use super::values::to_js;
use crate::grid::KNOWS_RULES;
use crate::platform::{self, POOL_SIZE, ThreadId};
use crate::validate::{Share, Shared, holds_each_value_once, rule_holds};
use crate::{Error, Grid, Mode, Region, RegionKind, Shape, ThreadTimes, Validation};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// The parent's side of one validation.
#[wasm_bindgen]
pub struct Round {
    grid: Grid,
    givens: Option<Grid>,
    shares: Vec<Share>,
    /// Each worker's reply, in the order they came.
    replies: Vec<(usize, Vec<f64>)>,
    threads: Vec<ThreadTimes>,
}

#[wasm_bindgen]
impl Round {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &JsValue, options: &Ts<PlanOptions>) -> Result<Round, Error> {
        let (grid, givens) = puzzle_and_givens(puzzle, options)?;
        let shares = plan_of(options)?.share_out(&grid, POOL_SIZE);
        let threads = vec![ThreadTimes::default(); shares.len()];
        Ok(Self { grid, givens, shares, threads, replies: Vec::new() })
    }

    pub fn workers(&self) -> usize {
        self.shares.len()
    }

    pub fn request(&mut self, worker: usize) -> Vec<u8> {
        self.threads[worker].dispatched = platform::now();
        let shape = self.grid.shape();
        let mut request = vec![shape.box_rows() as u8, shape.box_columns() as u8];
        request.extend(self.grid.cells());
        let share = &self.shares[worker];
        request.push(share.regions.len() as u8);
        for region in &share.regions {
            request.extend([region.kind as u8, region.number as u8 - 1]);
        }
        if let count @ 1.. = share.rules().count() {
            let numbers = [count].into_iter().chain(share.rules());
            request.extend(numbers.flat_map(|number| (number as u16).to_le_bytes()));
            request.extend(self.grid.pack());
        }
        request
    }

    pub fn receive(&mut self, worker: usize, reply: Vec<f64>) {
        let times = &mut self.threads[worker];
        times.thread_id = ThreadId(reply[0] as u64);
        (times.started, times.finished, times.joined) = (reply[1], reply[2], platform::now());
        self.replies.push((worker, reply));
    }

    pub fn finish(self) -> Ts<Validation> {
        let shared = Shared::new(self.grid);
        for (worker, reply) in self.replies {
            let (share, mut answers) = (&self.shares[worker], reply[3..].iter());
            let mut is_valid = || answers.next() == Some(&1.0);
            share.regions.iter().for_each(|&region| shared.record(region, is_valid()));
            share.rules().for_each(|rule| shared.record_rule(rule, is_valid()));
        }
        let (givens, mode) = (self.givens.as_ref(), Mode::MessagePassing);
        to_js(&Validation::sum_up(&shared, &self.shares, &self.threads, givens, mode))
    }
}

/// A worker's side: checks the regions and rules of a request.
#[wasm_bindgen(js_name = checkShare)]
pub fn check_share(request: &[u8]) -> Result<Vec<f64>, Error> {
    let mut reply = vec![platform::thread_id().0 as f64, platform::now(), 0.0];
    let shape = Shape::checked_before(request[0].into(), request[1].into());
    let (cells, rest) = request[2..].split_at(shape.size().pow(2));
    let (regions, rules) = rest[1..].split_at(2 * usize::from(rest[0]));
    let grid = Grid::new(shape, cells.to_vec())?;
    for pair in regions.chunks(2) {
        let region = Region::new(shape, RegionKind::ALL[usize::from(pair[0])], pair[1].into());
        reply.push(holds_each_value_once(&grid, region).into());
    }
    if KNOWS_RULES && !rules.is_empty() {
        let number =
            |at: usize| usize::from(u16::from_le_bytes([rules[2 * at], rules[2 * at + 1]]));
        let grid = Grid::unpack(&rules[2 + 2 * number(0)..]);
        reply.extend((1..=number(0)).map(|at| f64::from(rule_holds(&grid, number(at)))));
    }
    reply[2] = platform::now();
    Ok(reply)
}
