use crate::common::{Random, VALID, classic};
use crate::{allows, graded, grid_of, puzzles, sees, solution_of};
use std::collections::BTreeSet;
use sudoku27::{Candidate, Grid, HintStatus, Recipe, Shape, Step, generate, grade, hint};

/// Follows hints alone to the end, and checks each against the solution.
fn follow(givens: &Grid, mut candidates: Vec<Vec<u8>>) -> Vec<Step> {
    let (solution, mut cells, mut steps) =
        (solution_of(givens), givens.cells().to_vec(), Vec::new());
    while let Some(step) = hint(&grid_of(&cells), Some(givens), &candidates).unwrap().step {
        let is_open = |it: &Candidate| {
            allows(&cells, it.cell, it.value) && candidates[it.cell].contains(&it.value)
        };
        let is_right = |it: &Candidate| solution[it.cell] == it.value;
        assert!(
            step.placements.iter().all(is_right) && !step.eliminations.iter().any(is_right),
            "{step:?}"
        );
        assert!(step.placements.len() + step.eliminations.len() > 0);
        assert!(
            [&step.placements, &step.eliminations, &step.pattern]
                .into_iter()
                .flatten()
                .all(is_open),
            "{step:?}"
        );
        check_telling(&step);
        step.placements.iter().for_each(|it| cells[it.cell] = it.value);
        step.eliminations
            .iter()
            .for_each(|it| candidates[it.cell].retain(|&value| value != it.value));
        steps.push(step);
    }
    assert_eq!(cells, solution);
    steps
}

fn check_telling(step: &Step) {
    let (reason, action) = step.text.rsplit_once(", so ").unwrap();
    assert!(
        reason.starts_with(char::is_uppercase) && action.ends_with('.') && !reason.contains("  ")
    );
    for Candidate { cell, value } in &step.placements {
        assert_eq!(
            action,
            format!("put {value} in row {}, column {}.", cell / 9 + 1, cell % 9 + 1)
        );
    }
    for Candidate { cell, .. } in &step.eliminations {
        assert!(action.contains(&format!("r{}c{}", cell / 9 + 1, cell % 9 + 1)), "{action}");
    }
    assert!(!step.area.is_empty() && !step.cells.is_empty());
    assert!(
        !step.links.is_empty()
            || !(step.technique.contains("chain") || step.technique.contains("cycle"))
    );
    for link in &step.links {
        let (from, to) = (link.from, link.to);
        assert!((from.cell == to.cell) != (from.value == to.value), "{step:?}");
        assert!(from.cell == to.cell || sees(from.cell, to.cell), "{step:?}");
        assert!(step.pattern.contains(&from) && step.pattern.contains(&to), "{step:?}");
    }
}

fn all_digits() -> Vec<Vec<u8>> {
    vec![Vec::from_iter(1..=9); 81]
}

#[test]
fn hints_alone_finish_a_puzzle_of_each_technique_along_the_path_of_its_grade() {
    for (puzzle, ..) in graded() {
        assert_eq!(follow(&puzzle, all_digits()), grade(&puzzle, true).unwrap().steps.unwrap());
    }
}

#[test]
fn hints_are_sound_whatever_wrong_candidates_a_player_has_struck_out() {
    let (mut random, mut techniques) = (Random::new(15), BTreeSet::new());
    let hard =
        graded().filter(|(_, rating, _)| (4.5..8.5).contains(rating)).map(|(puzzle, ..)| puzzle);
    for puzzle in hard.chain(puzzles(15, 100)) {
        let (solution, mut candidates) = (solution_of(&puzzle), all_digits());
        for _ in 0..random.below(60) {
            let (cell, struck) = (random.below(81), random.below(9) as u8 + 1);
            candidates[cell].retain(|&value| value != struck || value == solution[cell]);
        }
        techniques.extend(follow(&puzzle, candidates).iter().map(|step| step.technique));
    }
    assert!(techniques.len() >= 25, "{techniques:?}");
}

#[test]
fn pencil_marks_decide_the_step() {
    let (puzzle, ..) = graded().find(|(_, rating, _)| *rating > 8.0).unwrap();
    let steps = grade(&puzzle, true).unwrap().steps.unwrap();
    let mut cells = puzzle.cells().to_vec();
    let singles = steps.iter().take_while(|step| step.eliminations.is_empty());
    singles.flat_map(|step| &step.placements).for_each(|it| cells[it.cell] = it.value);
    let (cell, mut candidates) =
        (cells.iter().position(|&value| value == 0).unwrap(), vec![vec![]; 81]);
    let value = solution_of(&puzzle)[cell];
    let step = |candidates: &[Vec<u8>]| {
        hint(&grid_of(&cells), Some(&puzzle), candidates).unwrap().step.unwrap()
    };
    assert!(step(&candidates).placements.is_empty());
    candidates[cell] = vec![value];
    assert!(step(&candidates).rating <= 2.3);
}

