//! Puzzles that are given as a list of clues, each with its row and its column.

use crate::read::entry::{Entry, Reading};
use crate::read::text::Place;
use crate::{Grid, Shape};

#[derive(Clone, Copy)]
pub struct Clue {
    pub line: usize,
    pub cell: [usize; 2],
    pub value: usize,
}

/// Whether `more` goes on with the same puzzle: another would fill some cell again.
pub fn continues(clues: &[Clue], more: &[Clue]) -> bool {
    let is_new = |new: &Clue| clues.iter().all(|old| old.cell != new.cell);
    clues.len() + more.len() <= Shape::MAX_SIZE.pow(2) && more.iter().all(is_new)
}

/// There is at least one clue. Unless it is stated, the size is the least usual one that holds them.
pub fn entry(clues: &[Clue], stated: Option<usize>, reading: Reading) -> Entry {
    let first = usize::from(clues.iter().all(|clue| !clue.cell.contains(&0)));
    let needs = |clue: &Clue| (clue.cell[0].max(clue.cell[1]) + 1 - first).max(clue.value);
    let needed = clues.iter().map(needs).max().unwrap_or(0);
    let holds = |&size: &usize| {
        size == needed || (size > needed && size != 6 && size.isqrt().pow(2) == size)
    };
    let usual = [4, 6, 9, 12, 16, 25].into_iter().find(holds).unwrap_or(Shape::MAX_SIZE);
    // A number above the clues may count them.
    let stated = stated.filter(|&size| size >= needed && size != clues.len());
    let size = reading.size().or(stated).unwrap_or(usual);
    let grid = reading.shape(size).and_then(|shape| {
        let mut cells = vec![0; size * size];
        for clue in clues {
            let ([row, column], line) = (clue.cell, clue.line);
            let refuse = |cause: &str| {
                let cause = format!("the clue in row {row}, column {column} {cause}.");
                Err(Place::start_of(line).error("bad-cell", &cause))
            };
            if needs(clue) > size {
                return refuse(&format!("does not fit a {size}×{size} grid"));
            }
            let cell = &mut cells[(row - first) * size + column - first];
            if ![0, clue.value].contains(&usize::from(*cell)) {
                return refuse("is given twice, with different values");
            }
            *cell = clue.value as u8;
        }
        Grid::new(shape, cells)
    });
    Entry::new(clues[0].line, clues[clues.len() - 1].line, grid)
}
