//! The wrong validators that students write, to be held against what a program reported.

use crate::{Grid, Shape};

/// What one run said of a 9×9.
pub struct Answers {
    pub grid: Grid,
    /// Columns, then rows, then subgrids.
    pub regions: Vec<Option<bool>>,
    pub verdict: Option<bool>,
}

/// A code, and the words that follow "it".
pub type Known = (&'static str, &'static str);

/// Says whether the region at an index is valid, given the values of all 27.
type RegionCheck = fn(&[Vec<u8>], usize) -> bool;
/// Gives the verdict from the 27 results.
type Summing = fn(&[bool]) -> bool;

fn right(values: &[u8]) -> bool {
    in_range(values) && distinct(values)
}

fn in_range(values: &[u8]) -> bool {
    values.iter().all(|value| (1..=9).contains(value))
}

fn distinct(values: &[u8]) -> bool {
    (0..values.len()).all(|at| !values[..at].contains(&values[at]))
}

fn sums_to_45(values: &[u8]) -> bool {
    values.iter().map(|&value| u32::from(value)).sum::<u32>() == 45
}

fn neighbours_differ(values: &[u8]) -> bool {
    values.windows(2).all(|pair| pair[0] != pair[1])
}

/// The subgrid at this place when they are counted down the columns.
fn downwards(at: usize) -> usize {
    18 + at % 3 * 3 + (at - 18) / 3
}

/// The commoner mistakes come first, for when the runs fit several.
const REGION_CHECKS: [(Known, RegionCheck); 26] = [
    (
        (
            "sum-only",
            "checks only the sum. Nine values can add up to 45 with one of them twice: mark each value as seen",
        ),
        |all, at| sums_to_45(&all[at]),
    ),
    (
        (
            "sum-and-product",
            "checks only the sum and the product. Other values than 1 to 9 have both: mark each value as seen",
        ),
        |all, at| {
            sums_to_45(&all[at])
                && all[at].iter().map(|&value| u64::from(value)).product::<u64>() == 362_880
        },
    ),
    (
        ("no-range-check", "looks only for doubled values. Also refuse a value below 1 or above 9"),
        |all, at| distinct(&all[at]),
    ),
    (("allows-zero", "allows a 0. Refuse a value below 1"), |all, at| {
        distinct(&all[at]) && all[at].iter().all(|&value| value <= 9)
    }),
    (
        ("allows-ten", "allows a value above 9. Refuse one before you use it as an index"),
        |all, at| distinct(&all[at]) && !all[at].contains(&0),
    ),
    (
        (
            "always-valid",
            "calls every region valid. See that the check runs, and that its result is the one that is stored",
        ),
        |_, _| true,
    ),
    (
        (
            "always-invalid",
            "calls every region invalid. See that the marks of seen values start empty, and that a pass is stored",
        ),
        |_, _| false,
    ),
    (("inverted", "says valid for invalid, and the reverse. Turn the test round"), |all, at| {
        !right(&all[at])
    }),
    (
        (
            "skips-last-cell",
            "skips the last cell of each region. The bounds include both ends, so loop with <=",
        ),
        |all, at| right(&all[at][..8]),
    ),
    (
        (
            "skips-last-cell",
            "skips the last row and column of each region. The bounds include both ends, so loop with <=",
        ),
        |all, at| at < 18 || right(&[0, 1, 3, 4].map(|cell| all[at][cell])),
    ),
    (
        ("skips-first-cell", "skips the first cell of each region. Start the loop at 0"),
        |all, at| right(&all[at][1..]),
    ),
    (
        (
            "neighbours-only",
            "compares only neighbours. Compare each value with all the others, or mark each as seen",
        ),
        |all, at| in_range(&all[at]) && neighbours_differ(&all[at]),
    ),
    (
        (
            "neighbours-only",
            "compares only neighbours, and checks no range. Mark each value from 1 to 9 as seen",
        ),
        |all, at| neighbours_differ(&all[at]),
    ),
    (
        (
            "rows-for-columns",
            "takes rows for columns, and columns for rows. The first index of a cell is its row",
        ),
        |all, at| right(&all[if at < 18 { (at + 9) % 18 } else { at }]),
    ),
    (
        (
            "rows-for-columns",
            "swaps the two indexes of every cell. The first index of a cell is its row",
        ),
        |all, at| right(&all[if at < 18 { (at + 9) % 18 } else { downwards(at) }]),
    ),
    (
        (
            "subgrid-order",
            "numbers the subgrids down the columns. Number them left to right, then top to bottom",
        ),
        |all, at| right(&all[if at < 18 { at } else { downwards(at) }]),
    ),
    (
        ("skips-columns", "never checks the columns. Check them as the rows are checked"),
        |all, at| at < 9 || right(&all[at]),
    ),
    (("skips-rows", "never checks the rows. Check them as the columns are checked"), |all, at| {
        at / 9 == 1 || right(&all[at])
    }),
    (
        ("skips-subgrids", "never checks the subgrids. Check them as the rows are checked"),
        |all, at| at >= 18 || right(&all[at]),
    ),
    (
        (
            "checks-one-kind",
            "checks only the rows. Check the columns and the subgrids in the same way",
        ),
        |all, at| at / 9 != 1 || right(&all[at]),
    ),
    (
        (
            "checks-one-kind",
            "checks only the columns. Check the rows and the subgrids in the same way",
        ),
        |all, at| at >= 9 || right(&all[at]),
    ),
    (
        (
            "checks-one-kind",
            "checks only the subgrids. Check the rows and the columns in the same way",
        ),
        |all, at| at / 9 != 2 || right(&all[at]),
    ),
    (("skips-last-column", "skips the last column. Let the loop reach index 8"), |all, at| {
        at == 8 || right(&all[at])
    }),
    (("skips-last-row", "skips the last row. Let the loop reach index 8"), |all, at| {
        at == 17 || right(&all[at])
    }),
    (
        (
            "skips-last-subgrid",
            "skips the last subgrid. Let the loop reach the corner at row 6, column 6",
        ),
        |all, at| at == 26 || right(&all[at]),
    ),
    (
        ("skips-last-region", "skips the last column, row and subgrid. Let the loop reach index 8"),
        |all, at| at % 9 == 8 || right(&all[at]),
    ),
];

