//! The commands, and the flags that they all take.

use crate::{convert, validate};
use clap::{Args, Parser, Subcommand};
use std::ffi::OsString;
use sudoku27::{Reading, Shape};

/// Checks a Sudoku on 27 threads: one for each column, row and subgrid.
#[derive(Parser)]
#[command(
    version,
    override_usage = "sudoku27 [validate] [FILE] [--threads 1|11|27] [--stable]\n       sudoku27 <COMMAND> [OPTIONS]",
    after_help = "Exit codes: 0 yes, 1 no, 2 unreadable input or bad usage, 3 gave up."
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub common: Common,
}

impl Arguments {
    /// Reads the command line, on which the word `validate` may be left out.
    pub fn read() -> Self {
        let mut words: Vec<OsString> = std::env::args_os().collect();
        let is_command = |word: &str| {
            Command::has_subcommand(word)
                || ["help", "-h", "--help", "-V", "--version"].contains(&word)
        };
        if !words.iter().skip(1).filter_map(|word| word.to_str()).any(is_command) {
            words.insert(words.len().min(1), "validate".into());
        }
        Self::parse_from(words)
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the thread report for a puzzle (the default command)
    Validate(validate::Arguments),
    /// Print a puzzle, its solution, how many solutions it has, and the time
    Solve(crate::solve::Arguments),
    /// Solve by textbook backtracking, and count its work
    Search(crate::search::Arguments),
    /// Make puzzles from a seed
    Generate(crate::generate::Arguments),
    /// Check or solve many puzzles, and print a CSV row for each
    Batch(crate::batch::Arguments),
    /// Write the puzzles of a file in another layout
    Convert(convert::Arguments),
    /// Solve a Moving Magic Square with a genetic algorithm
    Magic(crate::magic::Arguments),
    /// Write a set of test grids with its answer key
    Exercises(crate::course::ExercisesArguments),
    /// Say what is wrong with a student's output
    Check(crate::course::CheckArguments),
}

#[derive(Args)]
pub struct Common {
    /// The shape of a box, as rows x columns, such as 2x3
    #[arg(long = "box", global = true, value_name = "RxC", value_parser = box_shape)]
    pub shape: Option<Shape>,
    /// Refuse a file that is not in the assignment's exact format
    #[arg(long, global = true)]
    pub strict: bool,
    /// Print what the JavaScript call returns
    #[arg(long, global = true)]
    pub json: bool,
}

impl Common {
    pub fn reading(&self) -> Reading {
        let mut reading = Reading::default();
        reading.box_rows = self.shape.map(Shape::box_rows);
        reading.box_columns = self.shape.map(Shape::box_columns);
        reading.strict = self.strict;
        reading
    }
}

fn box_shape(text: &str) -> Result<Shape, String> {
    let sides = text.split_once(['x', 'X', '×']);
    let (rows, columns) = sides
        .and_then(|(rows, columns)| rows.parse().ok().zip(columns.parse().ok()))
        .ok_or("write it as rows x columns, such as 2x3")?;
    Shape::new(rows, columns).map_err(|error| error.message)
}
