//! Solving under rules: statuses, conflicts, givens, hard and sparse grids, and slices.

use crate::oracle::obeys;
use crate::samples::rule;
use sudoku27::task::{self, Task};
use sudoku27::{Grid, Recipe, Rule, Shape, Status, Variant};
use sudoku27::{count, generate_variant, solve, solve_in_slices, solve_with_givens};

fn empty(size: usize, rules: Vec<Rule>) -> Grid {
    let grid = Grid::new(Shape::for_size(size).unwrap(), vec![0; size * size]).unwrap();
    grid.with_rules(rules).unwrap()
}

fn with(grid: &Grid, entries: &[(usize, u8)]) -> Grid {
    let mut cells = grid.cells().to_vec();
    entries.iter().for_each(|&(cell, value)| cells[cell] = value);
    grid.with_cells(cells).unwrap()
}

fn made(variant: Variant) -> Grid {
    generate_variant(Recipe::new(27), variant).unwrap().next().unwrap()
}

fn assert_solved(puzzle: &Grid, solution: &Grid) {
    assert_eq!(solution.rules(), puzzle.rules());
    assert!(puzzle.rules().iter().all(|rule| obeys(rule, puzzle, solution.cells())));
}

#[test]
fn a_conflict_has_no_entry_that_could_be_dropped() {
    let cage = |sum| rule("cage", &[0, 1, 2], Some(sum));
    let thermometer = || rule("thermometer", &[0, 10, 20, 30], None);
    for (rules, entries, conflict) in [
        (vec![cage(15)], &[(0, 4), (1, 5), (2, 8), (40, 1)][..], &[0, 1, 2][..]),
        // The 9 is too much by itself.
        (vec![cage(10)], &[(0, 9), (1, 2), (2, 3)], &[0]),
        (vec![cage(15)], &[(0, 4), (1, 7), (80, 2)], &[0, 1]),
        (vec![thermometer()], &[(10, 1), (17, 1)], &[10]),
        (vec![thermometer()], &[(40, 1), (44, 10)], &[44]),
        (vec![rule("anti-knight", &[], None)], &[(2, 5), (13, 5), (70, 5)], &[2, 13]),
        (vec![cage(25)], &[(40, 1), (41, 1)], &[]),
        (vec![cage(25)], &[(40, 1)], &[]),
    ] {
        let solved = solve(&with(&empty(9, rules), entries), None);
        assert_eq!((solved.status, solved.conflict.unwrap()), (Status::None, conflict.to_vec()));
    }
}

#[test]
fn givens_keep_the_blame_on_the_entries() {
    let conflict = |givens: &Grid, entries: &[(usize, u8)]| {
        solve_with_givens(&with(givens, entries), givens, None).unwrap().conflict
    };
    let killer = made(Variant::Killer);
    let solution = solve(&killer, None).solution.unwrap();
    let right = |cell: usize| (cell, solution.cells()[cell]);
    let wrong = |cell: usize| (cell, solution.cells()[cell] % 9 + 1);
    assert_eq!(conflict(&killer, &[right(3), right(50)]), None);
    assert_eq!(conflict(&killer, &[wrong(3), right(4), wrong(50)]), Some(vec![3, 50]));

    let open = with(&empty(9, vec![rule("cage", &[0, 1, 2], Some(15))]), &[(0, 4)]);
    assert_eq!(conflict(&open, &[(1, 5), (2, 8), (40, 1)]), Some(vec![1, 2]));
    assert_eq!(conflict(&open, &[(1, 1), (2, 3)]), Some(vec![1]));
    assert_eq!(conflict(&open, &[(1, 7), (40, 1)]), Some(vec![1]));
}

/// Only a search that meets resistance derives sums and starts again, and no grid that brute force
/// can count gives any. Interactive Sudoku Solver finds the same counts.
#[test]
fn a_hard_killer_loses_no_solution_and_counts_none_twice() {
    for (seed, solutions) in [(5, 19), (14, 13), (37, 180)] {
        let killer = generate_variant(Recipe::new(seed), Variant::Killer).unwrap().next().unwrap();
        let two_of_three = killer.rules().chunks(3).flat_map(|cages| cages.iter().take(2));
        assert_eq!(count(&empty(9, two_of_three.cloned().collect()), 1000).count, solutions);
    }
}

#[test]
fn sparse_grids_are_no_trap_and_racers_search_their_own_ways() {
    let knight = empty(16, vec![rule("anti-knight", &[], None)]);
    let jigsaw = made(Variant::Jigsaw).with_cells(vec![0; 81]).unwrap();
    for puzzle in [knight, jigsaw] {
        let [first, second] = [0, 1].map(|racer| {
            task::finish(async |pace| solve_in_slices(&puzzle, None, racer, pace).await)
        });
        assert_eq!((first.status, second.status), (Status::Many, Status::Many));
        assert_ne!(first.solution, second.solution);
        assert_ne!(first.solution, first.alternative);
        assert_solved(&puzzle, &first.alternative.unwrap());
    }
    // Each cage is possible, but the last row would add up to 128.
    let halves = [240, 248].map(|from| rule("cage", &Vec::from_iter(from..from + 8), Some(64)));
    assert_eq!(solve(&empty(16, halves.into()), None).conflict, Some(vec![]));
}

#[test]
fn a_long_job_comes_in_short_slices() {
    let sandwiches =
        (0..16).map(|row| rule("sandwich", &Vec::from_iter(row * 16..row * 16 + 16), Some(60)));
    let whole = ["anti-knight", "anti-king", "non-consecutive"].map(|kind| rule(kind, &[], None));
    let (hard, open) = (empty(16, sandwiches.chain(whole).collect()), made(Variant::Diagonal));
    let open = open.with_cells(vec![0; 81]).unwrap();
    let mut solving = Task::new(async move |pace| solve_in_slices(&hard, None, 0, pace).await);
    let mut counting =
        Task::new(async move |pace| sudoku27::count_in_slices(&open, u32::MAX, pace).await);
    for _ in 0..20 {
        assert!(solving.step(0.0).is_none() && counting.step(0.0).is_none());
    }
    assert!(counting.progress() > 0.0);
}
