//! Where cells lie to each other.

use crate::{Grid, RegionKind};

/// Each pair of cells that lie one of these steps (down, right) apart.
pub fn apart(size: usize, steps: &[(usize, isize)]) -> Vec<[usize; 2]> {
    let from = |cell: usize| {
        steps.iter().filter_map(move |&(down, right)| {
            let (row, column) = (cell / size + down, (cell % size).checked_add_signed(right)?);
            (row < size && column < size).then_some([cell, row * size + column])
        })
    };
    (0..size * size).flat_map(from).collect()
}

pub fn side_by_side(size: usize) -> Vec<[usize; 2]> {
    apart(size, &[(0, 1), (1, 0)])
}

/// Those of them that no rule of these kinds joins.
pub fn unmarked(grid: &Grid, kinds: &[&str]) -> Vec<[usize; 2]> {
    let marks = grid.rules().iter().filter(|rule| kinds.contains(&rule.kind.as_str()));
    let marks: Vec<&[usize]> = marks.map(|rule| &rule.cells[..]).collect();
    let mut pairs = side_by_side(grid.size());
    pairs.retain(|&[a, b]| !marks.iter().any(|&mark| mark == [a, b] || mark == [b, a]));
    pairs
}

/// Each cell of a line with the one that comes `gap` later.
pub fn along(cells: &[usize], gap: usize) -> impl Iterator<Item = [usize; 2]> {
    cells.windows(gap + 1).map(move |stretch| [stretch[0], stretch[gap]])
}

/// Whether a line always takes the same step, whose rows and columns pass a test.
pub fn steps_by(cells: &[usize], size: usize, passes: fn(usize, usize) -> bool) -> bool {
    along(cells, 1).all(|[a, b]| {
        passes((a / size).abs_diff(b / size), (a % size).abs_diff(b % size))
            && b.wrapping_sub(a) == cells[1].wrapping_sub(cells[0])
    })
}

/// The cells of each box, or else of each of a jigsaw's regions.
pub fn boxes(grid: &Grid) -> Vec<Vec<usize>> {
    let subgrids = grid.shape().regions().filter(|region| region.kind == RegionKind::Subgrid);
    let regions = grid.rules().iter().filter(|rule| rule.kind == "region");
    let subgrids = subgrids.map(|region| region.cells(grid.size()).collect());
    subgrids.chain(regions.map(|rule| rule.cells.clone())).collect()
}

/// The long diagonals: the one that falls to the right, and the one that rises.
pub fn diagonals(size: usize) -> [Vec<usize>; 2] {
    let falling = (0..size).map(|row| row * size + row);
    [falling.collect(), (0..size).map(|row| row * size + size - 1 - row).collect()]
}

/// A windoku's windows: box-sized, one cell in from the edge, with one line between them.
pub fn windows(shape: crate::Shape) -> Vec<Vec<usize>> {
    let (size, height, width) = (shape.size(), shape.box_rows(), shape.box_columns());
    let starts = |side: usize| (1..size.saturating_sub(side)).step_by(side + 1);
    let window = |top: usize, left: usize| {
        (0..size).map(|at| (top + at / width) * size + left + at % width).collect()
    };
    starts(height).flat_map(|top| starts(width).map(move |left| window(top, left))).collect()
}
