//! `sudoku27 check`

use crate::answer::Answer;
use crate::common::Common;
use crate::io;
use std::path::PathBuf;
use sudoku27::{Error, Plan};

#[derive(clap::Args)]
pub struct Arguments {
    /// What the program printed, or a transcript; - is standard input
    output: PathBuf,
    /// The puzzle that it was given [default: the grid that it printed]
    #[arg(long, value_name = "FILE")]
    puzzle: Option<PathBuf>,
    /// The plan that it should follow, which says which ids may repeat
    #[arg(long, value_name = "1|11|27", default_value = "27", value_parser = crate::common::plan)]
    threads: Plan,
}

pub fn run(arguments: &Arguments, common: &Common) -> Result<Answer, Error> {
    let puzzle =
        arguments.puzzle.as_ref().map(|path| io::read_grid(path, common.reading())).transpose()?;
    let output = io::read_bytes(&arguments.output)?;
    let checked =
        sudoku27::check_report(&output, puzzle.as_ref(), arguments.threads, common.reading())?;
    if common.json {
        io::print_json(&checked)?;
        return Ok(checked.ok.into());
    }
    // Scripts read the findings, so the rest goes to standard error.
    if checked.runs.len() > 1 {
        let failed = checked.runs.iter().filter(|run| !run.ok).count();
        io::tell(&format!("{} runs, of which {failed} failed", checked.runs.len()));
    }
    for cause in &checked.causes {
        io::tell(&cause_line(cause));
    }
    checked.findings.iter().try_for_each(|finding| io::print(&format!("{finding}\n")))?;
    io::print(if checked.ok { "No error found.\n" } else { "The output has errors.\n" })?;
    Ok(checked.ok.into())
}

pub fn cause_line(cause: &sudoku27::Cause) -> String {
    format!("cause [{}] {}", cause.code, cause.message)
}
