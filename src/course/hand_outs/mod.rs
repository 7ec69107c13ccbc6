//! The scripts that a teacher hands out: one for students, and an autograder for Gradescope.

use crate::{Grid, Plan};

/// It holds the grids itself, so that it can be handed out without the key.
pub fn test_script<'a>(seed: u32, grids: impl Iterator<Item = (&'a str, &'a Grid)>) -> String {
    let call = |(name, grid): (&str, &Grid)| {
        let cells: Vec<String> = grid.cells().iter().map(u8::to_string).collect();
        format!("grid={name} cells='{}'; test_grid \"$@\"\n", cells.join(" "))
    };
    include_str!("run-tests.sh")
        .replace("@SEED@", &seed.to_string())
        .replace("@GRIDS@\n", &grids.map(call).collect::<String>())
}

/// The scripts of an autograder's zip, by name. All are executable. They need the command beside
/// them as `sudoku27`, or else run-tests.sh and the `tools` build as `sudoku27.wasm`.
pub fn autograder_scripts(seed: u32, plan: Plan) -> Vec<(&'static str, String)> {
    let threads = [1, 11, 27].into_iter().find(|&threads| Plan::from_threads(threads) == Ok(plan));
    let settings = format!("SEED={seed}\nTHREADS={}\nRUNS=3\nTIMEOUT=5\n", threads.unwrap_or(27));
    vec![
        ("setup.sh", include_str!("setup.sh").into()),
        ("run_autograder", include_str!("run_autograder").into()),
        ("as-student", include_str!("as-student").into()),
        ("settings", settings),
    ]
}
