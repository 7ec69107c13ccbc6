//! Finds the lines that list the results of many regions at once, such as "Rows: Y Y N Y".

use super::Check;
use crate::RegionKind;
use crate::course::output::{Line, says_something};
use std::collections::HashMap;
use std::ops::Range;

/// A table with a column for each kind of region has this many results in a line.
const SHORTEST_LIST: usize = 3;

impl<'a> Check<'a> {
    /// The lists that could stand for `lacking` lines of a report, among the lines of `room`.
    pub(super) fn lists_in(
        &self,
        room: &Range<usize>,
        lacking: usize,
        taken: &[&Line],
    ) -> Vec<&'a Line<'a>> {
        let size = self.truth.shape.size();
        if lacking < size {
            return Vec::new();
        }
        let used = self.claims.used_lines();
        // A list with no line end is stuck to the line that follows its place.
        let is_stuck =
            |line: &Line| line.number == room.end && count_listed(&line.text, size) >= lacking;
        let is_free = |line: &&Line| {
            ((room.contains(&line.number) && used.binary_search(&line.number).is_err())
                || is_stuck(line))
                && taken.iter().all(|other| other.number != line.number)
                && !self.is_in_grid(line)
                && says_something(&line.text)
        };
        let counted = |line: &'a Line<'a>| (line, count_listed(&line.text, size));
        let lines = self.run.lines.iter().filter(is_free).map(counted);
        let mut lists = Vec::from_iter(lines.filter(|(_, count)| *count >= SHORTEST_LIST));
        // A list for each worker is a debug line, such as its marks of seen values.
        if lists.len() * SHORTEST_LIST > lacking {
            return Vec::new();
        }
        // Earlier lists may be the workers'.
        let mut listed = 0;
        lists.reverse();
        lists.retain(|(_, count)| {
            let is_needed = listed < lacking;
            listed += count;
            is_needed
        });
        lists.into_iter().rev().map(|(line, _)| line).filter(|_| listed >= size).collect()
    }

    /// Such as "Rows: [True, False, …]", which reads as one result for all the rows.
    pub(super) fn lists_read_as_totals(&self) -> Vec<&'a Line<'a>> {
        let lone = RegionKind::ALL.into_iter().filter_map(|kind| self.lone_total(kind));
        lone.filter(|line| self.is_long_enough_to_list(line)).collect()
    }

    pub(super) fn is_long_enough_to_list(&self, line: &Line) -> bool {
        line.text.replace(',', " ").split_whitespace().count() > self.truth.shape.size()
    }
}

/// How many results it could list. Whatever stands for valid and invalid, those are its two commonest words.
fn count_listed(text: &str, size: usize) -> usize {
    let mut counts: HashMap<&str, usize> = HashMap::new();
    let words = text.split(|c: char| c.is_whitespace() || ",;:=|[]()".contains(c));
    for word in words.filter(|word| !word.is_empty()) {
        let mut letters = Vec::from_iter(word.chars());
        let length = letters.len();
        letters.sort_unstable();
        letters.dedup();
        let is_value = word.parse().is_ok_and(|number: u64| number > 1);
        // Without separators the list is one word: "YYNYYYYYY".
        if length.is_multiple_of(size) && letters.len() <= 2 && says_something(word) {
            *counts.entry("").or_default() += length;
        } else if !is_value {
            *counts.entry(word).or_default() += 1;
        }
    }
    let mut counts = Vec::from_iter(counts.into_values());
    counts.sort_unstable();
    counts.iter().rev().take(2).sum()
}
