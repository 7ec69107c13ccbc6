//! `sudoku27 exercises`

use crate::answer::Answer;
use crate::common::Common;
use crate::{backup, defaults, io};
use std::path::PathBuf;
use sudoku27::Error;

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder to write to; it is made if need be
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The same seed gives the same set [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
}

pub fn run(arguments: &Arguments, common: &Common) -> Result<Answer, Error> {
    let set = sudoku27::exercises(defaults::seed_or_random(arguments.seed));
    for file in &set.files {
        let path = arguments.folder.join(&file.path);
        backup::write(&path, file.text.as_bytes())
            .map_err(|cause| io::cannot_write(&path, cause))?;
    }
    if common.json {
        io::print_json(&set)?;
    } else {
        set.exercises.iter().try_for_each(|exercise| {
            io::print(&format!("{}: {}\n", exercise.name, exercise.fault))
        })?;
    }
    Ok(Answer::Yes)
}
