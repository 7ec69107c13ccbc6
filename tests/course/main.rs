//! The course kit.

mod class;
#[path = "../common/mod.rs"]
mod common;
mod exercises;
mod line_ends;
mod lists;
mod programs;
mod reports;
mod said;
mod slips;
mod unread;
mod verdicts;
mod wordings;

use sudoku27::{CheckedReport, Exercise, FindingCode, Plan, Severity, check_report};

fn check(output: &str) -> CheckedReport {
    check_report(output.as_bytes(), None, Plan::PerRegion, Default::default()).unwrap()
}

fn exercise(name: &str) -> Exercise {
    sudoku27::exercises(5).exercises.into_iter().find(|exercise| exercise.name == name).unwrap()
}

fn errors(checked: &CheckedReport) -> Vec<FindingCode> {
    let errors = checked.findings.iter().filter(|finding| finding.severity == Severity::Error);
    errors.map(|finding| finding.code).collect()
}

fn causes(checked: &CheckedReport) -> Vec<&str> {
    checked.causes.iter().map(|cause| cause.code).collect()
}
