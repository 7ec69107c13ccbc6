//! The reader: what it reads, what it refuses, and what it says of both.

#[path = "../common/mod.rs"]
mod common;
mod fixtures;
mod lengths;
mod messages;
mod properties;
mod spelling;

use sudoku27::{Error, Grid, Reading, parse};

fn grids(bytes: &[u8]) -> Result<Vec<Grid>, Error> {
    Ok(parse(bytes, Reading::default())?.puzzles.into_iter().map(|puzzle| puzzle.grid).collect())
}
