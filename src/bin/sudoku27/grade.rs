//! `sudoku27 grade`

use crate::answer::Answer;
use crate::common::Common;
use crate::{hint, io};
use std::path::PathBuf;
use sudoku27::{Error, Grade};

#[derive(clap::Args)]
pub struct Arguments {
    /// The puzzle; - is standard input
    file: PathBuf,
    /// List every step
    #[arg(long)]
    steps: bool,
}

pub fn run(arguments: &Arguments, common: &Common) -> Result<Answer, Error> {
    let grid = io::read_grid(&arguments.file, common.reading())?;
    let grade = sudoku27::grade(&grid, arguments.steps)
        .map_err(|error| io::about(&arguments.file, error))?;
    if common.json {
        io::print_json(&grade)?;
    } else {
        io::print(&describe(&grade))?;
    }
    Ok(Answer::Yes)
}

fn describe(grade: &Grade) -> String {
    let or_none = |list: String| if list.is_empty() { "none".into() } else { list };
    let redundant = grade.redundant.iter().map(|&cell| sudoku27::cell_name(cell, 9));
    let mut text = format!(
        "Rating: {}{:.1}\nDifficulty: {}\nHardest technique: {}\nClues: {}\nSymmetries: {}\nClues that could each be dropped: {}\n",
        if grade.above { "above " } else { "" },
        grade.rating,
        grade.difficulty,
        grade.technique,
        grade.clues,
        or_none(grade.symmetries.join(", ")),
        or_none(Vec::from_iter(redundant).join(", ")),
    );
    for (number, step) in (1..).zip(grade.steps.iter().flatten()) {
        text += &format!("{}{number}. {}", if number == 1 { "\n" } else { "" }, hint::line(step));
    }
    text
}
