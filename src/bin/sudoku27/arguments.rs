//! The command line, and the commands that it may name.

use crate::common::Common;
use crate::{convert, course, validate};
use clap::{Parser, Subcommand};
use std::ffi::OsString;

/// Checks a Sudoku on 27 threads: one for each column, row and subgrid.
#[derive(Parser)]
#[command(
    version,
    override_usage = "sudoku27 [validate] [FILE] [--threads 1|11|27] [--stable] [--givens FILE]\n       sudoku27 <COMMAND> [OPTIONS]",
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
    pub fn read(mut words: Vec<OsString>) -> Result<Self, clap::Error> {
        let is_command = |word: &str| {
            Command::has_subcommand(word)
                || ["help", "-h", "--help", "-V", "--version"].contains(&word)
        };
        if !words.iter().skip(1).filter_map(|word| word.to_str()).any(is_command) {
            words.insert(words.len().min(1), "validate".into());
        }
        Self::try_parse_from(words)
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the thread report for a puzzle (the default command)
    Validate(validate::Arguments),
    /// Print a puzzle, its solution, how many solutions it has, and the time
    Solve(crate::solve::Arguments),
    /// Print the easiest next step and its reason, or the mistakes
    Hint(crate::hint::Arguments),
    /// Print how hard a puzzle is, and what a setter checks about its clues
    Grade(crate::grade::Arguments),
    /// Solve by textbook backtracking, and count its work
    Search(crate::search::Arguments),
    /// Make puzzles from a seed
    Generate(crate::generate::Arguments),
    /// Check, solve or grade many puzzles, and print a CSV row for each
    Batch(crate::batch::Arguments),
    /// Write the puzzles of a file in another layout
    Convert(convert::Arguments),
    /// Solve a Moving Magic Square with a genetic algorithm
    Magic(crate::magic::Arguments),
    /// Write a set of test grids with its answer key
    Exercises(course::exercises::Arguments),
    /// Say what is wrong with a student's output
    Check(course::check::Arguments),
    /// Run a student's program on every test grid, and name its mistakes
    Test(course::test::Arguments),
    /// Mark a folder or a zip of a class's outputs, and print a CSV
    Marks(course::marks::Arguments),
    /// Write an autograder's zip for Gradescope
    Autograder(course::autograder::Arguments),
    /// Run the validator without its lock or its join, and count the runs that go wrong
    Lab(crate::lab::Arguments),
}
