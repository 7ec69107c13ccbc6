//! A seeded set of grids, each aimed at a mistake that students make. Teachers keep seeds, so the
//! set must never change: tests/course/exercises.rs pins it.

use super::hand_outs::test_script;
use crate::generate::Filled;
use crate::random::Random;
use crate::validate::{Validation, holds_each_value_once};
use crate::{Grid, Layout, Shape};
use serde::Serialize;
use std::collections::BTreeSet;

/// A set of test grids with its answer key.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Exercises {
    /// The same seed gives the same set.
    pub seed: u32,
    /// No two have the same grid.
    pub exercises: Vec<Exercise>,
    /// The set as a folder.
    pub files: Vec<ExerciseFile>,
}

/// One test grid.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Exercise {
    /// Also the name of its folder.
    pub name: &'static str,
    /// What is wrong with it, and which mistake it catches.
    pub fault: &'static str,
    /// Always a 9×9.
    pub grid: Grid,
    /// The cells whose value is out of range, or is twice in a region.
    pub faulty_cells: Vec<usize>,
    /// What a right program reports.
    pub expected: Expected,
}

/// The right results for a grid.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Expected {
    /// The last line's verdict.
    pub valid: bool,
    /// Columns, then rows, then subgrids.
    pub regions: Vec<bool>,
}

/// A file of the set.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ExerciseFile {
    /// Relative, with `/` between its parts.
    pub path: String,
    /// Its content.
    pub text: String,
}

/// Spoils the cells of a valid grid.
type Spoil = fn(&mut [u8], &mut Random);

const KINDS: [(&str, &str, Spoil); 14] = [
    ("valid", "None. It catches a program that always says invalid.", |_, _| {}),
    ("valid-again", "None. A second valid grid.", |_, _| {}),
    (
        "rows-only",
        "Two cells above each other are swapped, so only two rows fail. It catches skipped rows, and rows taken for columns.",
        |cells, random| {
            let cell = 27 * random.below(3) + random.below(9);
            cells.swap(cell, cell + 9);
        },
    ),
    (
        "columns-only",
        "Two cells side by side are swapped, so only two columns fail. It catches skipped columns.",
        |cells, random| {
            let cell = 3 * random.below(27);
            cells.swap(cell, cell + 1);
        },
    ),
    (
        "subgrids-only",
        "Each row is the one above moved by a place, so only subgrids fail. It catches skipped subgrids.",
        |cells, _| (9..81).for_each(|cell| cells[cell] = cells[(cell / 9 + cell) % 9]),
    ),
    (
        "subgrid-order",
        "A cell of subgrid 2 repeats a value. It catches subgrids numbered down the columns.",
        |cells, random| {
            repeat_another(&mut cells[9 * random.below(3) + 3 + random.below(3)], random)
        },
    ),
    (
        "first-cell",
        "The first cell repeats a value. It catches a loop that starts at 1.",
        |cells, random| repeat_another(&mut cells[0], random),
    ),
    (
        "last-cell",
        "The last cell repeats a value. It catches a skipped last region, or last cell of a region.",
        |cells, random| repeat_another(&mut cells[80], random),
    ),
    (
        "far-apart",
        "A row has a value twice, four cells apart. It catches comparing only neighbours.",
        |cells, random| {
            let cell = 9 * random.below(9) + random.below(5);
            cells[cell] = cells[cell + 4];
        },
    ),
    (
        "zero",
        "One cell is 0, and nothing is doubled. It catches a missing check of the range.",
        |cells, random| cells[random.below(81)] = 0,
    ),
    (
        "ten",
        "One cell is 10, and nothing is doubled. It catches a missing check of the range.",
        |cells, random| cells[random.below(81)] = 10,
    ),
    (
        "sum-45",
        "Every 4 and 6 is a 5, so each region still sums to 45. It catches checking only the sum.",
        |cells, _| replace(cells, &[(4, 5), (6, 5)]),
    ),
    (
        "sum-and-product",
        "Each region holds 1, 2, 4, 4, 4, 5, 7, 9, 9. It catches checking only the sum and the product.",
        |cells, _| replace(cells, &[(3, 4), (6, 4), (8, 9)]),
    ),
    (
        "rows-alike",
        "Every row is the same, so only rows pass. It catches a verdict taken from one kind of region.",
        |cells, _| (9..81).for_each(|cell| cells[cell] = cells[cell % 9]),
    ),
];

