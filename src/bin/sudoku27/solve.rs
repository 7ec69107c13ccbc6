//! `sudoku27 solve`

use crate::arguments::Common;
use crate::{Answer, io};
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
}

pub fn run(arguments: &Arguments, common: &Common) -> Result<Answer, Error> {
    let grid = io::read_grid(&arguments.file, common.reading())?;
    let solved = race(&grid, arguments.unique.then_some(true));
    if common.json {
        io::print_json(&solved)?;
    } else {
        io::print(&describe(&grid, &solved)?)?;
    }
    Ok((solved.status != Status::None).into())
}

/// The time for a large grid varies widely with the order of search, so each core tries its own.
fn race(grid: &Grid, unique: Option<bool>) -> Solved {
    let first = OnceLock::new();
    let racers = if grid.size() > 16 { crate::cores().min(8) } else { 1 };
    thread::scope(|scope| {
        for variant in 0..racers as u32 {
            let (first, grid) = (&first, grid.clone());
            scope.spawn(move || {
                let mut task = Task::new(async move |pace| {
                    sudoku27::solve_in_slices(&grid, unique, variant, pace).await
                });
                while first.get().is_none() {
                    if let Some(solved) = task.step(10.0) {
                        first.get_or_init(|| solved);
                    }
                }
            });
        }
    });
    first.into_inner().expect("a racer has finished")
}

fn describe(puzzle: &Grid, solved: &Solved) -> Result<String, Error> {
    let mut text = String::new();
    let grids = [
        ("Puzzle", Some(puzzle)),
        ("Solution", solved.solution.as_ref()),
        ("Another solution", solved.alternative.as_ref()),
    ];
    for (title, grid) in grids {
        if let Some(grid) = grid {
            text += &format!("{title}:\n{}\n", sudoku27::format(grid, Layout::Tsv)?);
        }
    }
    if let Some(conflict) = &solved.conflict {
        text += "These entries cannot stand together:\n";
        for &cell in conflict {
            let (row, column) = (cell / puzzle.size() + 1, cell % puzzle.size() + 1);
            text += &format!("{} in row {row}, column {column}\n", puzzle.cells()[cell]);
        }
        text += "\n";
    }
    Ok(text + &format!("Solutions: {}\nTime: {:.3} ms\n", solved.status, solved.milliseconds))
}
