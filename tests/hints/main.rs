//! Hints and grades: every step is sound, is the easiest, and says what it does.

mod command;
#[path = "../common/mod.rs"]
mod common;
mod grades;
mod steps;

use sudoku27::{Grid, Recipe, generate};

/// A puzzle of our generator for each technique that is some puzzle's hardest, with its rating.
fn graded() -> impl Iterator<Item = (Grid, f64, &'static str)> {
    include_str!("../fixtures/graded.tsv").lines().map(|line| {
        let fields = Vec::from_iter(line.split('\t'));
        (common::classic(fields[0]), fields[1].parse().unwrap(), fields[2])
    })
}

fn puzzles(seed: u32, count: usize) -> impl Iterator<Item = Grid> {
    generate(Recipe::new(seed)).take(count)
}

fn solution_of(puzzle: &Grid) -> Vec<u8> {
    sudoku27::solve(puzzle, None).solution.unwrap().cells().to_vec()
}

fn grid_of(cells: &[u8]) -> Grid {
    Grid::new(sudoku27::Shape::CLASSIC, cells.to_vec()).unwrap()
}

/// The boxes, then the rows, then the columns.
fn houses() -> Vec<Vec<usize>> {
    let house_of: [fn(usize) -> usize; 3] =
        [|cell| cell / 27 * 3 + cell % 9 / 3, |cell| cell / 9, |cell| cell % 9];
    let house = |at: usize| (0..81).filter(|&cell| house_of[at / 9](cell) == at % 9).collect();
    (0..27).map(house).collect()
}

fn sees(one: usize, other: usize) -> bool {
    let same = |of: fn(usize) -> usize| of(one) == of(other);
    one != other
        && (same(|cell| cell / 9)
            || same(|cell| cell % 9)
            || same(|cell| cell / 27 * 3 + cell % 9 / 3))
}

fn allows(cells: &[u8], cell: usize, value: u8) -> bool {
    cells[cell] == 0 && (0..81).all(|other| cells[other] != value || !sees(cell, other))
}
