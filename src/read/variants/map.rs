//! A label for each cell, as regions or cages.

use crate::read::signs::is_patchy;
use crate::{Error, Shape};

/// The cells of each label, in the order in which the labels first come.
pub fn groups<T: PartialEq>(labels: impl IntoIterator<Item = Option<T>>) -> Vec<Vec<usize>> {
    let mut groups: Vec<(T, Vec<usize>)> = Vec::new();
    for (cell, label) in labels.into_iter().enumerate() {
        let Some(label) = label else { continue };
        match groups.iter_mut().find(|group| group.0 == label) {
            Some(group) => group.1.push(cell),
            None => groups.push((label, vec![cell])),
        }
    }
    groups.into_iter().map(|group| group.1).collect()
}

/// The regions of a jigsaw, if each has as many cells as a row.
pub fn regions<T: PartialEq>(labels: &[T], size: usize) -> Result<Vec<Vec<usize>>, Error> {
    let regions = groups(labels.iter().map(Some));
    let Some(wrong) = regions.iter().find(|cells| cells.len() != size) else { return Ok(regions) };
    let (name, count) = (crate::grid::cell_name(wrong[0], size), wrong.len());
    let cells = if count == 1 { "cell" } else { "cells" };
    let message = format!("The region at {name} has {count} {cells}, expected {size}.");
    Err(Error::new("bad-rule", message))
}

/// The shape whose boxes these regions are. They are in order, and so are their cells.
pub fn as_boxes(regions: &[Vec<usize>], size: usize) -> Option<Shape> {
    let width = regions.first()?.iter().take_while(|&&cell| cell < size).count();
    let shape = Shape::fitting(size, None, Some(width)).ok()?;
    let boxes = shape.regions().skip(2 * size).map(|region| Vec::from_iter(region.cells(size)));
    boxes.eq(regions.iter().cloned()).then_some(shape)
}

/// Whether labels that could be a grid's values are a map. A wrong answer may repeat a row or a
/// column, or number the boxes, but it has no patches that reach both down and across.
pub fn is_no_answer(labels: &[u8], size: usize) -> bool {
    let alike = |back: usize, from: &dyn Fn(usize) -> bool| {
        (back..labels.len()).filter(|&at| from(at) && labels[at] == labels[at - back]).count()
    };
    is_patchy(labels, size)
        && alike(1, &|at| at % size > 0).min(alike(size, &|_| true)) >= size / 2
        && as_boxes(&groups(labels.iter().map(Some)), size).is_none()
}

/// Whether each region has as many cells as a row, and is in one piece.
pub fn is_flawless(labels: &[u8], size: usize) -> bool {
    let touch =
        |a: usize, b: usize| (a / size).abs_diff(b / size) + (a % size).abs_diff(b % size) == 1;
    let is_one_piece = |cells: &Vec<usize>| {
        let mut reached = vec![cells[0]];
        while let Some(&next) = cells.iter().find(|&&cell| {
            !reached.contains(&cell) && reached.iter().any(|&other| touch(cell, other))
        }) {
            reached.push(next);
        }
        reached.len() == size
    };
    regions(labels, size).is_ok_and(|regions| regions.iter().all(is_one_piece))
}
