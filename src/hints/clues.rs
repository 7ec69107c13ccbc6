//! What a setter checks about the clues.

use super::puzzle::Puzzle;
use crate::Shape;
use crate::solve::Problem;
use crate::task::Pace;

/// Where each takes the cell in a row and a column.
type Move = fn(usize, usize) -> (usize, usize);

const SYMMETRIES: [(&str, Move); 6] = [
    ("rotational", |row, column| (8 - row, 8 - column)),
    ("quarter-turn", |row, column| (column, 8 - row)),
    ("mirror", |row, column| (row, 8 - column)),
    ("top-bottom", |row, column| (8 - row, column)),
    ("diagonal", |row, column| (column, row)),
    ("anti-diagonal", |row, column| (8 - column, 8 - row)),
];

impl Puzzle {
    pub(super) fn clues(&self) -> impl Iterator<Item = usize> {
        (0..81).filter(|&cell| self.givens[cell] > 0)
    }

    /// Those of the clues' places, whatever their digits.
    pub(super) fn symmetries(&self) -> Vec<&'static str> {
        let holds = |(_, moved): &(&str, Move)| {
            self.clues()
                .map(|cell| moved(cell / 9, cell % 9))
                .all(|(row, column)| self.givens[row * 9 + column] > 0)
        };
        SYMMETRIES.into_iter().filter(holds).map(|(name, _)| name).collect()
    }

    /// Without a clue that is needed, there is a solution with another digit in its cell.
    pub(super) async fn redundant(&self, pace: &Pace) -> Vec<usize> {
        let (mut cells, mut redundant) = (self.givens.clone(), Vec::new());
        for cell in self.clues() {
            let value = std::mem::take(&mut cells[cell]);
            let problem =
                Problem { ruled_out: Some((cell, value)), ..Problem::new(Shape::CLASSIC, &cells) };
            if !problem.is_solvable(pace).await {
                redundant.push(cell);
            }
            cells[cell] = value;
        }
        redundant
    }
}
