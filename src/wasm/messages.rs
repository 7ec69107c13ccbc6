//! Validation by message passing, where workers cannot share memory.
//!
//! A request is the box shape, the cells, and then each region's kind and index.
//! A reply is the worker's id, and then 1 or 0 for each region.

use super::arguments::{Options, grid_of};
use super::to_js;
use crate::platform::{self, POOL_SIZE, ThreadId};
use crate::validate::{Shared, holds_each_value_once};
use crate::{Error, Grid, Mode, Region, RegionKind, Shape, Validation};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// The parent's side of one validation.
#[wasm_bindgen]
pub struct Round {
    grid: Grid,
    shares: Vec<Vec<Region>>,
    /// Each worker's reply, in the order they came.
    replies: Vec<(usize, Vec<u32>)>,
    started: f64,
}

#[wasm_bindgen]
impl Round {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &JsValue, options: &JsValue) -> Result<Round, Error> {
        let options = Options(options);
        let grid = grid_of(puzzle, options)?;
        let shares = options.plan()?.deal(grid.shape(), POOL_SIZE);
        Ok(Self { grid, shares, replies: Vec::new(), started: platform::now() })
    }

    pub fn workers(&self) -> usize {
        self.shares.len()
    }

    pub fn request(&self, worker: usize) -> Vec<u8> {
        let shape = self.grid.shape();
        let mut request = vec![shape.box_rows() as u8, shape.box_columns() as u8];
        request.extend(self.grid.cells());
        for region in &self.shares[worker] {
            request.extend([region.kind as u8, region.number as u8 - 1]);
        }
        request
    }

    pub fn receive(&mut self, worker: usize, reply: Vec<u32>) {
        self.replies.push((worker, reply));
    }

    pub fn finish(self) -> Ts<Validation> {
        let shared = Shared::new(self.grid);
        let mut ids = vec![ThreadId::default(); self.shares.len()];
        for (worker, reply) in self.replies {
            ids[worker] = ThreadId(reply[0].into());
            for (&region, &valid) in self.shares[worker].iter().zip(&reply[1..]) {
                shared.record(ids[worker], region, valid == 1);
            }
        }
        to_js(&Validation::sum_up(&shared, &self.shares, &ids, Mode::MessagePassing, self.started))
    }
}

/// A worker's side: checks the regions of a request.
#[wasm_bindgen(js_name = checkShare)]
pub fn check_share(request: &[u8]) -> Result<Vec<u32>, Error> {
    let shape = Shape::new(request[0].into(), request[1].into())?;
    let (cells, regions) = request[2..].split_at(shape.size().pow(2));
    let grid = Grid::new(shape, cells.to_vec())?;
    let mut reply = vec![platform::thread_id().0 as u32];
    for pair in regions.chunks(2) {
        let region = Region::new(shape, RegionKind::ALL[usize::from(pair[0])], pair[1].into());
        reply.push(holds_each_value_once(&grid, region).into());
    }
    Ok(reply)
}
