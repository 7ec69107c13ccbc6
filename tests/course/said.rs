//! Reports written for the tests, in any wording.

use crate::common::Random;
use sudoku27::{Exercise, Grid, Layout, Shape};

pub const WORKER: &str = "{id} TRow: {t}, BRow: {b}, LCol:{l}, RCol: {r} {result}!";
pub const SUMMARY: &str = "{kind}: {id} {result}";
pub const VERDICT: &str = "Sudoku Puzzle: {result}";

/// `forms` are those of a worker's line, a line of the summary and the verdict. The ids and the
/// finishing order come from `seed`.
pub fn worded(grid: &Grid, results: &[bool], seed: u64, forms: [&str; 3]) -> String {
    let mut random = Random::new(seed);
    let base = 0x7f00_0000_06c0 + ((random.below(1 << 24) as u64) << 16);
    let regions: Vec<_> = Shape::CLASSIC.regions().collect();
    let word = |valid| if valid { "valid" } else { "invalid" };
    let line = |form: &str, at: usize| {
        let region = regions[at];
        let fields = [
            ("{id}", format!("{:x}", base + 0x80_1000 * at as u64)),
            ("{n}", (at + 1).to_string()),
            ("{kind}", region.kind.to_string()),
            ("{number}", region.number.to_string()),
            ("{index}", (region.number - 1).to_string()),
            ("{t}", region.top_row.to_string()),
            ("{b}", region.bottom_row.to_string()),
            ("{l}", region.left_column.to_string()),
            ("{r}", region.right_column.to_string()),
            ("{result}", word(results[at]).into()),
            ("{bool}", results[at].to_string()),
            (
                "{heading}",
                if at.is_multiple_of(9) {
                    format!("\n== {}s ==\n", region.kind)
                } else {
                    String::new()
                },
            ),
        ];
        fields.iter().fold(format!("{form}\n"), |line, (name, value)| line.replace(name, value))
    };
    let workers = random.shuffled(27).into_iter().map(|at| line(forms[0], at));
    let summary = (0..27).map(|at| line(forms[1], at));
    let verdict = forms[2].replace("{result}", word(!results.contains(&false))) + "\n";
    sudoku27::format(grid, Layout::Tsv).unwrap()
        + &workers.chain(summary).collect::<String>()
        + &verdict
}

pub fn report_of(grid: &Grid, results: &[bool], seed: u64) -> String {
    worded(grid, results, seed, [WORKER, SUMMARY, VERDICT])
}

pub fn right_report(exercise: &Exercise, seed: u64) -> String {
    report_of(&exercise.grid, &exercise.expected.regions, seed)
}
