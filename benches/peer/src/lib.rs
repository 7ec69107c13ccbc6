//! The `sudoku` crate as a black box. That crate is under the AGPL, so this one never ships.

use sudoku::Sudoku;

#[cfg(target_family = "wasm")]
mod wasm;

/// The number of solutions, up to 2, then the 81 cells of the first.
pub type Answer = [u8; 82];

/// Solves each line, and looks for a second solution.
pub fn solve_lines(text: &str) -> impl Iterator<Item = Answer> {
    text.lines().map(|line| {
        let puzzle = Sudoku::from_str_line(line).expect("a line holds a puzzle");
        let mut solutions = [[0; 81]; 2];
        let mut answer = [0; 82];
        answer[0] = puzzle.solutions_up_to_buffer(&mut solutions, 2) as u8;
        answer[1..].copy_from_slice(&solutions[0]);
        answer
    })
}
