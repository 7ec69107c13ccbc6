//! Reads what a program printed: its runs, and in each the grid and what each line holds.

mod asides;
mod ids;
mod line;
mod negation;
mod outline;
mod places;
mod results;
mod runs;
mod transcript;
mod two_regions;
mod verdict;
mod vocabulary;
mod words;

pub use asides::{is_heading_or_trace, says_something};
pub use ids::Id;
pub use line::{Form, Line};
pub use outline::{ids_in, is_id, outline_of, usual_outline};
pub use places::{Bounds, Name, bounds_of};
pub use transcript::{Attempt, Ending, read as read_transcript};
pub use vocabulary::learn_results;

use crate::read::{Entry, Found, SavedAs, Source};
use crate::{Error, Grid, Reading, Shape};
use std::borrow::Cow;

/// It bounds the work. A transcript has under 3,000.
const MAX_LINES: usize = 200_000;

/// One run of a program.
#[derive(Default)]
pub struct Run<'a> {
    /// Those that are not empty.
    pub lines: Vec<Line<'a>>,
    pub first_line: usize,
    pub last_line: usize,
    /// The grid that it prints.
    pub printed: Option<Entry>,
    /// The grid that it was given, where that is known.
    pub puzzle: Option<Grid>,
    /// The seed and the name of its test grid, where a transcript gives them.
    pub exercise: Option<(u32, &'a str)>,
    pub ending: Ending,
    pub errors: &'a str,
}

/// A text with every kind of line end as `\n`.
pub fn with_plain_line_ends(text: &str) -> Cow<'_, str> {
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text.into()
    }
}

/// The runs of a text whose lines end in `\n`. There is at least one.
pub fn read_runs(text: &str, reading: Reading) -> Result<Vec<Run<'_>>, Error> {
    if memchr::memchr_iter(b'\n', text.as_bytes()).nth(MAX_LINES).is_some() {
        let message = "There are over 200,000 lines, far too many to be a program's report.";
        return Err(Error::new("too-large", message).at(MAX_LINES + 1, 1));
    }
    if let Some(recorded) = transcript::read(text)? {
        let runs = recorded.iter().map(|run| Run::of(&run.attempt, run.seed, run.line));
        return match recorded.is_empty() {
            true => Err(Error::new(
                "bad-transcript",
                "This transcript has no run. Run run-tests.sh again.",
            )),
            false => Ok(runs.collect()),
        };
    }
    let mut lines = lines_of(text, 1);
    let mut runs = Vec::new();
    for start in runs::starts_of_runs(&lines).into_iter().rev() {
        // A verdict with no line end has the next run's first row stuck to it.
        let is_shared = lines[start].form == Form::Verdict;
        let mut own = lines.split_off(start + usize::from(is_shared));
        if is_shared {
            own.insert(0, lines[start].split_off_cells());
        }
        runs.push(Run::of_lines(own, 1, reading));
    }
    runs.push(Run::of_lines(lines, 1, reading));
    runs.reverse();
    Ok(runs)
}

fn lines_of(text: &str, first: usize) -> Vec<Line<'_>> {
    let lines = (first..).zip(text.lines()).filter(|(_, text)| !text.trim_matches(' ').is_empty());
    lines.map(|(number, text)| Line::read(number, text)).collect()
}

impl<'a> Run<'a> {
    /// `line` is the number of the output's first line.
    pub fn of(attempt: &Attempt<'a>, seed: u32, line: usize) -> Self {
        let Attempt { exercise, output, errors, ending } = *attempt;
        let run = Self::of_lines(lines_of(output, line), line, Reading::default());
        Self { exercise: Some((seed, exercise)), ending, errors, ..run }
    }

    fn of_lines(lines: Vec<Line<'a>>, start: usize, reading: Reading) -> Self {
        let first_line = lines.first().map_or(start, |line| line.number);
        let last_line = lines.last().map_or(start, |line| line.number);
        let printed = printed_grid(&lines, reading);
        Self { lines, first_line, last_line, printed, ..Self::default() }
    }

    pub fn printed_grid(&self) -> Option<&Grid> {
        self.printed.as_ref()?.grid.as_ref().ok()
    }

