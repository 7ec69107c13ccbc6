//! The test grids catch each wrong validator, for every seed.

use crate::said::report_of;
use sudoku27::{Plan, Shape, Verdict, exercises, validate};

/// Says whether region `index` is valid, given the values of all 27.
type Validator = fn(&[Vec<u8>], usize) -> bool;

fn right(values: &[u8]) -> bool {
    (1..=9).all(|value| values.contains(&value))
}

fn in_range(values: &[u8]) -> bool {
    values.iter().all(|value| (1..=9).contains(value))
}

fn distinct(values: &[u8]) -> bool {
    (0..values.len()).all(|at| !values[..at].contains(&values[at]))
}

fn sums_to_45(values: &[u8]) -> bool {
    values.iter().sum::<u8>() == 45
}

/// Each with the code of its cause.
const WRONG: [(&str, Validator); 21] = [
    ("sum-only", |all, at| sums_to_45(&all[at]) && in_range(&all[at])),
    ("sum-and-product", |all, at| {
        sums_to_45(&all[at]) && all[at].iter().map(|&v| u64::from(v)).product::<u64>() == 362_880
    }),
    ("skips-columns", |all, at| at < 9 || right(&all[at])),
    ("skips-rows", |all, at| at / 9 == 1 || right(&all[at])),
    ("skips-subgrids", |all, at| at >= 18 || right(&all[at])),
    ("checks-one-kind", |all, at| at >= 9 || right(&all[at])),
    ("checks-one-kind", |all, at| at / 9 != 1 || right(&all[at])),
    ("checks-one-kind", |all, at| at < 18 || right(&all[at])),
    ("skips-last-column", |all, at| at == 8 || right(&all[at])),
    ("skips-last-row", |all, at| at == 17 || right(&all[at])),
    ("skips-last-subgrid", |all, at| at == 26 || right(&all[at])),
    ("skips-last-cell", |all, at| distinct(&all[at][..8]) && in_range(&all[at][..8])),
    ("skips-first-cell", |all, at| distinct(&all[at][1..]) && in_range(&all[at][1..])),
    ("allows-zero", |all, at| distinct(&all[at]) && all[at].iter().all(|&value| value <= 9)),
    ("allows-ten", |all, at| distinct(&all[at]) && !all[at].contains(&0)),
    ("neighbours-only", |all, at| {
        in_range(&all[at]) && all[at].windows(2).all(|pair| pair[0] != pair[1])
    }),
    ("rows-for-columns", |all, at| right(&all[if at < 18 { (at + 9) % 18 } else { at }])),
    ("rows-for-columns", |all, at| {
        right(&all[if at < 18 { (at + 9) % 18 } else { 18 + at % 3 * 3 + (at - 18) / 3 }])
    }),
    ("subgrid-order", |all, at| {
        right(&all[if at < 18 { at } else { 18 + at % 3 * 3 + (at - 18) / 3 }])
    }),
    ("always-valid", |_, _| true),
    ("always-invalid", |_, _| false),
];

fn values_by_region(cells: &[u8]) -> Vec<Vec<u8>> {
    let values = |region: sudoku27::Region| {
        let rows = region.top_row..=region.bottom_row;
        rows.flat_map(|row| {
            cells[9 * row + region.left_column..=9 * row + region.right_column].to_vec()
        })
        .collect()
    };
    Shape::CLASSIC.regions().map(values).collect()
}

#[test]
fn every_wrong_validator_is_caught_for_every_seed() {
    for seed in (0..300).chain([u32::MAX]) {
        let set = exercises(seed).exercises;
        let grids: Vec<_> =
            set.iter().map(|exercise| values_by_region(exercise.grid.cells())).collect();
        let agrees = |validator: Validator| {
            set.iter().zip(&grids).all(|(exercise, all)| {
                (0..27).all(|at| validator(all, at) == exercise.expected.regions[at])
            })
        };
        assert!(agrees(|all, at| right(&all[at])));
        for (name, validator) in WRONG {
            assert!(!agrees(validator), "seed {seed} misses: {name}");
        }
        for (name, kind) in [("columns-only", 0), ("rows-only", 1), ("subgrids-only", 2)] {
            let regions =
                &set.iter().find(|exercise| exercise.name == name).unwrap().expected.regions;
            let fails = [0, 1, 2].map(|kind| regions[9 * kind..][..9].contains(&false));
            assert_eq!(fails, [0, 1, 2].map(|other| other == kind), "seed {seed}: {name}");
        }
    }
}

#[test]
fn the_first_cause_names_each_wrong_validator() {
    for seed in 0..25 {
        let set = exercises(seed).exercises;
        for (code, validator) in WRONG {
            let run = |exercise: &sudoku27::Exercise| {
                let all = values_by_region(exercise.grid.cells());
                report_of(&exercise.grid, &Vec::from_iter((0..27).map(|at| validator(&all, at))), 1)
            };
            let checked = crate::check(&set.iter().map(run).collect::<String>());
            let causes: Vec<_> = checked.causes.iter().map(|cause| cause.code).collect();
            assert_eq!((checked.runs.len(), &causes[..]), (14, &[code][..]), "seed {seed}");
        }
    }
}

#[test]
fn the_key_is_what_the_validator_reports() {
    let set = exercises(1);
    for exercise in &set.exercises {
        let file = |path: String| &set.files.iter().find(|file| file.path == path).unwrap().text;
        let puzzle = file(format!("{}/SudokuPuzzle.txt", exercise.name));
        let validation =
            validate(&sudoku27::read(puzzle.as_bytes(), Default::default()).unwrap(), Plan::Single)
                .unwrap();
        assert_eq!(
            (&validation.grid, validation.verdict == Verdict::Valid),
            (&exercise.grid, exercise.expected.valid)
        );
        assert_eq!(file(format!("answer-key/{}.txt", exercise.name)), &validation.stable_report());
    }
}

/// Teachers keep seeds, so the fixture may never change.
#[test]
fn a_seed_gives_its_pinned_set() {
    let line = |exercise: &sudoku27::Exercise| {
        format!(
            "{} {}\n",
            exercise.name,
            exercise.grid.cells().iter().map(|value| format!("{value:x}")).collect::<String>()
        )
    };
    assert_eq!(
        exercises(2027).exercises.iter().map(line).collect::<String>(),
        include_str!("../fixtures/exercises-2027.txt")
    );
}
