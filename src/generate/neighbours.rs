//! The cells that share a side with a cell.

/// Above, left, right and below. Seeds depend on this order.
pub fn neighbours(cell: usize, size: usize) -> impl Iterator<Item = usize> {
    let (row, column) = (cell / size, cell % size);
    let above = (row > 0).then(|| cell - size);
    let left = (column > 0).then(|| cell - 1);
    let right = (column + 1 < size).then_some(cell + 1);
    let below = (row + 1 < size).then_some(cell + size);
    [above, left, right, below].into_iter().flatten()
}
