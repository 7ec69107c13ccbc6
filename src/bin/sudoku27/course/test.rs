//! `sudoku27 test`

use super::program::{Program, Ran};
use crate::answer::Answer;
use crate::common::Common;
use crate::{defaults, io};
use std::ffi::OsString;
use std::io::{IsTerminal, Write};
use std::path::PathBuf;
use std::time::Duration;
use sudoku27::{Attempt, Ending, Error, Layout, Plan, Tested};

#[derive(clap::Args)]
pub struct Arguments {
    /// The seed of the test grids [default: random]
    #[arg(long, value_name = "N", env = "SUDOKU27_SEED", hide_env_values = true)]
    seed: Option<u32>,
    /// How many times to run it on each grid; the worst run counts
    #[arg(long, value_name = "N", default_value = "3", value_parser = clap::value_parser!(u32).range(1..=1000))]
    runs: u32,
    /// The time limit of one run
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    timeout: Duration,
    /// The plan that it should follow, which says which ids may repeat
    #[arg(long, value_name = "11|27", default_value = "27", value_parser = crate::common::plan)]
    threads: Plan,
    /// Also write Gradescope's results.json to this file
    #[arg(long, value_name = "FILE")]
    gradescope: Option<PathBuf>,
    /// The program and its arguments, such as: -- python3 validator.py
    #[arg(value_name = "COMMAND", required = true, trailing_var_arg = true)]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.filter(|seconds| !seconds.is_zero()).ok_or("use a number of seconds above 0")
}

pub fn run(arguments: &Arguments, common: &Common) -> Result<Answer, Error> {
    let seed = defaults::seed_or_random(arguments.seed);
    let Some(runs) = run_all(arguments, seed)? else {
        io::tell("interrupted before every grid was run");
        return Ok(Answer::GaveUp);
    };
    let attempts = runs.iter().map(|(exercise, Ran { output, errors, ending })| Attempt {
        exercise,
        output,
        errors,
        ending: *ending,
    });
    let tested = Tested::of_attempts(&Vec::from_iter(attempts), seed, arguments.threads);
    if let Some(path) = &arguments.gradescope {
        std::fs::write(path, tested.for_gradescope())
            .map_err(|cause| io::cannot_write(path, cause))?;
    }
    if common.json { io::print_json(&tested) } else { io::print(&table_of(&tested)) }?;
    Ok(tested.ok.into())
}

/// Gives `None` if the user has interrupted it.
fn run_all(arguments: &Arguments, seed: u32) -> Result<Option<Vec<(&'static str, Ran)>>, Error> {
    let cannot_run = |cause| {
        let name = arguments.command[0].display();
        let cure = "Compile it first, or put python3 or java before it";
        Error::new("io", format!("Cannot run {name}: {cause}. {cure}."))
    };
    let program = Program::new(&arguments.command, arguments.timeout).map_err(cannot_run)?;
    let mut runs = Vec::new();
    for exercise in sudoku27::exercises(seed).exercises {
        show_progress(exercise.name);
        let puzzle = sudoku27::format(&exercise.grid, Layout::Tsv)?;
        for _ in 0..arguments.runs {
            let Some(ran) = program.run(&puzzle).map_err(cannot_run)? else { return Ok(None) };
            // After a hang, another run would only be another wait.
            let is_stopped = matches!(ran.ending, Ending::Hang | Ending::Flood);
            runs.push((exercise.name, ran));
            if is_stopped {
                break;
            }
        }
    }
    show_progress("");
    Ok(Some(runs))
}

fn show_progress(name: &str) {
    if std::io::stderr().is_terminal() {
        let _ = write!(std::io::stderr(), "{name:20}\r");
    }
}

/// A row for each grid, the causes, and then one example of each kind of finding.
fn table_of(tested: &Tested) -> String {
    let mut text = format!("{:16}  {:6}  result\n", "grid", "passed");
    for mark in &tested.exercises {
        let passed = format!("{}/{}", mark.runs - mark.failed, mark.runs);
        text += &format!("{:16}  {passed:6}  {}\n", mark.name, mark.in_words());
    }
    text += &format!("\n{}", tested.summary());
    let mut shown = Vec::new();
    for mark in &tested.exercises {
        for finding in &mark.findings {
            if !shown.contains(&finding.code) {
                text += if shown.is_empty() { "\n" } else { "" };
                text += &format!("{}: {finding}\n", mark.name);
                shown.push(finding.code);
            }
        }
    }
    text
}
