//! The results of a piece, packed: up to 255 valid puzzles in a row take three bytes.
//!
//! A record is its outcome, its line as a step from the last record's, and a payload with its
//! length. Those numbers are written seven bits to a byte. A run stands for lines in a row that have
//! one outcome and no detail. In place of a payload it has their count, in a byte.
//!
//! In a large file with faults, most records would be a short run and then an invalid 9×9. So that
//! pair has a form of its own, which follows the last record without a step: the run's count in a
//! byte, and then four bytes with the 27 regions and, above them, the run's outcome.

use super::outcome::Outcome;
use super::passed::Passed;
use crate::bulk::Failing;
use crate::grid::cell_name;
use crate::{Error, Shape, Verdict};
use serde::Serialize;
use std::ops::Range;

/// A piece of a streamed file does not know where it starts, so its errors name this line.
pub(super) const UNKNOWN_LINE: usize = 0;

/// Marks the outcome of a run.
const RUN: u8 = 0x40;
/// Marks the count of a run that an invalid 9×9 follows.
const PAIR: u8 = 0x80;
const CLASSIC_REGIONS: u32 = 27;

/// Packed records, and their totals.
#[derive(Default)]
pub struct Rows {
    /// For `unpack`.
    pub bytes: Vec<u8>,
    /// By `Outcome`.
    pub counts: [usize; Outcome::ALL.len()],
    /// How many lines of a streamed file the piece took. Packed pieces have the true line numbers.
    pub lines: usize,
    /// What has no row.
    pub passed: Passed,
    last_line: usize,
    /// The outcome of the last record, if it is a run.
    run: Option<Outcome>,
}

impl Rows {
    #[inline(always)]
    pub(super) fn push(&mut self, line: usize, outcome: Outcome, payload: &[u8]) {
        self.bytes.push(outcome as u8);
        self.push_step(line);
        self.push_number(payload.len() as u32);
        self.bytes.extend_from_slice(payload);
        self.counts[outcome as usize] += 1;
        (self.last_line, self.run) = (line, None);
    }

    /// Any number of lines with one outcome and no detail.
    pub(super) fn push_runs(&mut self, mut lines: Range<usize>, outcome: Outcome) {
        while !lines.is_empty() {
            let count = lines.len().min(u8::MAX.into());
            self.push_run(lines.start, outcome, count as u8);
            lines.start += count;
        }
    }

    /// Adds `count` lines from `line` on, to the last run if they go on with it.
    #[inline(always)]
    fn push_run(&mut self, line: usize, outcome: Outcome, count: u8) {
        if self.run == Some(outcome)
            && line == self.last_line + 1
            && let Some(total) = self.bytes.last_mut()
            && let Some(longer) = total.checked_add(count)
        {
            *total = longer;
        } else {
            self.bytes.push(RUN | outcome as u8);
            self.push_step(line);
            self.bytes.push(count);
        }
        self.counts[outcome as usize] += count as usize;
        (self.last_line, self.run) = (line + count as usize - 1, Some(outcome));
    }

    /// As `push_runs`, and then `push_verdict` for the 9×9 on the next line.
    #[inline(always)]
    pub(super) fn push_after_run(
        &mut self,
        run: Range<usize>,
        usual: Outcome,
        verdict: Verdict,
        failing: u32,
    ) {
        let count = run.end - run.start;
        if failing == 0 || run.start != self.last_line + 1 || count >= PAIR.into() {
            self.push_runs(run.clone(), usual);
            return self.push_verdict(run.end, verdict, 9, failing.into());
        }
        let [a, b, c, d] = (failing | (usual as u32) << CLASSIC_REGIONS).to_le_bytes();
        self.bytes.extend_from_slice(&[PAIR | count as u8, a, b, c, d]);
        self.counts[usual as usize] += count;
        self.counts[Outcome::Invalid as usize] += 1;
        (self.last_line, self.run) = (run.end, None);
    }

    pub(super) fn push_verdict(
        &mut self,
        line: usize,
        verdict: Verdict,
        size: usize,
        failing: Failing,
    ) {
        if failing == 0 {
            return self.push_run(line, verdict.into(), 1);
        }
        let payload = (failing << 8 | size as u128).to_le_bytes();
        self.push(line, verdict.into(), &payload[..1 + failing_bytes(size)]);
    }

    /// As `push_verdict`, and then two bytes for each given that was changed.
    pub(super) fn push_changed(
        &mut self,
        line: usize,
        size: usize,
        failing: Failing,
        changed: &[usize],
    ) {
        let mut payload =
            (failing << 8 | size as u128).to_le_bytes()[..1 + failing_bytes(size)].to_vec();
        payload.extend(changed.iter().flat_map(|cell| [(cell / size) as u8, (cell % size) as u8]));
        self.push(line, Outcome::Invalid, &payload);
    }

    /// A verdict with its detail. A 0 in place of the size tells it from the others.
    pub(super) fn push_worded(&mut self, line: usize, verdict: Verdict, words: &str) {
        self.push(line, verdict.into(), &[&[0], words.as_bytes()].concat());
    }

    pub(super) fn push_error(&mut self, line: usize, error: &Error) {
        self.push(line, Outcome::Unreadable, error.message.as_bytes());
    }

    /// Wrapping, in case an error names an earlier line than the row before it.
    #[inline(always)]
    fn push_step(&mut self, line: usize) {
        self.push_number((line as u32).wrapping_sub(self.last_line as u32));
    }

