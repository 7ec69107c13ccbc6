//! Reads a puzzle with its givens, for both fronts.

use crate::{Error, Grid, Reading, Shape};

/// Reads each by calling its function, and again if the other has settled a doubt about its boxes.
/// Both come back with the rules that either has.
pub fn read_with_givens(
    reading: Reading,
    mut read_puzzle: impl FnMut(Reading) -> Result<Grid, Error>,
    mut read_givens: impl FnMut(Reading) -> Result<Grid, Error>,
) -> Result<(Grid, Grid), Error> {
    let puzzle = match read_puzzle(reading) {
        Ok(puzzle) => puzzle,
        // The bare answer to a jigsaw may have a prime size.
        Err(error) => match read_givens(reading) {
            Ok(givens) if is_prime(&givens) => read_puzzle(like(&givens, reading))?,
            Err(other) if other.code == "needs-tools" => return Err(other),
            _ => return Err(error),
        },
    };
    let (shape, boxed) = (puzzle.shape(), like(&puzzle, reading));
    let givens = match read_givens(if is_prime(&puzzle) { boxed } else { reading }) {
        // Most layouts cannot show the boxes, and read as the usual ones.
        Ok(givens)
            if shape.has_boxes()
                && !givens.is_variant()
                && givens.shape() != shape
                && Shape::for_size(shape.size()) == Ok(givens.shape()) =>
        {
            read_givens(boxed)?
        }
        // The rows of a nearly empty 16×16 read as a 4×4 each.
        Err(error) if error.code == "many-puzzles" => read_givens(boxed).or(Err(error))?,
        givens => givens?,
    };
    puzzle.paired_with(&givens)
}

fn is_prime(grid: &Grid) -> bool {
    !grid.shape().has_boxes() && Shape::for_size(grid.size()).is_err()
}

/// The reading for a grid of the same size and shape as this one.
fn like(grid: &Grid, reading: Reading) -> Reading {
    let shape = Some(grid.shape()).filter(|shape| shape.has_boxes());
    match shape.or_else(|| Shape::for_size(grid.size()).ok()) {
        Some(shape) => Reading {
            box_rows: Some(shape.box_rows()),
            box_columns: Some(shape.box_columns()),
            ..reading
        },
        None => Reading { boxless: Some(grid.size()), ..reading },
    }
}