fn repeat_another(cell: &mut u8, random: &mut Random) {
    *cell = (*cell + random.below(8) as u8) % 9 + 1;
}

fn replace(cells: &mut [u8], changes: &[(u8, u8)]) {
    for &(old, new) in changes {
        cells.iter_mut().filter(|cell| **cell == old).for_each(|cell| *cell = new);
    }
}

/// The set for a seed.
pub fn exercises(seed: u32) -> Exercises {
    let exercises = exercises_of(seed);
    let mut files = files_of(&exercises);
    let grids = exercises.iter().map(|exercise| (exercise.name, &exercise.grid));
    files.push(ExerciseFile { path: "run-tests.sh".into(), text: test_script(seed, grids) });
    Exercises { seed, files, exercises }
}

/// The names of the exercises, which are the same for every seed.
pub(super) fn names() -> impl Iterator<Item = &'static str> + Clone {
    KINDS.iter().map(|(name, ..)| *name)
}

/// The set without its files.
pub(super) fn exercises_of(seed: u32) -> Vec<Exercise> {
    // Streams that the generator does not use, so that no exercise gives away a puzzle's solution.
    let streams = (1 << 32..).map(|stream| Random::new(seed, stream));
    let make = |((name, fault, spoil), mut random): ((_, _, Spoil), Random)| {
        let mut cells = Filled::new(Shape::CLASSIC, &mut random).cells;
        spoil(&mut cells, &mut random);
        let grid = Grid::new(Shape::CLASSIC, cells).expect("it has 81 small values");
        let regions: Vec<bool> =
            Shape::CLASSIC.regions().map(|region| holds_each_value_once(&grid, region)).collect();
        Exercise {
            name,
            fault,
            faulty_cells: faulty_cells(&grid),
            grid,
            expected: Expected { valid: !regions.contains(&false), regions },
        }
    };
    KINDS.into_iter().zip(streams).map(make).collect()
}

fn faulty_cells(grid: &Grid) -> Vec<usize> {
    let mut faulty = BTreeSet::new();
    for region in Shape::CLASSIC.regions() {
        let is_faulty = |&cell: &usize| {
            let value = grid.cells()[cell];
            !(1..=9).contains(&value)
                || grid.values(region).filter(|&other| other == value).count() > 1
        };
        faulty.extend(region.cells(9).filter(is_faulty));
    }
    Vec::from_iter(faulty)
}

fn files_of(exercises: &[Exercise]) -> Vec<ExerciseFile> {
    let (mut files, mut key) = (Vec::new(), String::from("name,verdict,failing regions,fault\n"));
    for Exercise { name, fault, grid, expected, .. } in exercises {
        let puzzle = crate::format(grid, Layout::Tsv).expect("tabs hold any 9×9");
        files.push(ExerciseFile { path: format!("{name}/SudokuPuzzle.txt"), text: puzzle });
        files.push(ExerciseFile {
            path: format!("answer-key/{name}.txt"),
            text: Validation::stable_report_of(grid),
        });

        let failing = Shape::CLASSIC.regions().zip(&expected.regions).filter(|(_, valid)| !**valid);
        let failing: Vec<String> = failing.map(|(region, _)| region.to_string()).collect();
        let verdict = if expected.valid { "valid" } else { "invalid" };
        key += &format!("{name},{verdict},\"{}\",\"{fault}\"\n", failing.join(", "));
    }
    files.push(ExerciseFile { path: "answer-key.csv".into(), text: key });
    files
}
