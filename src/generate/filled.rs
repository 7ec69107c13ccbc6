//! Random finished grids, made without a solver, so that any size takes a fixed time.
//!
//! It starts from a pattern and makes many swaps, each of which turns a valid grid into another.
//! Every swap is its own inverse and as likely as its inverse, so no grid that they reach is favoured.

use crate::Shape;
use crate::random::Random;

const SWAPS_PER_CELL: usize = 3;

pub struct Filled {
    shape: Shape,
    pub cells: Vec<u8>,
}

impl Filled {
    pub fn new(shape: Shape, random: &mut Random) -> Self {
        let (size, height, width) = (shape.size(), shape.box_rows(), shape.box_columns());
        let (rows, columns) =
            (shuffled_lines(size, height, random), shuffled_lines(size, width, random));
        let values = random.permutation(size);
        let mut cells = Vec::with_capacity(size * size);
        for row in rows {
            let shift = row % height * width + row / height;
            cells.extend(columns.iter().map(|column| values[(shift + column) % size] as u8 + 1));
        }
        let mut filled = Self { shape, cells };
        let mut pairs = Vec::with_capacity(size);
        for _ in 0..SWAPS_PER_CELL * size * size {
            filled.choose_swap(random, &mut pairs);
            pairs.iter().for_each(|&(one, other)| filled.cells.swap(one, other));
        }
        filled
    }

    /// Sets `pairs` to cells whose values can all be exchanged, leaving another valid grid.
    ///
    /// Take two rows of one band, or two columns of one stack, and exchange one pair of facing
    /// cells. One line then has a value twice, so exchange the pair that holds the other one, and
    /// go on until the cycle closes. The lines across, and the boxes, keep their values.
    pub fn choose_swap(&self, random: &mut Random, pairs: &mut Vec<(usize, usize)>) {
        let size = self.shape.size();
        let (group, between_lines, along_line) = match random.below(2) {
            0 => (self.shape.box_rows(), size, 1),
            _ => (self.shape.box_columns(), 1, size),
        };
        let (first_of_group, line) = (random.below(size / group) * group, random.below(group));
        let other_line = (line + 1 + random.below(group - 1)) % group;
        let lines = [line, other_line].map(|line| (first_of_group + line) * between_lines);
        cycle(&self.cells, lines, along_line, random.below(size) * along_line, pairs);
    }
}

/// Sets `pairs` to the facing cells of two lines that hold the same values, from the offset `start`.
/// A line is given by its first cell, and `along_line` is the step to its next.
pub fn cycle(
    cells: &[u8],
    [one, other]: [usize; 2],
    along_line: usize,
    start: usize,
    pairs: &mut Vec<(usize, usize)>,
) {
    let mut offset_of = [0; Shape::MAX_SIZE + 1];
    for offset in (0..cells.len().isqrt()).map(|place| place * along_line) {
        offset_of[usize::from(cells[one + offset])] = offset;
    }
    let next = |&offset: &usize| {
        Some(offset_of[usize::from(cells[other + offset])]).filter(|&at| at != start)
    };
    pairs.clear();
    pairs.extend(
        std::iter::successors(Some(start), next).map(|offset| (one + offset, other + offset)),
    );
}

/// An order of the rows or columns that keeps each band or stack together.
fn shuffled_lines(size: usize, group: usize, random: &mut Random) -> Vec<usize> {
    let mut lines = Vec::with_capacity(size);
    for first in random.permutation(size / group) {
        lines.extend(random.permutation(group).into_iter().map(|line| first * group + line));
    }
    lines
}