fn all(results: &[bool]) -> bool {
    !results.contains(&false)
}

const SUMMINGS: [(Known, Summing); 7] = [
    (
        (
            "verdict-always-valid",
            "always ends with valid. One invalid region makes the puzzle invalid",
        ),
        |_| true,
    ),
    (
        (
            "verdict-always-invalid",
            "always ends with invalid. The puzzle is valid when all its regions are",
        ),
        |_| false,
    ),
    (
        (
            "last-region-decides",
            "lets the last region decide the verdict. Combine all the results with a logical and",
        ),
        |results| results[26],
    ),
    (
        (
            "any-region-decides",
            "calls the puzzle valid if any region is. Combine the results with and, not or",
        ),
        |results| results.contains(&true),
    ),
    (
        ("verdict-skips-a-kind", "leaves the subgrids out of the verdict. Combine all 27 results"),
        |results| all(&results[..18]),
    ),
    (
        ("verdict-skips-a-kind", "takes the verdict from the rows alone. Combine all 27 results"),
        |results| all(&results[9..18]),
    ),
    (
        (
            "verdict-skips-a-kind",
            "takes the verdict from the columns alone. Combine all 27 results",
        ),
        |results| all(&results[..9]),
    ),
];

fn values_of(grid: &Grid) -> Vec<Vec<u8>> {
    Shape::CLASSIC.regions().map(|region| grid.values(region).collect()).collect()
}

/// The wrong checks of a region that give every one of these answers.
pub fn region_checks_behind(runs: &[&Answers]) -> Vec<Known> {
    let values: Vec<_> = runs.iter().map(|run| values_of(&run.grid)).collect();
    let fits = |check: RegionCheck| {
        runs.iter().zip(&values).all(|(run, values)| {
            (0..27).all(|at| run.regions[at].is_none_or(|said| said == check(values, at)))
        })
    };
    REGION_CHECKS.iter().filter(|(_, check)| fits(*check)).map(|(known, _)| *known).collect()
}

/// The wrong ways to sum up that give every one of these verdicts.
pub fn summings_behind(runs: &[&Answers]) -> Vec<Known> {
    let results =
        |run: &&Answers| values_of(&run.grid).iter().map(|values| right(values)).collect();
    let results: Vec<Vec<bool>> = runs.iter().map(results).collect();
    let fits = |summing: Summing| {
        runs.iter()
            .zip(&results)
            .all(|(run, all)| run.verdict.is_none_or(|said| said == summing(all)))
    };
    SUMMINGS.iter().filter(|(_, summing)| fits(*summing)).map(|(known, _)| *known).collect()
}
