//! The text of the thread report. Autograders compare it to the character.

use super::{RegionResult, RuleResult, Verdict};
use crate::grid::KNOWS_RULES;
use crate::{Grid, Region, ThreadId};
use std::fmt::Write;

/// The grid, the workers' lines in the given order, and the parent's summary. The order counts
/// the regions and then the rules. `givens_kept` is `None` where there are no givens.
pub fn write(
    grid: &Grid,
    regions: &[RegionResult],
    rules: &[RuleResult],
    order: impl IntoIterator<Item = usize>,
    givens_kept: Option<bool>,
    with_ids: bool,
) -> String {
    let is_valid = |result: &RegionResult| result.verdict == Verdict::Valid;
    let id = |id: ThreadId| if with_ids { format!("{id} ") } else { String::new() };
    let ids = Vec::from_iter(regions.iter().map(|result| id(result.thread_id)));
    let rule_word = |rule: &RuleResult| word(rule.verdict == Verdict::Valid);
    let worker = |place: usize| {
        if KNOWS_RULES && place >= regions.len() {
            let rule = &rules[place - regions.len()];
            return format!("{}{} {}!", id(rule.thread_id), rule.name, rule_word(rule));
        }
        worker_line(regions[place].region, &ids[place], is_valid(&regions[place]))
    };
    let summary =
        |place: usize| summary_line(regions[place].region, &ids[place], is_valid(&regions[place]));

    let mut lines: Vec<String> = grid.rows().map(row_line).collect();
    lines.extend(order.into_iter().map(worker));
    lines.extend((0..regions.len()).map(summary));
    let mut valid = regions.iter().all(is_valid) && givens_kept.unwrap_or(true);
    if grid.is_variant() {
        let summary =
            |rule: &RuleResult| format!("{}: {}{}", rule.name, id(rule.thread_id), rule_word(rule));
        lines.extend(rules.iter().map(summary).chain(unchecked_lines(grid)));
        valid &= super::worst(grid, rules.iter().map(|rule| rule.verdict)) == Verdict::Valid;
    }
    lines.extend(givens_kept.map(|kept| format!("Givens: {}", word(kept))));
    lines.push(verdict_line(valid));
    lines.join("\n") + "\n"
}

pub fn unchecked_lines(grid: &Grid) -> impl Iterator<Item = String> {
    grid.unchecked().iter().map(|name| format!("Not checked: {name}"))
}

pub fn word(valid: bool) -> &'static str {
    if valid { "valid" } else { "invalid" }
}

pub fn row_line(row: &[u8]) -> String {
    let mut line = String::with_capacity(3 * row.len());
    row.iter().for_each(|value| _ = write!(line, "{value}\t"));
    line.pop();
    line
}

/// `id` is empty, or ends in a space.
pub fn worker_line(region: Region, id: &str, valid: bool) -> String {
    let Region { top_row, bottom_row, left_column, right_column, .. } = region;
    let word = word(valid);
    format!(
        "{id}TRow: {top_row}, BRow: {bottom_row}, LCol:{left_column}, RCol: {right_column} {word}!"
    )
}

pub fn summary_line(region: Region, id: &str, valid: bool) -> String {
    format!("{}: {id}{}", region.kind, word(valid))
}

pub fn verdict_line(valid: bool) -> String {
    format!("Sudoku Puzzle: {}", word(valid))
}
