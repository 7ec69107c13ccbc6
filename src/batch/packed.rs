//! Pieces of a file that is read whole. They are rows whose puzzles still wait for their job.

use super::job::{Case, Job, Opened};
use super::outcome::Outcome;
use super::rows::{Rows, unpack};
use crate::read::{Entry, Found, Source};
use crate::task::Pace;
use crate::{Error, Grid, Reading, Shape};

/// A piece is full at the weight of 256 9×9s. The work grows steeply with size: a 25×25 fills one.
const FULL_WEIGHT: u64 = 256 * 9u64.pow(6);
/// How many classic grids a variant counts for.
const VARIANT_WEIGHT: u64 = 32;

/// As `Source::account`. To verify, two grids that have a line to themselves are a pair.
fn account(
    source: &Source,
    job: Job,
    reading: Reading,
    each: &mut dyn FnMut(Found),
) -> Result<(), Error> {
    if job != Job::Verify {
        return source.account(reading, each);
    }
    let mut line: Vec<Entry> = Vec::new();
    let flush = |line: &mut Vec<Entry>, each: &mut dyn FnMut(Found)| {
        if line.len() == 2
            && line.iter().all(|entry| entry.second.is_none() && entry.last_line == entry.line)
        {
            line[0].second = line.pop().map(|second| Box::new(second.grid));
            line[0].is_ordered = false;
        }
        line.drain(..).map(Found::Entry).for_each(each);
    };
    let read = source.account(reading, &mut |found| {
        if !matches!((&found, line.first()), (Found::Entry(next), Some(first)) if next.line == first.line) {
            flush(&mut line, each);
        }
        match found {
            Found::Entry(entry) => line.push(entry),
            skipped => each(skipped),
        }
    });
    flush(&mut line, each);
    read
}

/// Reads a file into pieces for `check_packed`. A file with no puzzle is one unreadable row.
pub fn pack(source: &Source, job: Job, reading: Reading) -> Vec<Vec<u8>> {
    let (mut pieces, mut piece, mut weight) = (Vec::new(), Rows::default(), 0);
    let read = account(source, job, reading, &mut |found| {
        let entry = match found {
            Found::Entry(entry) => entry,
            Found::Skipped(line) => return piece.push(line, Outcome::Skipped, &[]),
        };
        if weight >= FULL_WEIGHT {
            pieces.push(std::mem::take(&mut piece).bytes);
            weight = 0;
        }
        let times =
            if entry.grid.as_ref().is_ok_and(Grid::is_variant) { VARIANT_WEIGHT } else { 1 };
        weight += times * (entry.grid.as_ref().map_or(9, Grid::size) as u64).pow(6);
        let line = entry.line;
        match job.case(entry) {
            Ok(case) => piece.push(line, Outcome::Waiting, &payload_of(&case)),
            Err(error) => piece.push_error(error.line.unwrap_or(line), &error),
        }
    });
    pieces.push(piece.bytes);
    read.map_or_else(|error| vec![refusal(&error)], |()| pieces)
}

/// The sides of a box, whether a grid is left, the cells, and those of any givens. A variant has 0
/// for both sides, and its cells stand in its packed form, which a line break ends.
fn payload_of(Case { grid, givens, leaves_a_grid }: &Case) -> Vec<u8> {
    let (shape, leaves) = (grid.shape(), u8::from(*leaves_a_grid));
    let givens = givens.as_ref().map_or(&[][..], Grid::cells);
    if grid.is_variant() {
        return [&[0, 0, leaves], grid.pack().as_bytes(), b"\n", givens].concat();
    }
    [&[shape.box_rows() as u8, shape.box_columns() as u8, leaves], grid.cells(), givens].concat()
}

fn case_of(payload: &[u8]) -> Case {
    let packed = "it was a case when it was packed";
    let (&[height, width, leaves], rest) = payload.split_first_chunk().expect(packed);
    let (grid, givens) = if height == 0 {
        let end = memchr::memchr(b'\n', rest).expect(packed);
        (Grid::unpack(&rest[..end]), &rest[end + 1..])
    } else {
        let shape = Shape::new(height.into(), width.into()).expect(packed);
        let (cells, givens) = rest.split_at(shape.size().pow(2));
        (Grid::new(shape, cells.to_vec()).expect(packed), givens)
    };
    let givens = (!givens.is_empty()).then(|| grid.with_cells(givens.to_vec()).expect(packed));
    Case { grid, givens, leaves_a_grid: leaves == 1 }
}

/// The one piece of a file that cannot be read at all.
pub fn refusal(error: &Error) -> Vec<u8> {
    let mut piece = Rows::default();
    piece.push_error(error.line.unwrap_or(0), error);
    piece.bytes
}

/// Runs a job on each puzzle of a piece.
pub async fn check_packed(piece: &[u8], job: Job, pace: &Pace) -> Rows {
    let mut rows = Rows::default();
    for record in unpack(piece, 0) {
        let line = record.line as usize;
        match (record.outcome, record.payload) {
            (Outcome::Skipped, _) => rows.passed.skip(line),
            (Outcome::Waiting, payload) => job.run(&case_of(payload), line, &mut rows, pace).await,
            (outcome, payload) => rows.push(line, outcome, payload),
        }
    }
    rows
}

/// The row with this index among those of a file.
pub fn open_entry(source: &Source, job: Job, reading: Reading, index: usize) -> Opened {
    let (mut count, mut wanted) = (0, None);
    let read = account(source, job, reading, &mut |found| {
        if let Found::Entry(entry) = found {
            wanted = if count == index { Some(entry) } else { wanted.take() };
            count += 1;
        }
    });
    // The only puzzle of a file keeps its title, and so its line numbers.
    let Some(entry) = wanted.filter(|entry| read.is_ok() && (count > 1 || entry.second.is_some()))
    else {
        return Opened { text: source.text.to_string(), givens: None };
    };
    let (first, last) = (entry.line, entry.last_line);
    job.case(entry).map(Opened::from).unwrap_or_else(|_| {
        let text = source.text.replace("\r\n", "\n");
        let lines: Vec<_> = text.split(['\n', '\r']).take(last).skip(first - 1).collect();
        Opened { text: lines.join("\n"), givens: None }
    })
}
