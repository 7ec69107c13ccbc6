//! `sudoku27 validate`

use crate::answer::Answer;
use crate::common::{Common, plan};
use crate::givens::Givens;
use crate::io;
use std::path::PathBuf;
use sudoku27::{Error, Plan, Validation, Verdict};

#[derive(clap::Args)]
pub struct Arguments {
    /// The puzzle; - is standard input
    #[arg(default_value = "SudokuPuzzle.txt")]
    file: PathBuf,
    /// The thread plan, by its count at 9x9
    #[arg(long, value_name = "1|11|27", default_value = "27", value_parser = plan)]
    threads: Plan,
    /// Print the report in a fixed order and without ids, for diff
    #[arg(long)]
    stable: bool,
    #[command(flatten)]
    givens: Givens,
}

pub fn run(arguments: &Arguments, common: &Common) -> Result<Answer, Error> {
    let (grid, givens) = arguments.givens.read_with(&arguments.file, common.reading())?;
    let mut validation = match givens {
        Some(givens) => sudoku27::validate_with_givens(&grid, &givens, arguments.threads)?,
        None => sudoku27::validate(&grid, arguments.threads)?,
    };
    if arguments.stable {
        validation.report = validation.stable_report();
        validation.finishing_order.sort_unstable();
    }
    if common.json {
        io::print_json(&validation)?;
    } else {
        io::print(&validation.report)?;
        // A stable report is for diff, which may be given both streams.
        if !arguments.stable {
            explain_rules(&validation);
            explain_gaps(&validation);
        }
    }
    Ok((validation.verdict == Verdict::Valid).into())
}

/// The report has only a word for each rule.
fn explain_rules(validation: &Validation) {
    let broken = validation.rules.iter().filter(|rule| rule.verdict == Verdict::Invalid);
    broken.for_each(|rule| io::tell(&rule.detail));
    if validation.verdict == Verdict::Incomplete && !validation.grid.cells().contains(&0) {
        io::tell("note: no fault was found. The report reads invalid because not all was checked.");
    }
}

fn explain_gaps(validation: &Validation) {
    if validation.regions.iter().any(|region| region.verdict == Verdict::Incomplete) {
        io::tell(
            "note: the grid is unfinished. The report knows only valid and invalid, so a region \
             with an empty cell reads invalid, even if it breaks no rule.",
        );
    }
}
