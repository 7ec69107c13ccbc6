//! The `sudoku27` command.

mod answer;
mod arguments;
mod backup;
mod batch;
mod common;
mod convert;
mod course;
mod defaults;
mod generate;
mod givens;
mod grade;
mod hint;
mod io;
mod lab;
mod magic;
mod passed_over;
mod search;
mod solve;
mod validate;

use answer::{Answer, REFUSED};
use arguments::{Arguments, Command};
use std::ffi::OsString;
use std::process::ExitCode;
use sudoku27::Error;

fn main() -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().collect();
    // Looked for here, since clap gives no flags from a line that it refuses.
    let json = words.iter().take_while(|&word| word != "--").any(|word| word == "--json");
    let error = match Arguments::read(words).map(run) {
        Ok(Ok(answer)) => return ExitCode::from(answer as u8),
        Ok(Err(error)) => {
            io::tell(&error.message);
            error
        }
        Err(help) if !help.use_stderr() => help.exit(),
        Err(usage) => {
            let _ = usage.print();
            usage_error(&usage)
        }
    };
    if json {
        io::print_json_error(&error);
    }
    ExitCode::from(REFUSED)
}

/// The first paragraph of clap's words. The rest is advice for a terminal.
fn usage_error(usage: &clap::Error) -> Error {
    let text = usage.to_string();
    let lines = text.trim_start_matches("error: ").lines().take_while(|line| !line.is_empty());
    Error::new("bad-option", lines.map(str::trim).collect::<Vec<_>>().join(" "))
}

fn run(Arguments { command, common }: Arguments) -> Result<Answer, Error> {
    match command {
        Command::Solve(arguments) => solve::run(&arguments, &common),
        Command::Hint(arguments) => hint::run(&arguments, &common),
        Command::Grade(arguments) => grade::run(&arguments, &common),
        Command::Search(arguments) => search::run(&arguments, &common),
        Command::Generate(arguments) => generate::run(&arguments, &common),
        Command::Exercises(arguments) => course::exercises::run(&arguments, &common),
        Command::Check(arguments) => course::check::run(&arguments, &common),
        Command::Test(arguments) => course::test::run(&arguments, &common),
        Command::Marks(arguments) => course::marks::run(&arguments, &common),
        Command::Autograder(arguments) => course::autograder::run(&arguments, &common),
        Command::Lab(arguments) => lab::run(&arguments, &common),
        Command::Batch(arguments) => batch::run(&arguments, &common),
        Command::Validate(arguments) => validate::run(&arguments, &common),
        Command::Convert(arguments) => convert::run(&arguments, &common),
        Command::Magic(arguments) => magic::run(&arguments, &common),
    }
}
