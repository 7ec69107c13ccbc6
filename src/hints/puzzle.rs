//! A 9×9 with its one solution.

use super::deduction::{Deduction, Explanation, Focus, Kind, Rating};
use super::position::Position;
use super::sets::{Mark, Marks};
use super::techniques::first_step;
use crate::{Error, Grid, Shape, Status, solve, task};

/// Where the scale goes on, past the last technique.
pub const BEYOND: Rating = 90;

pub static REVEAL: Kind = Kind {
    name: "Reveal",
    meaning: "No technique up to dynamic forcing chains finds a step here. This digit comes from the solution, with no reason that a person could follow.",
};

pub struct Puzzle {
    pub givens: Vec<u8>,
    pub solution: Vec<u8>,
}

impl Puzzle {
    pub fn new(givens: &Grid) -> Result<Self, Error> {
        Self::with_advice(givens, "")
    }

    /// `if_none` ends the error for givens that have no solution.
    pub(super) fn with_advice(givens: &Grid, if_none: &str) -> Result<Self, Error> {
        Self::check_shape(givens)?;
        let solved = task::finish(async |pace| solve::find_status(givens, None, 0, pace).await);
        let count = match solved.solution {
            Some(solution) if solved.status == Status::One => {
                return Ok(Self::solved(givens.cells(), solution.cells()));
            }
            Some(_) => "more than one.".into(),
            None => format!("none.{if_none}"),
        };
        let message = format!("Hints and grades need a puzzle with one solution. This has {count}");
        Err(Error::new("not-unique", message))
    }

    pub fn solved(givens: &[u8], solution: &[u8]) -> Self {
        Self { givens: givens.to_vec(), solution: solution.to_vec() }
    }

    pub fn check_shape(grid: &Grid) -> Result<(), Error> {
        grid.check_classic("A hint or a grade")?;
        let size = grid.size();
        if grid.shape() == Shape::CLASSIC {
            return Ok(());
        }
        let message =
            format!("Hints and grades are for classic 9×9 puzzles. This is {size}×{size}.");
        Err(Error::new("not-classic", message))
    }

    /// Digits are tried in the order of the solution's first row, so that a puzzle with its digits
    /// relabelled takes the very same path.
    pub fn position(&self, cells: &[u8]) -> Position {
        Position::new(cells, std::array::from_fn(|column| self.solution[column]))
    }

    /// The position must have an empty cell.
    pub fn next_step(&self, position: &Position) -> Deduction {
        first_step(position, Rating::MAX).unwrap_or_else(|| self.reveal(position))
    }

    fn reveal(&self, position: &Position) -> Deduction {
        // The cell with the most candidates is the one that a player knows least about.
        let cell = position.empty.iter().max_by_key(|&cell| position.digits[cell].count_ones());
        let cell = cell.expect("a cell is empty");
        let mark = Mark::new(cell, position.digit_of(self.solution[cell]));
        Deduction::placing(&REVEAL, BEYOND, mark, move |_| {
            let reason = "No technique finds a step here. This cell is revealed from the solution";
            Explanation::new(Focus::Cell(cell), Marks::from_iter([mark]), reason.into())
        })
    }
}
