//! A puzzle that was found in a text, before any work is spent on it.

use super::draft::{Draft, placed};
use super::square;
use crate::read::cells::flat::has_part_of_grid;
use crate::read::entry::{Entry, Reading};
use crate::read::notes::{Findings, Quirk};
use crate::{Error, Grid};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sort {
    /// In a format of plain text for variants, whole or damaged.
    Variant,
    /// The same in JSON.
    Object,
    /// Any other JSON.
    OtherObject,
    ShortLink,
    Classic,
}

pub enum Puzzle {
    Draft(Box<Draft>),
    Grid(Grid),
}

pub struct Spot {
    pub sort: Sort,
    pub line: usize,
    pub last_line: usize,
    pub puzzle: Result<Puzzle, Error>,
    /// The values of the grid beside it.
    pub second: Option<Result<Vec<u8>, Error>>,
}

impl Spot {
    pub fn of_draft(line: usize, last_line: usize, draft: Result<Draft, Error>) -> Self {
        let puzzle = draft.map(|draft| Puzzle::Draft(draft.into()));
        Self { sort: Sort::Variant, line, last_line, puzzle, second: None }
    }

    /// Looks for its solution in what else its lines have.
    pub fn beside(mut self, sides: [&str; 2], findings: &mut Findings) -> Self {
        let size = match &self.puzzle {
            Ok(Puzzle::Draft(draft)) => draft.size(),
            Ok(Puzzle::Grid(grid)) => grid.size(),
            Err(_) => return self,
        };
        if sides.iter().any(|side| side.contains(char::is_alphanumeric)) {
            findings.add(Quirk::Beside, self.line);
            let squares = sides.iter().flat_map(|side| square::on_line(side, self.last_line, size));
            let mut squares = squares.filter(square::Square::has_numbers);
            let whole = squares.next().map(|square| square.values(&mut Findings::default()));
            let cut = sides.iter().any(|side| has_part_of_grid(side, size)).then(|| {
                Err(Error::new("bad-cell", "The second grid is cut off, or cannot be read."))
            });
            self.second = self.second.or(whole).or(cut);
        }
        self
    }

    pub fn entry(self, reading: Reading, findings: &mut Findings) -> Entry {
        let Self { line, last_line, puzzle, second, .. } = self;
        let grid = puzzle.and_then(|puzzle| match puzzle {
            Puzzle::Draft(draft) => draft.finish(line, reading, findings.remarks()),
            Puzzle::Grid(grid) => Ok(grid),
        });
        let second = grid.as_ref().ok().zip(second).map(|(grid, cells)| {
            let second = cells.and_then(|cells| grid.with_cells(cells));
            Box::new(second.map_err(|error| placed(error, last_line)))
        });
        Entry { second, ..Entry::new(line, last_line, grid.map_err(|error| placed(error, line))) }
    }
}
