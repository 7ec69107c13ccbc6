//! Pieces of a file with one puzzle a line, in UTF-8.
//!
//! The file is cut at any offsets, and a piece owns the lines that start inside it. So it comes in
//! a window, with room to end its last line, and for a neighbour on either side.

use super::block::take_line;
use super::classic::ClassicLines;
use super::job::{Job, Opened};
use super::rows::{Rows, UNKNOWN_LINE};
use crate::read::{Findings, Found, LineFormat, MAX_LINE_BYTES};
use crate::task::Pace;
use std::ops::Range;

/// The whole lines of one piece.
pub struct Lines<'a> {
    format: &'a LineFormat,
    window: &'a [u8],
    /// The window's offset in its file.
    offset: u64,
    owned: Range<usize>,
}

impl<'a> Lines<'a> {
    /// How many bytes a window has before its piece, except at the start of the file.
    pub const BEFORE: usize = MAX_LINE_BYTES + 4;
    /// How many it has after its piece, except at the end of the file.
    pub const AFTER: usize = 2 * Self::BEFORE;

    /// The window starts at `offset` in its file, and `piece` is the piece's place in the window.
    pub fn new(format: &'a LineFormat, window: &'a [u8], offset: u64, piece: Range<usize>) -> Self {
        let start = next_line_start(window, piece.start);
        Self { format, window, offset, owned: start..next_line_start(window, piece.end).max(start) }
    }

    /// Runs a job on each puzzle. `rows` may hold those of the pieces just before.
    pub async fn check(&self, job: Job, rows: &mut Rows, pace: &Pace) {
        let mut rest = &self.window[self.owned.clone()];
        let mut classic = ClassicLines::new(self.format, job);
        while !rest.is_empty() {
            if let Some(classic) = &mut classic
                && !classic.run(&mut rest, rows)
            {
                pace.pause().await;
                continue;
            }
            rows.lines += 1;
            match self.read(&mut rest) {
                Some(Found::Entry(entry)) => match job.case(entry) {
                    Ok(case) => job.run(&case, rows.lines, rows, pace).await,
                    Err(error) => rows.push_error(rows.lines, &error),
                },
                Some(Found::Skipped(_)) => rows.passed.skip(rows.lines),
                None => {}
            }
        }
    }

    /// The row on the piece's line `number`.
    pub fn open(&self, job: Job, number: usize) -> Opened {
        let mut rest = &self.window[self.owned.clone()];
        (1..number).for_each(|_| _ = take_line(&mut rest));
        let text = String::from_utf8_lossy(take_line(&mut { rest })).into_owned();
        let case = match self.read(&mut rest) {
            Some(Found::Entry(entry)) => job.case(entry).ok(),
            _ => None,
        };
        case.map_or(Opened { text, givens: None }, Opened::from)
    }

    /// Takes a line off what is left of the piece, and reads it between its neighbours.
    fn read(&self, rest: &mut &[u8]) -> Option<Found> {
        let start = self.owned.end - rest.len();
        let line = take_line(rest);
        let after = take_line(&mut &self.window[self.owned.end - rest.len()..]);
        let before = &self.window[..start];
        let before = before.strip_suffix(b"\r\n").unwrap_or(&before[..start.saturating_sub(1)]);
        let before = &before[memchr::memrchr2(b'\n', b'\r', before).map_or(0, |end| end + 1)..];
        let lines = [before, line, after].map(String::from_utf8_lossy);
        let start = usize::try_from(self.offset + start as u64).unwrap_or(usize::MAX);
        let lines = lines.each_ref().map(|line| &**line);
        self.format.read_line(lines, start, UNKNOWN_LINE, &mut Findings::default())
    }
}

/// The first offset from `from` on at which a line starts, or else the window's end.
fn next_line_start(window: &[u8], from: usize) -> usize {
    let starts_line = |&at: &usize| {
        at == 0 || window[at - 1] == b'\n' || (window[at - 1] == b'\r' && window[at] != b'\n')
    };
    (from..window.len()).find(starts_line).unwrap_or(window.len())
}