    #[inline(always)]
    fn push_number(&mut self, mut number: u32) {
        while number >= 0x80 {
            self.bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.bytes.push(number as u8);
    }
}

fn failing_bytes(size: usize) -> usize {
    (3 * size).div_ceil(8)
}

/// One packed row.
pub struct Record<'a> {
    /// From 1; 0 for a whole file that could not be read.
    pub line: u64,
    /// Its result.
    pub outcome: Outcome,
    pub(super) payload: &'a [u8],
    /// The failing regions of an invalid 9×9 that has no payload.
    failing: u32,
}

/// The records of `Rows::bytes`, given how many lines of the file came before the piece.
pub fn unpack(mut bytes: &[u8], lines_before: u64) -> impl Iterator<Item = Record<'_>> {
    let mut next = 1u32;
    // Each gives so many rows with an outcome and a payload, and then perhaps an invalid 9×9.
    let records = std::iter::from_fn(move || {
        let tag = *bytes.split_off_first()?;
        let (count, outcome, payload, failing) = if tag & PAIR != 0 {
            let rest = u32::from_le_bytes(bytes.split_off(..4)?.try_into().ok()?);
            let (outcome, failing) = (rest >> CLASSIC_REGIONS, rest % (1 << CLASSIC_REGIONS));
            (tag & !PAIR, outcome as u8, &[][..], failing)
        } else {
            next = next.wrapping_add(take_number(&mut bytes)?).wrapping_sub(1);
            if tag & RUN != 0 {
                (*bytes.split_off_first()?, tag & !RUN, &[][..], 0)
            } else {
                let length = take_number(&mut bytes)? as usize;
                (1, tag, bytes.split_off(..length)?, 0)
            }
        };
        let (start, outcome) = (lines_before + u64::from(next), Outcome::ALL[usize::from(outcome)]);
        let end = start + u64::from(count);
        next = next.wrapping_add(u32::from(count) + u32::from(failing != 0));
        let invalid = Record { line: end, outcome: Outcome::Invalid, payload: &[], failing };
        let run = (start..end).map(move |line| Record { line, outcome, payload, failing: 0 });
        Some(run.chain((failing != 0).then_some(invalid)))
    });
    records.flatten()
}

fn take_number(bytes: &mut &[u8]) -> Option<u32> {
    let length = bytes.iter().position(|&byte| byte < 0x80)? + 1;
    let groups = bytes.split_off(..length)?.iter().rev();
    Some(groups.fold(0, |number, &byte| number << 7 | u32::from(byte & 0x7f)))
}

/// One row of a batch, in words.
#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify), tsify(rename = "BatchRow"))]
pub struct Row<'a> {
    /// Its place in the whole batch, from 0.
    pub index: u64,
    /// The name of its file.
    pub file: &'a str,
    /// From 1; 0 for a whole file that could not be read.
    pub line: u64,
    /// A verdict, a status, a difficulty, or "unreadable".
    pub result: &'static str,
    /// The solution, the rating, the failing regions, or the error.
    pub detail: String,
}

impl Record<'_> {
    /// The record in words.
    pub fn to_row<'a>(&self, index: u64, file: &'a str) -> Row<'a> {
        Row { index, file, line: self.line, result: self.outcome.name(), detail: self.detail() }
    }

    fn detail(&self) -> String {
        match (self.outcome, self.payload) {
            (Outcome::Invalid | Outcome::Incomplete, [0, words @ ..]) => {
                String::from_utf8_lossy(words).into_owned()
            }
            (Outcome::Invalid, []) => faults(Shape::CLASSIC, self.failing.into(), &[]).join(". "),
            (Outcome::Invalid, [size, failing @ ..]) => {
                let shape = Shape::for_size(usize::from(*size)).expect("a grid had this size");
                let (failing, changed) = failing.split_at(failing_bytes(shape.size()));
                let failing =
                    failing.iter().rev().fold(0, |all, &byte| all << 8 | u128::from(byte));
                let cell = |at: &[u8]| usize::from(at[0]) * shape.size() + usize::from(at[1]);
                faults(shape, failing, &Vec::from_iter(changed.chunks(2).map(cell))).join(". ")
            }
            (Outcome::Unreadable, message) => {
                let message = String::from_utf8_lossy(message);
                match message.strip_prefix(&format!("Line {UNKNOWN_LINE}")) {
                    Some(rest) => format!("Line {}{rest}", self.line),
                    None => message.into_owned(),
                }
            }
            (Outcome::Valid | Outcome::Incomplete, _) => String::new(),
            (_, text) => String::from_utf8_lossy(text).into_owned(),
        }
    }
}

/// The changed givens and the failing regions, in a sentence each if there are any.
pub(super) fn faults(shape: Shape, failing: Failing, changed: &[usize]) -> Vec<String> {
    let changed = Vec::from_iter(changed.iter().map(|&cell| cell_name(cell, shape.size())));
    let regions = shape.regions().enumerate().filter(|(at, _)| failing >> at & 1 == 1);
    let regions = Vec::from_iter(regions.map(|(_, region)| region.to_string()));
    let lists = [("Givens changed: ", changed), ("", regions)].into_iter();
    let lists = lists.filter(|(_, names)| !names.is_empty());
    lists.map(|(lead, names)| format!("{lead}{}", names.join(", "))).collect()
}
