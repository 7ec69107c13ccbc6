//! The course kit.

mod class;
#[path = "../common/mod.rs"]
mod common;
mod exercises;
mod programs;
mod reports;
mod said;
mod wordings;

use sudoku27::{CheckedReport, Plan, check_report};

fn check(output: &str) -> CheckedReport {
    check_report(output.as_bytes(), None, Plan::PerRegion, Default::default()).unwrap()
}
