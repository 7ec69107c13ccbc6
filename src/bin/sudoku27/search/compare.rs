//! `sudoku27 search --compare`

use crate::io;
use serde::Serialize;
use std::sync::OnceLock;
use std::thread;
use sudoku27::{Error, Grid, Inference, SearchOptions, SearchStatus, Searched};

const HEADER: &str = "inference,mrv,degree,lcv,status,assignments,backtracks,constraintChecks,maxDepth,milliseconds\n";

#[derive(Serialize)]
struct Row {
    inference: Inference,
    mrv: bool,
    degree: bool,
    lcv: bool,
    #[serde(flatten)]
    searched: Searched,
}

/// Prints a row for each setting. The status is that of any setting that finished.
pub fn run(grid: &Grid, budget: SearchOptions, json: bool) -> Result<SearchStatus, Error> {
    let rows = on_threads(grid, budget);
    if json {
        io::print_json(&rows)?;
    } else {
        io::print(&(HEADER.to_owned() + &rows.iter().map(csv).collect::<String>()))?;
    }
    let mut statuses = rows.iter().map(|row| row.searched.status);
    Ok(statuses.find(|&status| status != SearchStatus::GaveUp).unwrap_or(SearchStatus::GaveUp))
}

/// Some settings take thousands of times as long as others, so each core takes the next one left.
fn on_threads(grid: &Grid, budget: SearchOptions) -> Vec<Row> {
    let settings: Vec<_> =
        budget.every_setting().map(|options| (options, OnceLock::new())).collect();
    let waiting = std::sync::Mutex::new(settings.iter());
    let take = || waiting.lock().expect("no thread panics with the lock").next();
    thread::scope(|scope| {
        for _ in 0..crate::cores().min(settings.len()) {
            scope.spawn(|| {
                while let Some((options, result)) = take() {
                    result.get_or_init(|| sudoku27::search(grid, *options));
                }
            });
        }
    });
    let row = |(options, result): (SearchOptions, OnceLock<Searched>)| {
        let SearchOptions { inference, mrv, degree, lcv, .. } = options;
        Row { inference, mrv, degree, lcv, searched: result.into_inner().expect("it was searched") }
    };
    settings.into_iter().map(row).collect()
}

fn csv(Row { inference, mrv, degree, lcv, searched }: &Row) -> String {
    let Searched { status, assignments, backtracks, constraint_checks, max_depth, .. } = searched;
    format!(
        "{inference},{mrv},{degree},{lcv},{status},{assignments},{backtracks},\
         {constraint_checks},{max_depth},{:.3}\n",
        searched.milliseconds
    )
}
