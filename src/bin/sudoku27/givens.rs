//! `--givens`, for the commands that take it.

use crate::io;
use std::path::{Path, PathBuf};
use sudoku27::{Error, Grid, Reading};

#[derive(clap::Args)]
pub struct Givens {
    /// The clues that the puzzle was started from; - is standard input
    #[arg(long, value_name = "FILE")]
    givens: Option<PathBuf>,
}

impl Givens {
    /// Reads a puzzle, and then its givens if there are any.
    pub fn read_with(
        &self,
        puzzle: &Path,
        reading: Reading,
    ) -> Result<(Grid, Option<Grid>), Error> {
        if self.givens.as_deref() == Some(puzzle) && puzzle == Path::new("-") {
            let message = "The puzzle and its givens cannot both come from standard input.";
            return Err(Error::new("bad-option", message));
        }
        let Some(givens) = &self.givens else { return Ok((io::read_grid(puzzle, reading)?, None)) };
        let (grid, givens) = io::read_with_givens(puzzle, givens, reading)?;
        Ok((grid, Some(givens)))
    }
}
