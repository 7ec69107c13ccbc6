//! Explains why a worker found a region invalid.

use crate::{Grid, Region};
use serde::Serialize;
use std::fmt;

/// The result for a region or a whole grid. They are ordered from best to worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// Every value is there exactly once.
    #[default]
    Valid,
    /// There are empty cells, and nothing is wrong so far.
    Incomplete,
    /// A value is repeated or out of range.
    Invalid,
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Valid => "valid",
            Self::Incomplete => "incomplete",
            Self::Invalid => "invalid",
        })
    }
}

/// The default is that of a valid region: nothing to explain.
#[derive(Default)]
pub struct Diagnosis {
    pub verdict: Verdict,
    pub duplicates: Vec<u8>,
    pub missing: Vec<u8>,
    pub out_of_range: Vec<u8>,
    pub clashes: Vec<usize>,
    pub detail: String,
}

impl Diagnosis {
    pub fn of_failed(grid: &Grid, region: Region) -> Self {
        let mut counts = [0; Grid::MAX_VALUE as usize + 1];
        for value in grid.values(region) {
            counts[usize::from(value)] += 1;
        }
        let count = |value: u8| counts[usize::from(value)];
        let size = grid.size() as u8;

        let duplicates: Vec<u8> = (1..=size).filter(|&value| count(value) > 1).collect();
        let missing: Vec<u8> = (1..=size).filter(|&value| count(value) == 0).collect();
        let out_of_range: Vec<u8> =
            (size + 1..=Grid::MAX_VALUE).filter(|&value| count(value) > 0).collect();
        let at_fault = |value| value > size || duplicates.contains(&value);
        let clashes: Vec<usize> =
            region.cells(grid.size()).filter(|&cell| at_fault(grid.cells()[cell])).collect();

        let doubled = duplicates.iter().map(|&value| format!("{} {value}s", spell(count(value))));
        let too_large = out_of_range.iter().map(|value| format!("{value} is out of range"));
        let phrases: Vec<String> = doubled.chain(too_large).chain([none_of(&missing)]).collect();

        let verdict = if clashes.is_empty() { Verdict::Incomplete } else { Verdict::Invalid };
        Self { verdict, duplicates, missing, out_of_range, clashes, detail: phrases.join(", ") }
    }
}

/// A count in words, so that "two 7s" does not read as a value.
fn spell(count: usize) -> String {
    const FROM_TWO: [&str; 8] = ["two", "three", "four", "five", "six", "seven", "eight", "nine"];
    FROM_TWO.get(count - 2).map_or_else(|| count.to_string(), |&word| word.into())
}

/// "no 3", or "no 3, 5 or 8".
fn none_of(values: &[u8]) -> String {
    let mut phrase = String::from("no ");
    for (position, value) in values.iter().enumerate() {
        if position > 0 {
            phrase += if position + 1 == values.len() { " or " } else { ", " };
        }
        phrase += &value.to_string();
    }
    phrase
}
