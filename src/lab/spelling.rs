//! The text of what a run printed, in the assignment's own words.

use super::log::{Log, Text};
use super::team::{region_at, valid_grid};
use crate::validate::report::{row_line, summary_line, verdict_line, word, worker_line};

/// The grid, and then each write at the place that it took in the output.
pub fn report_of(logs: &[Log]) -> String {
    let mut writes = Vec::new();
    for log in logs {
        writes.extend(log.prints().map(|(place, text)| (place, spell(text, log.thread, logs))));
    }
    writes.sort_unstable_by_key(|(place, _)| *place);
    let grid = valid_grid();
    let rows = grid.rows().map(|row| row_line(row) + "\n");
    rows.chain(writes.into_iter().map(|(_, text)| text)).collect()
}

pub fn spell(text: Text, thread: usize, logs: &[Log]) -> String {
    let id_of = |worker: usize| format!("{} ", logs[worker].id.unwrap_or_default());
    match text {
        Text::Line { region, valid } => {
            worker_line(region_at(region), &id_of(thread), valid) + "\n"
        }
        Text::Piece { nth: 0, .. } => id_of(thread),
        Text::Piece { nth: 1, valid } => {
            let line = worker_line(region_at(thread), "", valid);
            line[..line.len() - word(valid).len() - "!".len()].into()
        }
        Text::Piece { valid, .. } => format!("{}!\n", word(valid)),
        Text::Summary { region, valid } => {
            summary_line(region_at(region), &id_of(region), valid) + "\n"
        }
        Text::Count(count) => format!("Valid regions: {count}\n"),
        Text::Verdict(valid) => verdict_line(valid) + "\n",
    }
}
