//! Reads puzzles: bytes → text (`decode`) → one `dispatch` → one of the `layouts` → grids,
//! notes, and the lines that were skipped. docs/formats.md has the rules.

mod cells;
mod decode;
mod dispatch;
mod entry;
mod gaps;
mod header;
mod layouts;
mod notes;
mod remarks;
mod scan;
mod signs;
mod source;
mod spaces;
mod text;
mod tree;
mod variants;

pub(crate) use cells::flat::has_part_of_grid;
pub use decode::decode;
#[cfg(any(feature = "files", not(target_family = "wasm")))]
pub(crate) use decode::{foreign, is_plain};
pub use entry::Reading;
pub(crate) use entry::{Entry, Found};
pub use layouts::lines::LineFormat;
pub(crate) use layouts::lines::MAX_LINE_BYTES;
pub use notes::Note;
pub(crate) use notes::{Findings, is_samurai};
#[cfg(all(target_family = "wasm", not(feature = "files")))]
pub(crate) use source::READS_TREES;
pub use source::{HEAD_BYTES, MAX_BYTES, SavedAs, Source, within_limit};

use crate::{Error, Grid, Shape};
use entry::{BAD_LINE, STRAY_WORDS};
use notes::Quirk;
use serde::Serialize;
use std::ops::ControlFlow;

/// What a source holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Parsed {
    /// In the source's order.
    pub puzzles: Vec<ParsedPuzzle>,
    /// What was understood, in words: "9×9, commas".
    pub layout: String,
    /// What was skipped, assumed, or is not the assignment's format.
    pub notes: Vec<Note>,
}

/// A grid and where it was found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ParsedPuzzle {
    /// The grid as read.
    pub grid: Grid,
    /// The line of its first row, from 1.
    pub line: usize,
}

/// Reads every puzzle in a source.
pub fn parse(bytes: &[u8], reading: Reading) -> Result<Parsed, Error> {
    Source::of(bytes)?.parse(reading)
}

/// Reads a source that holds exactly one puzzle.
pub fn read(bytes: &[u8], reading: Reading) -> Result<Grid, Error> {
    Ok(Source::of(bytes)?.parse_one(reading)?.puzzles.remove(0).grid)
}

impl Source<'_> {
    /// As `parse`.
    pub fn parse(&self, reading: Reading) -> Result<Parsed, Error> {
        self.parse_up_to(usize::MAX, reading)
    }

    /// The same for a source that must hold exactly one puzzle.
    pub fn parse_one(&self, reading: Reading) -> Result<Parsed, Error> {
        let parsed = self.parse_up_to(2, reading)?;
        let Some(&ParsedPuzzle { line, .. }) = parsed.puzzles.get(1) else { return Ok(parsed) };
        let message = format!("There is more than one puzzle: a second starts on line {line}.");
        Err(Error::new("many-puzzles", message).at(line, 1))
    }

    /// Gives `each` every puzzle, an error for every line or grid that stands in a puzzle's place,
    /// and every line that is skipped. It fails if there is no grid at all, even a damaged one.
    pub(crate) fn account(
        &self,
        reading: Reading,
        each: &mut dyn FnMut(Found),
    ) -> Result<(), Error> {
        let refusal = reading.strict.then(|| self.parse_up_to(2, reading).err()).flatten();
        let refusal = refusal
            .map(|error| if error.code.starts_with("format-") { error } else { not_one_classic() });
        self.scan(reading, &mut Findings::default(), &mut |mut found| {
            if let (Found::Entry(Entry { grid: grid @ Ok(_), .. }), Some(refusal)) =
                (&mut found, &refusal)
            {
                *grid = Err(refusal.clone());
            }
            each(found);
            ControlFlow::Continue(())
        })
    }

    fn parse_up_to(&self, limit: usize, reading: Reading) -> Result<Parsed, Error> {
        if let Some(grid) = self.exact(reading).filter(|_| self.saved_as == SavedAs::Text) {
            let puzzles = vec![ParsedPuzzle { grid, line: 1 }];
            return Ok(Parsed { puzzles, layout: "9×9, tabs".into(), notes: Vec::new() });
        }
        let (mut findings, mut puzzles) = (Findings::default(), Vec::new());
        let (mut failure, mut bad_line, mut second_grid, mut samurai) = (None, None, None, None);
        self.scan(reading, &mut findings, &mut |found| {
            let Found::Entry(Entry { line, grid, second, .. }) = found else {
                return ControlFlow::Continue(());
            };
            second_grid = second_grid.or(second.map(|_| line));
            samurai = samurai.or(grid.as_ref().is_ok_and(is_samurai).then_some(line));
            match grid {
                Ok(grid) => puzzles.push(ParsedPuzzle { grid, line }),
                Err(error) if error.code == STRAY_WORDS => {}
                Err(error) if error.code == BAD_LINE => _ = bad_line.get_or_insert(error),
                Err(error) => failure = Some(error),
            }
            if failure.is_none() && puzzles.len() < limit {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })?;
        // Beside a lone puzzle, any line is text. Among several, it stands in the place of one.
        // At the limit, the caller refuses the source for having several.
        let is_excused = puzzles.len() == 1 || puzzles.len() == limit;
        failure.or(bad_line.filter(|_| !is_excused)).map_or(Ok(()), Err)?;
        second_grid.inspect(|&line| findings.add(Quirk::SecondGrid, line));
        samurai.inspect(|&line| findings.add(Quirk::Samurai, line));
        if self.saved_as == SavedAs::Workbook
            && let Some(puzzle) = puzzles.iter().find(|puzzle| may_lack_edge(&puzzle.grid))
        {
            findings.add(Quirk::SheetEdge, puzzle.line);
        }
        let is_classic = |grid: &Grid| grid.shape() == Shape::CLASSIC && !grid.is_variant();
        let notes = findings.notes(puzzles.len() == 1 && is_classic(&puzzles[0].grid));
        if reading.strict {
            let note = notes.iter().find(|note| note.code.starts_with("format-"));
            return Err(note.map_or_else(not_one_classic, Note::refusal));
        }
        Ok(Parsed { layout: sizes(&puzzles) + &findings.layout(), puzzles, notes })
    }
}

/// Whether it has empty cells, and is one short of a size with square boxes.
fn may_lack_edge(grid: &Grid) -> bool {
    matches!(grid.size(), 8 | 15 | 24 | 35) && grid.cells().contains(&0)
}

fn not_one_classic() -> Error {
    Error::new("format-size", "This is not the assignment's format, which is one 9×9 grid.")
}

/// The start of a layout: "9×9", "6×6 with 3×2 boxes", "20 puzzles, 9×9".
fn sizes(puzzles: &[ParsedPuzzle]) -> String {
    let shape = puzzles[0].grid.shape();
    let (size, rows, columns) = (shape.size(), shape.box_rows(), shape.box_columns());
    let words = if puzzles.iter().any(|puzzle| puzzle.grid.size() != size) {
        "several sizes".into()
    } else if rows == columns || !shape.has_boxes() {
        format!("{size}×{size}")
    } else {
        format!("{size}×{size} with {rows}×{columns} boxes")
    };
    if puzzles.len() == 1 { words } else { format!("{} puzzles, {words}", puzzles.len()) }
}
