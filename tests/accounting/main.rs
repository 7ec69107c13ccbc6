//! Every line of a batch is a row, skipped or empty, and a second grid is checked or owned up to.

#[path = "../common/mod.rs"]
mod common;
mod lines;
mod lists;
mod pairs;
mod programs;

use crate::common::run;
use serde_json::Value;
use sudoku27::{Grid, Plan, Reading, Shape};

fn line_of(cells: &[u8], blank: &str) -> String {
    cells.iter().map(u8::to_string).collect::<String>().replace('0', blank)
}

fn verdict_of(cells: &[u8]) -> String {
    let grid = Grid::new(Shape::CLASSIC, cells.to_vec()).unwrap();
    sudoku27::validate(&grid, Plan::Single).unwrap().verdict.to_string()
}

fn batch_json(job: &str, input: impl AsRef<[u8]>) -> Value {
    serde_json::from_str(&run(&["batch", job, "-", "--json"], input).output).unwrap()
}

fn rows_of(json: &Value) -> Vec<(u64, String)> {
    let row = |row: &Value| (row["line"].as_u64().unwrap(), row["result"].as_str().unwrap().into());
    json["rows"].as_array().unwrap().iter().map(row).collect()
}

fn skipped_of(json: &Value) -> Vec<u64> {
    json["skippedLines"].as_array().unwrap().iter().map(|at| at["line"].as_u64().unwrap()).collect()
}

/// Whether `parse` notes a second grid, and how many `validate` and `solve` own up to.
fn second_grids(text: &str) -> (bool, [u64; 2]) {
    let notes = sudoku27::parse(text.as_bytes(), Reading::default()).expect(text).notes;
    let counts = ["validate", "solve"].map(|job| batch_json(job, text)["secondGrids"].as_u64());
    (notes.iter().any(|note| note.code == "second-grid"), counts.map(Option::unwrap))
}
