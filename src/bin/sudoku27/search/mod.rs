//! `sudoku27 search`

mod compare;
mod trace;

use crate::answer::Answer;
use crate::common::Common;
use crate::io;
use std::path::PathBuf;
use sudoku27::{Error, Grid, Inference, Layout, SearchOptions, SearchStatus, Searched};

#[derive(clap::Args)]
pub struct Arguments {
    /// The puzzle; - is standard input
    file: PathBuf,
    /// Do not prefer the cell with the fewest remaining values
    #[arg(long)]
    no_mrv: bool,
    /// Do not prefer the cell with the most unassigned neighbours
    #[arg(long)]
    no_degree: bool,
    /// Try values from the smallest up, not the least constraining first
    #[arg(long)]
    no_lcv: bool,
    /// What to deduce from each assignment
    #[arg(long, value_name = "none|forward-checking|ac3", default_value_t = SearchOptions::default().inference)]
    inference: Inference,
    /// Give up rather than make more assignments than this
    #[arg(long, value_name = "N", default_value_t = SearchOptions::default().max_assignments)]
    max_assignments: u32,
    /// Print each step
    #[arg(long)]
    trace: bool,
    /// Run all 24 settings, and print a CSV row for each
    #[arg(long, conflicts_with_all = ["no_mrv", "no_degree", "no_lcv", "inference", "trace"])]
    compare: bool,
}

pub fn run(arguments: &Arguments, common: &Common) -> Result<Answer, Error> {
    let grid = io::read_grid(&arguments.file, common.reading())?;
    grid.check_classic("The textbook search").map_err(|error| io::about(&arguments.file, error))?;
    let mut options = SearchOptions::default();
    options.mrv = !arguments.no_mrv;
    options.degree = !arguments.no_degree;
    options.lcv = !arguments.no_lcv;
    options.inference = arguments.inference;
    options.max_assignments = arguments.max_assignments;

    if arguments.compare {
        return compare::run(&grid, options, common.json).map(answer);
    }
    let searched = if arguments.trace {
        trace::run(grid, options, common.json)?
    } else {
        Some(sudoku27::search(&grid, options))
    };
    let Some(searched) = searched else { return Ok(Answer::GaveUp) };
    if common.json {
        io::print_json(&searched)?;
    } else {
        io::print(&describe(&searched)?)?;
    }
    Ok(answer(searched.status))
}

fn answer(status: SearchStatus) -> Answer {
    match status {
        SearchStatus::Solved => Answer::Yes,
        SearchStatus::NoSolution => Answer::No,
        SearchStatus::GaveUp => Answer::GaveUp,
    }
}

fn describe(searched: &Searched) -> Result<String, Error> {
    let Searched { status, assignments, backtracks, constraint_checks, max_depth, .. } = searched;
    let titled = |grid: &Grid| {
        sudoku27::format(grid, Layout::Tsv).map(|text| format!("Solution:\n{text}\n"))
    };
    let solution = searched.solution.as_ref().map(titled).transpose()?.unwrap_or_default();
    Ok(format!(
        "{solution}Status: {status}\nAssignments: {assignments}\nBacktracks: {backtracks}\n\
         Constraint checks: {constraint_checks}\nMax depth: {max_depth}\nTime: {:.3} ms\n",
        searched.milliseconds
    ))
}
