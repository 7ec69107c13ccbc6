//! The text of the thread report. Autograders compare it to the character.

use super::{RegionResult, Verdict};
use crate::platform::ThreadId;
use crate::{Grid, Layout, Region};
use std::fmt::Write;

/// What a worker logs when it has checked a region.
#[derive(Clone, Copy)]
pub struct LogLine {
    pub id: ThreadId,
    pub region: Region,
    pub valid: bool,
}

/// The grid, the workers' log, and the parent's summary.
pub fn write(grid: &Grid, log: &[LogLine], summary: &[RegionResult], with_ids: bool) -> String {
    let word = |valid| if valid { "valid" } else { "invalid" };
    let label = |id: ThreadId| if with_ids { format!("{id} ") } else { String::new() };

    // Writing to a String cannot fail.
    let mut text = crate::format(grid, Layout::Tsv).expect("tabs can hold any grid");
    for &LogLine { id, region, valid } in log {
        let Region { top_row, bottom_row, left_column, right_column, .. } = region;
        let _ = writeln!(
            text,
            "{}TRow: {top_row}, BRow: {bottom_row}, LCol:{left_column}, RCol: {right_column} {}!",
            label(id),
            word(valid),
        );
    }
    let is_valid = |result: &RegionResult| result.verdict == Verdict::Valid;
    for result in summary {
        let (kind, id) = (result.region.kind, label(result.thread_id));
        let _ = writeln!(text, "{kind}: {id}{}", word(is_valid(result)));
    }
    let _ = writeln!(text, "Sudoku Puzzle: {}", word(summary.iter().all(is_valid)));
    text
}
