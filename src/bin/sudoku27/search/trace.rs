//! `sudoku27 search --trace`

use crate::io;
use std::sync::mpsc;
use sudoku27::task::Task;
use sudoku27::{Error, Grid, SearchOptions, SearchRule, SearchStep, Searched};

/// Prints the steps as they are made, one a line. There is no result if the reader leaves first.
pub fn run(grid: Grid, options: SearchOptions, json: bool) -> Result<Option<Searched>, Error> {
    let size = grid.size();
    let line =
        move |step: &SearchStep| (if json { io::json(step) } else { in_words(step, size) }) + "\n";
    let (sender, printable) = mpsc::channel();
    let on_steps = move |steps: &[SearchStep]| {
        sender.send(steps.iter().map(line).collect::<String>()).expect("the receiver is waiting");
    };
    let mut task = Task::new(async move |pace| {
        sudoku27::search_in_slices(&grid, options, Some(on_steps), pace).await
    });
    loop {
        let searched = task.step(f64::INFINITY);
        printable.try_iter().try_for_each(|text| io::print(&text))?;
        if searched.is_some() || io::reader_has_left() {
            return Ok(searched);
        }
    }
}

fn in_words(step: &SearchStep, size: usize) -> String {
    let name = |cell: &usize| sudoku27::cell_name(*cell, size);
    match step {
        SearchStep::Start { .. } => "start".into(),
        SearchStep::Choose { cell, degree, by, values, rules_out, .. } => {
            let rule = match by {
                SearchRule::Order => "order",
                SearchRule::Mrv => "MRV",
                SearchRule::Degree => "degree",
            };
            let lcv = rules_out.as_ref().map(|counts| format!(", ruling out {counts:?}"));
            let lcv = lcv.unwrap_or_default();
            format!("choose {} by {rule}: degree {degree}, values {values:?}{lcv}", name(cell))
        }
        SearchStep::Assign { cell, value, depth } => {
            format!("assign {} = {value} at depth {depth}", name(cell))
        }
        SearchStep::Revise { cell, against, removed } => {
            format!("  revise {} against {}: remove {removed:?}", name(cell), name(against))
        }
        SearchStep::DeadEnd { cell } => format!("dead end at {}", name(cell)),
        SearchStep::Undo { cell, value, depth } => {
            format!("undo {} = {value} at depth {depth}", name(cell))
        }
        SearchStep::Solved => "solved".into(),
    }
}