#[test]
fn a_hidden_single_rests_on_the_digits_that_block_its_other_cells() {
    let (puzzle, ..) = graded().next().unwrap();
    let Step { cells, area, placements, .. } = hint(&puzzle, None, &[]).unwrap().step.unwrap();
    let (Candidate { cell: answer, value }, clues) = (placements[0], puzzle.cells());
    assert!(cells.len() > 1 && cells.iter().all(|&cell| cell == answer || clues[cell] == value));
    for other in area.into_iter().filter(|&cell| cell != answer && clues[cell] == 0) {
        assert!(cells.iter().any(|&cell| cell != answer && sees(cell, other)));
    }
}

#[test]
fn a_chain_says_why_each_digit_follows_and_why_its_cases_are_all() {
    let first = |name: &str| {
        let (puzzle, ..) = graded().find(|(.., technique)| *technique == name).unwrap();
        let steps = grade(&puzzle, true).unwrap().steps.unwrap();
        steps.into_iter().find(|step| step.technique == name).unwrap().text
    };
    assert_eq!(
        first("Forcing chain"),
        "If r2c6 is not 1, then box 2 has its 1 in r2c4, box 8 has its 1 in r7c5 and box 8 has its 9 in r8c6. \
        Thus r2c6 is 1 or r8c6 is 9, so remove 9 from r2c6."
    );
    assert!(first("Region forcing chains").starts_with("The "));
    assert!(first("Nishio").contains(" cannot both hold, so "));
}

#[test]
fn mistakes_come_first_and_give_no_digit_away() {
    let puzzle = puzzles(1, 1).next().unwrap();
    let (solution, mut cells, mut candidates) =
        (solution_of(&puzzle), puzzle.cells().to_vec(), vec![vec![]; 81]);
    let empty = Vec::from_iter((0..81).filter(|&cell| cells[cell] == 0));
    let given = (0..81).rfind(|&cell| cells[cell] > 0).unwrap();
    let wrong = |cell: usize| solution[cell] % 9 + 1;
    let name = |cell: usize| format!("r{}c{}", cell / 9 + 1, cell % 9 + 1);
    (cells[empty[0]], cells[empty[1]], cells[given]) = (wrong(empty[0]), solution[empty[1]], 12);
    // Marks under an entry count for nothing.
    [1, 2].into_iter().for_each(|at| candidates[empty[at]] = vec![wrong(empty[at])]);

    let found = hint(&grid_of(&cells), Some(&puzzle), &candidates).unwrap();
    assert_eq!((found.status, found.step), (HintStatus::Mistake, None));
    assert_eq!(found.mistakes, Some(vec![empty[0], empty[2], given]));
    let (first, marked, given) = (name(empty[0]), name(empty[2]), name(given));
    assert_eq!(
        found.text,
        format!(
            "The entries in {first} and {given} are wrong. The pencil marks in {marked} leave out the right digit."
        )
    );
    assert_eq!(hint(&grid_of(&solution), Some(&puzzle), &[]).unwrap().status, HintStatus::Solved);
}

#[test]
fn what_has_no_hint_is_refused_with_its_cause() {
    let mut small = Recipe::new(1);
    small.shape = Shape::new(2, 3).unwrap();
    let (small, puzzle) = (generate(small).next().unwrap(), puzzles(1, 1).next().unwrap());
    let mut too_large = classic(VALID).cells().to_vec();
    too_large[0] = 10;
    for (grid, code, words) in [
        (&small, "not-classic", "This is 6×6."),
        (&grid_of(&[0; 81]), "not-unique", "This has more than one."),
        (&grid_of(&[1; 81]), "not-unique", "This has none."),
        (&grid_of(&too_large), "not-unique", "This has none."),
    ] {
        for error in [hint(grid, Some(grid), &[]).unwrap_err(), grade(grid, false).unwrap_err()] {
            assert!(error.code == code && error.message.ends_with(words), "{error:?}");
        }
    }
    let advice = hint(&grid_of(&[1; 81]), None, &[]).unwrap_err().message;
    assert!(
        advice.ends_with("This has none. To have wrong entries pointed out, pass the givens too.")
    );
    assert_eq!(hint(&puzzle, Some(&small), &[]).unwrap_err().code, "bad-givens");
    for candidates in [vec![vec![1]; 80], vec![vec![0]; 81], vec![vec![10]; 81]] {
        assert_eq!(hint(&puzzle, None, &candidates).unwrap_err().code, "bad-option");
    }
}
