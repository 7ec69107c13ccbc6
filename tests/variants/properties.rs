//! For each kind of rule: the validator against the oracle, and the solver against brute force.

use crate::common::Random;
use crate::oracle::{fillings, obeys};
use crate::samples::{kinds, with_marks, with_rule};
use std::collections::HashSet;
use sudoku27::{Grid, Plan, Rule, RuleResult, Shape, Verdict, count, validate};

/// A full grid with a rule of this kind as its last. About half of them obey it.
fn sample(kind: &str, size: usize, random: &mut Random) -> Grid {
    let shape = Shape::for_size(size).unwrap();
    let grid = Grid::new(shape, random.solved(shape)).unwrap();
    let grid = with_marks(&grid, kind, random.below(2) == 0);
    with_rule(&grid, kind, random.pick(&[1, 60]), random)
}

fn last_result(grid: &Grid) -> RuleResult {
    validate(grid, Plan::Single).unwrap().rules.pop().unwrap()
}

#[test]
fn a_full_grid_has_the_oracles_verdict() {
    assert_eq!(kinds().len(), 33);
    for kind in kinds() {
        let (mut random, mut seen) = (Random::new(1), HashSet::new());
        for round in 0..90 {
            let mut grid =
                sample(kind, if round < 4 { 16 } else { random.pick(&[4, 4, 6, 9]) }, &mut random);
            let size = grid.size();
            // Few Sudokus obey a rule of the whole grid. Stripes often do.
            if round % 3 == 0 {
                let (down, across) = (random.below(size), random.below(size));
                let stripes = (0..size * size)
                    .map(|cell| ((cell / size * down + cell % size * across) % size + 1) as u8);
                grid = grid.with_cells(stripes.collect()).unwrap();
            }
            if kind == "anti-knight" && round == 1 {
                let rows = (0..size * size).map(|cell| (cell / size + 1) as u8);
                grid = grid.with_cells(rows.collect()).unwrap();
            }
            let result = last_result(&grid);
            let holds = obeys(&result.rule, &grid, grid.cells());
            assert_eq!(
                result.verdict,
                if holds { Verdict::Valid } else { Verdict::Invalid },
                "{grid:?}"
            );
            assert_eq!(
                (result.clashes.is_empty(), result.detail.is_empty()),
                (holds, holds),
                "{result:?}"
            );
            seen.insert(holds);
        }
        assert_eq!(
            seen.len(),
            if kind == "no-boxes" { 1 } else { 2 },
            "{kind} always went one way"
        );
    }
}

#[test]
fn an_unfinished_rule_is_invalid_only_if_no_filling_obeys_it() {
    for kind in kinds().into_iter().filter(|&kind| kind != "no-boxes") {
        let mut random = Random::new(2);
        for _ in 0..60 {
            let full = sample(kind, random.pick(&[4, 6]), &mut random);
            let (size, rule) = (full.size(), full.rules().last().unwrap());
            let gaps = [random.pick(&rule.cells), random.pick(&rule.cells)];
            let with = |values: [usize; 2]| {
                let mut cells = full.cells().to_vec();
                gaps.iter().zip(values).for_each(|(&cell, value)| cells[cell] = value as u8);
                cells
            };
            let result = last_result(&full.with_cells(with([0, 0])).unwrap());
            let can_hold = || {
                (0..size * size).any(|at| obeys(rule, &full, &with([at / size + 1, at % size + 1])))
            };
            let always_holds = || {
                (0..size * size).all(|at| obeys(rule, &full, &with([at / size + 1, at % size + 1])))
            };
            match result.verdict {
                Verdict::Invalid => assert!(!can_hold(), "{result:?} in {full:?}"),
                Verdict::Valid => assert!(always_holds(), "{result:?} in {full:?}"),
                Verdict::Incomplete => assert!(result.detail.contains("empty cell")),
            }
            assert!(gaps.iter().all(|cell| !result.clashes.contains(cell)));
        }
    }
}

/// Takes out all but `clues` of the values, and returns how many solutions that leaves.
fn check_count(full: &Grid, clues: usize, random: &mut Random) -> usize {
    let mut cells = full.cells().to_vec();
    random.shuffled(cells.len())[clues..].iter().for_each(|&cell| cells[cell] = 0);
    let puzzle = full.with_cells(cells).unwrap();
    let mut solutions = fillings(&puzzle);
    solutions.retain(|cells| puzzle.rules().iter().all(|rule| obeys(rule, &puzzle, cells)));
    assert_eq!(count(&puzzle, 1_000_000).count as usize, solutions.len(), "{puzzle:?}");
    solutions.len()
}

#[test]
fn the_count_is_that_of_brute_force() {
    for kind in kinds() {
        let mut random = Random::new(3);
        for (size, clues) in
            [(4, 0), (4, 0), (4, 1), (4, 2), (6, 8), (6, 9), (6, 10), (6, 10), (9, 36)]
        {
            check_count(&sample(kind, size, &mut random), clues, &mut random);
        }
    }
}

#[test]
fn mixed_rules_count_as_brute_force_does() {
    let needs_boxes = |kind: &&str| matches!(*kind, "disjoint-groups" | "region-sum");
    let local: Vec<_> =
        kinds().into_iter().filter(|&kind| !matches!(kind, "region" | "no-boxes")).collect();
    let (mut random, mut solvable) = (Random::new(4), 0);
    for round in 0..150 {
        let mut grid = if round % 3 == 0 {
            let cells = (0..25).map(|cell| (cell / 5 * 2 + cell) % 5 + 1).collect();
            let grid = Grid::new(Shape::without_boxes(5).unwrap(), cells).unwrap();
            grid.with_rules(vec![Rule::new("no-boxes", vec![])]).unwrap()
        } else {
            sample("cage", 6, &mut random)
        };
        for _ in 0..2 + random.below(6) {
            // Cages come often, since the solver derives further sums from them.
            let kind = if random.below(3) == 0 { "cage" } else { random.pick(&local) };
            if grid.size() == 6 || !needs_boxes(&kind) {
                grid = with_rule(&grid, kind, 200, &mut random);
            }
        }
        solvable += usize::from(check_count(&grid, grid.size() * 2 - 4, &mut random) > 0);
    }
    assert!(solvable > 40, "only {solvable} had a solution");
}
