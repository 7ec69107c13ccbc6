//! The `sudoku27` command.

mod arguments;
mod batch;
mod convert;
mod course;
mod generate;
mod io;
mod magic;
mod search;
mod solve;
mod validate;

use arguments::{Arguments, Command};
use std::hash::{BuildHasher, RandomState};
use std::process::ExitCode;

/// How a command that ran to its end answers. Each is its exit code.
#[derive(Clone, Copy)]
enum Answer {
    Yes = 0,
    No = 1,
    GaveUp = 3,
}

impl From<bool> for Answer {
    fn from(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }
}

/// For unreadable input and bad usage; clap exits with the same.
const REFUSED: u8 = 2;

fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// A seed that was not given is told, so that the run can be repeated.
fn seed_or_random(seed: Option<u32>) -> u32 {
    seed.unwrap_or_else(|| {
        let seed = RandomState::new().hash_one(0) as u32;
        io::tell(&format!("seed {seed}"));
        seed
    })
}

fn main() -> ExitCode {
    let Arguments { command, common } = Arguments::read();
    let answer = match command {
        Command::Solve(arguments) => solve::run(&arguments, &common),
        Command::Search(arguments) => search::run(&arguments, &common),
        Command::Generate(arguments) => generate::run(&arguments, &common),
        Command::Exercises(arguments) => course::exercises(&arguments, &common),
        Command::Check(arguments) => course::check(&arguments, &common),
        Command::Batch(arguments) => batch::run(&arguments, &common),
        Command::Validate(arguments) => validate::run(&arguments, &common),
        Command::Convert(arguments) => convert::run(&arguments, &common),
        Command::Magic(arguments) => magic::run(&arguments, &common),
    };
    ExitCode::from(answer.map_or_else(
        |error| {
            io::tell(&error.message);
            REFUSED
        },
        |answer| answer as u8,
    ))
}
