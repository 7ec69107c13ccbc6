//! Validation by message passing, where workers cannot share memory.
//!
//! A request is a text, which a browser passes faster than bytes. It has a character for each number:
//! the box shape, the cells, and the places to check, which count the regions and then the rules.
//! A variant's packed grid follows, after `GRID`.
//!
//! Each call into wasm finds the caches cold, with 28 workers taking turns. So the parent makes one
//! for all requests and one for all replies, and www/src/engine/threads/round.ts reads the clock.

use super::givens::puzzle_and_givens;
use super::options::{PlanOptions, plan_of};
use super::values::json;
use crate::grid::KNOWS_RULES;
use crate::platform::{POOL_SIZE, ThreadId};
use crate::validate::{Share, Shared, holds_each_value_once, rule_holds};
use crate::{Error, Grid, Mode, Shape, ThreadTimes, Validation};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// Each number is written this much higher, which leaves the control characters free. JSON has none.
const ZERO: u8 = 2;
const GRID: char = '\x01';

/// The parent's side of one validation.
#[wasm_bindgen]
pub struct Round {
    grid: Grid,
    givens: Option<Grid>,
    shares: Vec<Share>,
}

fn character(number: usize) -> char {
    char::from_u32(number as u32 + u32::from(ZERO)).expect("places are few")
}

fn places(share: &Share, grid: &Grid) -> impl Iterator<Item = usize> {
    let regions = share.regions.iter().map(|region| region.place(grid.size()));
    regions.chain(share.rules().map(|rule| grid.shape().regions().count() + rule))
}

#[wasm_bindgen]
impl Round {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &JsValue, options: &Ts<PlanOptions>) -> Result<Round, Error> {
        let (grid, givens) = puzzle_and_givens(puzzle, options)?;
        let shares = plan_of(options)?.share_out(&grid, POOL_SIZE);
        Ok(Self { grid, givens, shares })
    }

    /// One for each worker, with a NUL between two.
    pub fn requests(&self) -> String {
        let Self { grid, shares, .. } = self;
        let sides = [grid.shape().box_rows(), grid.shape().box_columns()].into_iter();
        let start: String =
            sides.chain(grid.cells().iter().map(|&cell| cell.into())).map(character).collect();
        let packed = if grid.rules().is_empty() { String::new() } else { grid.pack() };
        let mut requests = String::with_capacity(shares.len() * (start.len() + 2));
        for share in shares {
            requests += &start;
            requests.extend(places(share, grid).map(character));
            if share.rules().next().is_some() {
                requests.push(GRID);
                requests += &packed;
            }
            requests.push('\0');
        }
        requests.pop();
        requests
    }

    /// Returns a `Validation` as JSON. `replies` has, in the order that they came: the worker's index,
    /// its id, its four times, how many of its places failed, and those places.
    pub fn finish(self, mut replies: &[f64]) -> String {
        let Self { grid, givens, shares } = self;
        let shared = Shared::new(grid.clone());
        let mut threads = vec![ThreadTimes::default(); shares.len()];
        for _ in 0..shares.len() {
            let (&[worker, id, dispatched, started, finished, joined, count], rest) =
                replies.split_first_chunk().expect("each worker has replied");
            let (failed, rest) = rest.split_at(count as usize);
            replies = rest;
            let thread_id = ThreadId(id as u64);
            threads[worker as usize] =
                ThreadTimes { thread_id, dispatched, started, finished, joined };
            let share = &shares[worker as usize];
            let mut holds = places(share, &grid).map(|place| !failed.contains(&(place as f64)));
            share.regions.iter().zip(&mut holds).for_each(|(&at, holds)| shared.record(at, holds));
            share.rules().zip(holds).for_each(|(rule, holds)| shared.record_rule(rule, holds));
        }
        json(&Validation::sum_up(&shared, &shares, &threads, givens.as_ref(), Mode::MessagePassing))
    }
}

/// A worker's side: checks the places of a request, and returns any that fail.
#[wasm_bindgen(js_name = checkShare)]
pub fn check_share(request: &str) -> Option<Vec<usize>> {
    let (numbers, packed) = request.split_once(GRID).unwrap_or((request, ""));
    let side = |at: usize| usize::from(numbers.as_bytes()[at] - ZERO);
    let shape = Shape::checked_before(side(0), side(1));
    let (cells, places) = numbers[2..].split_at(shape.size().pow(2));
    let grid = if KNOWS_RULES && !packed.is_empty() {
        Grid::unpack(packed.as_bytes())
    } else {
        let cells = cells.bytes().map(|cell| cell - ZERO).collect();
        Grid::new(shape, cells).expect("the parent read these cells")
    };
    let holds = |place: usize| match shape.regions().nth(place) {
        Some(region) => holds_each_value_once(&grid, region),
        None => KNOWS_RULES && rule_holds(&grid, place - shape.regions().count()),
    };
    let places = places.chars().map(|place| place as usize - usize::from(ZERO));
    Some(Vec::from_iter(places.filter(|&place| !holds(place)))).filter(|failed| !failed.is_empty())
}