    /// The grid that its results are about.
    pub fn grid(&self) -> Option<&Grid> {
        self.puzzle.as_ref().or(self.printed_grid())
    }
}

/// The first grid that can be read; failing that, the first that cannot.
fn printed_grid(lines: &[Line], reading: Reading) -> Option<Entry> {
    let mut reading = Reading { strict: false, ..reading };
    if let (None, None, Some(shape)) = (reading.box_rows, reading.box_columns, shape_of(lines)) {
        (reading.box_rows, reading.box_columns) =
            (Some(shape.box_rows()), Some(shape.box_columns()));
    }
    let rows: Vec<&Line> = lines.iter().filter(|line| !line.cells().is_empty()).collect();
    // Debug lines that list a region's values have a label, or come after the report has begun.
    let begun = lines.iter().find(|line| line.is_about_a_region() && line.cells().is_empty());
    let early =
        &rows[..rows.partition_point(|row| begun.is_none_or(|line| row.number < line.number))];
    let is_bare = |row: &&Line| row.cells().len() == row.text.len();
    let bare_end = early.iter().rposition(is_bare).filter(|&last| last > 0);
    let before = bare_end.map_or(early.len(), |last| last + 1);
    // Lines such as "0 8 3 3 1" may follow a grid that has as many rows as it is wide.
    let size = rows.iter().take(2).map(|row| row.width()).max()?;
    // So may a row of 1s and 0s for each kind of region.
    let is_of_bits = |row: &&Line| row.cells().bytes().all(|byte| !matches!(byte, b'2'..=b'9'));
    let is_followed = rows.get(size).is_some_and(|next| !is_bare(next) || next.width() != size)
        || rows.get(size..size + 3).is_some_and(|next| next.iter().all(is_of_bits));
    let rows: Vec<_> = rows.iter().map(|row| (row.number, row.cells())).collect();
    let square = is_followed.then(|| grid_in(&rows[..size], reading)).flatten();
    if let Some(entry) = square.filter(|entry| entry.grid.is_ok()) {
        return Some(entry);
    }
    match grid_in(&rows[..before], reading) {
        Some(entry) if entry.grid.is_ok() || before == rows.len() => Some(entry),
        _ => grid_in(&rows, reading),
    }
}

fn grid_in(rows: &[(usize, &str)], reading: Reading) -> Option<Entry> {
    // The reader's errors name lines, so a grid with one is read again at its place in the text.
    let first = rows.first()?.0;
    match read_rows(rows, first, reading)? {
        entry if entry.grid.is_err() => read_rows(rows, 1, reading),
        entry => Some(Entry {
            line: entry.line + first - 1,
            last_line: entry.last_line + first - 1,
            ..entry
        }),
    }
}

/// Reads the rows as a text that starts at the line `first`.
fn read_rows(rows: &[(usize, &str)], first: usize, reading: Reading) -> Option<Entry> {
    let (mut text, mut next) = (String::new(), first);
    for &(number, row) in rows {
        text.extend(std::iter::repeat_n('\n', number - next).chain(row.chars()));
        next = number;
    }
    let mut best: Option<Entry> = None;
    let _ = Source { text: text.into(), saved_as: SavedAs::Text }.account(reading, &mut |found| {
        if let Found::Entry(entry) = found
            && !entry.is_stray()
            && best.as_ref().is_none_or(|known| known.grid.is_err() && entry.grid.is_ok())
        {
            best = Some(entry);
        }
    });
    best
}

/// The shape whose regions the workers report, all of them, if it is not the classic one.
fn shape_of(lines: &[Line]) -> Option<Shape> {
    let reported: Vec<Bounds> = lines.iter().filter_map(Line::bounds).collect();
    let size = usize::try_from(reported.iter().map(|bounds| bounds[1]).max()?).ok()?;
    let size = size.min(Shape::MAX_SIZE) + 1;
    let is_reported = |region| reported.contains(&bounds_of(&region));
    let mut shapes = (2..size).flat_map(|rows| Shape::new(rows, size / rows));
    shapes.find(|&shape| shape != Shape::CLASSIC && shape.regions().all(is_reported))
}
