//! Validation by message passing, where workers cannot share memory.
//!
//! With 28 workers taking turns, each finds the caches cold, and pays for all the code that it runs.
//! So the parent calls into wasm once for all requests and once for all replies, and
//! www/src/engine/threads/round.ts reads the clock.
//!
//! Where each worker has one small region, a request is one number: a 1, and then a hexadecimal
//! digit for each cell. Any other is a text, which a browser passes faster than bytes. It has a
//! character for each number: the box shape, the cells, and the places to check, which count the
//! regions and then the rules. A variant's packed grid follows, after `GRID`.

use super::givens::puzzle_and_givens;
use super::options::{PlanOptions, plan_of};
use super::values::json;
use crate::grid::KNOWS_RULES;
use crate::platform::{POOL_SIZE, ThreadId};
use crate::validate::{Share, Shared, has_every_value, holds_each_value_once, rule_holds};
use crate::{Error, Grid, Mode, Shape, ThreadTimes, Validation};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// Each number is written this much higher, which leaves the control characters free. JSON has none.
const ZERO: u8 = 2;
const GRID: char = '\x01';
/// A JavaScript number has 53 bits, and each cell takes four.
const MAX_CELLS_IN_A_NUMBER: usize = 12;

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

    /// A request for each worker, if all fit in numbers.
    pub fn numbers(&self) -> Option<Vec<f64>> {
        let Self { grid, shares, .. } = self;
        let number = |share: &Share| {
            let &[region] = &share.regions[..] else { return None };
            // From 15 on, one value is as far out of range as another.
            let digits = grid.values(region).map(|value| u64::from(value.min(15)));
            Some(digits.fold(1, |number, digit| number << 4 | digit) as f64)
        };
        let is_small = grid.size() <= MAX_CELLS_IN_A_NUMBER && grid.rules().is_empty();
        is_small.then(|| shares.iter().map(number).collect())?
    }

    /// A request for each worker, with a NUL between two.
    pub fn texts(&self) -> String {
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
    /// when it was dispatched and joined, the length of its reply, and the `Reply` of round.ts.
    pub fn finish(self, mut replies: &[f64]) -> String {
        let Self { grid, givens, shares } = self;
        let shared = Shared::new(grid.clone());
        let mut threads = vec![ThreadTimes::default(); shares.len()];
        for _ in 0..shares.len() {
            let (&[worker, dispatched, joined, length, id, started, finished], rest) =
                replies.split_first_chunk().expect("each worker has replied");
            let (failed, rest) = rest.split_at(length as usize - 3);
            replies = rest;
            let thread_id = ThreadId(id as u64);
            threads[worker as usize] =
                ThreadTimes { thread_id, dispatched, started, finished, joined };
            let share = &shares[worker as usize];
            let mut holds = (0u32..).map(|nth| !failed.contains(&nth.into()));
            share.regions.iter().zip(&mut holds).for_each(|(&at, holds)| shared.record(at, holds));
            share.rules().zip(holds).for_each(|(rule, holds)| shared.record_rule(rule, holds));
        }
        json(&Validation::sum_up(&shared, &shares, &threads, givens.as_ref(), Mode::MessagePassing))
    }
}

/// A worker's side, for a number: whether its region holds.
#[wasm_bindgen(js_name = checkRegion)]
pub fn check_region(request: f64) -> bool {
    let digits = request as u64;
    let size = digits.checked_ilog2().expect("the parent read these cells") / 4;
    has_every_value((0..size).map(|cell| (digits >> (4 * cell)) as u8 & 15), size as usize)
}

/// A worker's side, for a text: which of its places fail, counted from 0.
#[wasm_bindgen(js_name = checkShare)]
pub fn check_share(request: &str) -> Vec<usize> {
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
    places.enumerate().filter(|&(_, place)| !holds(place)).map(|(nth, _)| nth).collect()
}
