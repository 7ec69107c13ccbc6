//! `sudoku27 hint`

use crate::answer::Answer;
use crate::common::Common;
use crate::givens::Givens;
use crate::io;
use std::path::PathBuf;
use sudoku27::{Error, Grid, Hint, HintStatus, Step};

#[derive(clap::Args)]
pub struct Arguments {
    /// The puzzle as far as it is filled in; - is standard input
    file: PathBuf,
    #[command(flatten)]
    givens: Givens,
}

pub fn run(arguments: &Arguments, common: &Common) -> Result<Answer, Error> {
    let (grid, givens) = arguments.givens.read_with(&arguments.file, common.reading())?;
    let hint = sudoku27::hint(&grid, givens.as_ref(), &[])
        .map_err(|error| io::about(&arguments.file, error))?;
    let answer = (hint.status != HintStatus::Mistake).into();
    if common.json {
        io::print_json(&hint)?;
    } else {
        io::print(&up_to_a_digit(hint, &grid, givens.as_ref())?)?;
    }
    Ok(answer)
}

/// A file keeps no pencil marks, so a step that only strikes some out would come back for ever.
fn up_to_a_digit(mut hint: Hint, grid: &Grid, givens: Option<&Grid>) -> Result<String, Error> {
    let (mut text, mut candidates) = (String::new(), vec![Vec::from_iter(1..=9); 81]);
    while let Some(step) = &hint.step {
        text += &line(step);
        if step.eliminations.is_empty() {
            return Ok(text);
        }
        for struck in &step.eliminations {
            candidates[struck.cell].retain(|&value| value != struck.value);
        }
        hint = sudoku27::hint(grid, givens, &candidates)?;
    }
    Ok(hint.text + "\n")
}

pub fn line(step: &Step) -> String {
    format!("{} ({:.1}): {}\n", step.technique, step.rating, step.text)
}
