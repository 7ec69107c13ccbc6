use crate::common::{Random, VALID, classic};
use crate::{allows, graded, grid_of, houses, puzzles, solution_of};
use sudoku27::{Difficulty, Grid, Recipe, Solutions, Symmetry};
use sudoku27::{count_plainly, generate, generate_with_difficulty, grade};

const DIFFICULTIES: [Difficulty; 4] =
    [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Diabolical];

#[test]
fn each_technique_keeps_its_rating_and_its_band() {
    for (puzzle, rating, technique) in graded() {
        let found = grade(&puzzle, false).unwrap();
        assert_eq!((found.rating, found.technique, &found.steps), (rating, technique, &None));
        let band = [1.5, 2.5, 5.0].iter().filter(|&&end| rating >= end).count();
        assert_eq!(found.difficulty, DIFFICULTIES[band]);
    }
}

#[test]
fn past_the_last_technique_a_cell_is_revealed_and_the_grade_says_above() {
    let (puzzle, ..) = graded().last().unwrap();
    let found = grade(&puzzle, true).unwrap();
    let steps = found.steps.unwrap();
    let reveal = steps.iter().position(|step| step.technique == "Reveal").unwrap();
    assert!(found.above && steps[reveal].text.contains("revealed from the solution"));
    assert_eq!(found.rating, steps[..=reveal].iter().map(|step| step.rating).fold(9.0, f64::max));
    assert_eq!(found.rating, grade(&puzzle, false).unwrap().rating);
}

/// Whether the last cell of any house, and hidden singles in the first `count` houses, fill it.
fn singles_fill(puzzle: &Grid, count: usize) -> bool {
    let (houses, mut cells) = (houses(), puzzle.cells().to_vec());
    let mut place_one = || {
        let (cell, value) = (0..27 * 9).find_map(|at| {
            let (house, value) = (&houses[at / 9], (at % 9) as u8 + 1);
            let is_last = house.iter().filter(|&&cell| cells[cell] == 0).count() == 1;
            let places = Vec::from_iter(house.iter().filter(|&&cell| allows(&cells, cell, value)));
            (places.len() == 1 && (is_last || at / 9 < count)).then(|| (*places[0], value))
        })?;
        cells[cell] = value;
        Some(())
    };
    while place_one().is_some() {}
    !cells.contains(&0)
}

#[test]
fn the_lowest_ratings_are_those_of_a_plain_search_for_singles() {
    let easy = generate_with_difficulty(Recipe::new(2), Difficulty::Easy).unwrap();
    for puzzle in puzzles(2, 100).chain(easy.take(10)) {
        let rating = grade(&puzzle, false).unwrap().rating;
        assert_eq!(
            (rating <= 1.2, rating <= 1.5),
            (singles_fill(&puzzle, 9), singles_fill(&puzzle, 27))
        );
    }
}

#[test]
fn relabelling_the_digits_changes_no_step() {
    let mut random = Random::new(3);
    let path = |puzzle: &Grid| {
        let steps = grade(puzzle, true).unwrap().steps.unwrap();
        Vec::from_iter(steps.into_iter().map(|step| (step.technique, step.rating, step.cells)))
    };
    for puzzle in graded().map(|(puzzle, ..)| puzzle).chain(puzzles(3, 50)) {
        let labels = random.shuffled(9);
        let relabel =
            |&value: &u8| value.checked_sub(1).map_or(0, |at| labels[usize::from(at)] as u8 + 1);
        assert_eq!(
            path(&grid_of(&Vec::from_iter(puzzle.cells().iter().map(relabel)))),
            path(&puzzle)
        );
    }
}

#[test]
fn the_clues_that_could_be_dropped_are_those_that_leave_one_solution() {
    let mut recipe = Recipe::new(4);
    recipe.symmetry = Symmetry::Mirror;
    let mut dropped = 0;
    for puzzle in generate(recipe).take(20) {
        let clues = Vec::from_iter((0..81).filter(|&cell| puzzle.cells()[cell] > 0));
        let can_go = |cell: &usize| {
            let mut cells = puzzle.cells().to_vec();
            cells[*cell] = 0;
            count_plainly(&grid_of(&cells), 2) == 1
        };
        let found = grade(&puzzle, false).unwrap();
        assert_eq!((found.clues, &found.symmetries), (clues.len(), &vec!["mirror"]));
        assert_eq!(found.redundant, Vec::from_iter(clues.into_iter().filter(can_go)));
        dropped += found.redundant.len();
    }
    assert!(dropped > 0);
}

#[test]
fn each_symmetry_is_told_apart() {
    let solution = solution_of(&classic(VALID));
    for (empty, symmetries) in [
        (&[1][..], ""),
        (&[1, 79], "rotational"),
        (&[1, 17, 79, 63], "rotational quarter-turn"),
        (&[1, 7], "mirror"),
        (&[1, 73], "top-bottom"),
        (&[1, 9], "diagonal"),
        (&[1, 71], "anti-diagonal"),
        (&[40], "rotational quarter-turn mirror top-bottom diagonal anti-diagonal"),
    ] {
        let mut cells = solution.clone();
        empty.iter().for_each(|&cell| cells[cell] = 0);
        let found = grade(&grid_of(&cells), false).unwrap();
        assert_eq!((found.symmetries.join(" "), found.rating), (symmetries.into(), 1.0));
    }
}

#[test]
fn a_difficulty_takes_the_first_puzzle_of_its_band() {
    let band = |puzzle: &Grid| grade(puzzle, false).unwrap().difficulty;
    for difficulty in DIFFICULTIES {
        let made = generate_with_difficulty(Recipe::new(5), difficulty).unwrap();
        for (puzzle, first) in made.zip(puzzles(5, 30)) {
            assert_eq!(band(&puzzle), difficulty);
            assert_eq!(puzzle == first, band(&first) == difficulty);
        }
    }
    let mut many = Recipe::new(5);
    many.solutions = Solutions::Many;
    assert_eq!(generate_with_difficulty(many, Difficulty::Easy).err().unwrap().code, "bad-option");
}

/// Users keep these seeds. The few in seeds.txt would not notice a technique below 5.0 that had changed.
#[test]
fn the_line_between_hard_and_diabolical_is_pinned() {
    let made = generate_with_difficulty(Recipe::new(27), Difficulty::Hard).unwrap().take(1000);
    let cells = made.flat_map(|puzzle| puzzle.cells().to_vec());
    assert_eq!(
        cells.fold(0u32, |sum, value| sum.wrapping_mul(31).wrapping_add(value.into())),
        3560358956
    );
}
