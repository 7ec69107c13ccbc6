//! `sudoku27 solve`

use crate::answer::Answer;
use crate::common::Common;
use crate::givens::Givens;
use crate::{defaults, io};
use std::path::PathBuf;
use std::sync::OnceLock;
use std::thread;
use sudoku27::task::Task;
use sudoku27::{Error, Grid, Layout, Solved, Status};

#[derive(clap::Args)]
pub struct Arguments {
    /// The puzzle; - is standard input
    file: PathBuf,
    /// Look for a second solution above 16x16 too
    #[arg(long)]
    unique: bool,
    #[command(flatten)]
    givens: Givens,
}

pub fn run(arguments: &Arguments, common: &Common) -> Result<Answer, Error> {
    let (grid, givens) = arguments.givens.read_with(&arguments.file, common.reading())?;
    let solved = race(&grid, givens.as_ref(), arguments.unique.then_some(true))?;
    if common.json {
        io::print_json(&solved)?;
    } else {
        io::print(&describe(&grid, givens.is_some(), &solved)?)?;
    }
    Ok((solved.status != Status::None).into())
}

/// The time for a large grid can be long, so each core searches a part of its own first.
fn race(grid: &Grid, givens: Option<&Grid>, unique: Option<bool>) -> Result<Solved, Error> {
    let first = &OnceLock::new();
    let racer = move |variant| {
        let (grid, givens) = (grid.clone(), givens.cloned());
        let mut task = Task::new(async move |pace| match givens {
            Some(givens) => {
                sudoku27::solve_with_givens_in_slices(&grid, &givens, unique, variant, pace).await
            }
            None => sudoku27::solve_in_slices(&grid, unique, variant, pace).await,
        });
        while first.get().is_none() {
            if let Some(solved) = task.step(10.0) {
                first.get_or_init(|| Ok(solved));
            }
        }
    };
    let racers = if grid.size() > 16 { defaults::cores().min(8) as u32 } else { 1 };
    thread::scope(|scope| {
        for variant in (0..racers).map(|racer| sudoku27::racer_variant(grid, racer, racers)) {
            if let Err(cause) = thread::Builder::new().spawn_scoped(scope, move || racer(variant)) {
                // As an answer, it also stops the racers that have started.
                first.get_or_init(|| Err(Error::refused_thread(cause)));
            }
        }
    });
    first.get().expect("a racer has finished").clone()
}

fn describe(puzzle: &Grid, has_givens: bool, solved: &Solved) -> Result<String, Error> {
    let mut text = String::new();
    let grids = [
        ("Puzzle", Some(puzzle)),
        ("Solution", solved.solution.as_ref()),
        ("Another solution", solved.alternative.as_ref()),
    ];
    for (title, grid) in grids {
        if let Some(grid) = grid {
            text +=
                &format!("{title}:\n{}\n", sudoku27::format(&grid.values_alone(), Layout::Tsv)?);
        }
    }
    if let Some(conflict) = &solved.conflict {
        text += match (has_givens, conflict.is_empty()) {
            (false, true) => "The rules themselves have no solution.\n",
            (false, false) => "These entries cannot stand together:\n",
            (true, false) => "These entries cannot stand with the givens:\n",
            (true, true) => "The givens themselves have no solution.\n",
        };
        for &cell in conflict {
            let (row, column) = (cell / puzzle.size() + 1, cell % puzzle.size() + 1);
            text += &format!("{} in row {row}, column {column}\n", puzzle.cells()[cell]);
        }
        text += "\n";
    }
    for name in puzzle.unchecked() {
        text += &format!("Not checked: {name}\n");
    }
    Ok(text + &format!("Solutions: {}\nTime: {:.3} ms\n", solved.status, solved.milliseconds))
}
