//! Rows of tab-separated integers.

use super::{ParsedPuzzle, Reading};
use crate::{Error, Grid, Shape};

pub fn read(text: &str, reading: Reading) -> Result<ParsedPuzzle, Error> {
    if text.trim().is_empty() {
        return Err(Error::new("empty", "There is no puzzle: the text is empty."));
    }
    let rows: Vec<(usize, &str)> =
        (1..).zip(text.lines()).filter(|(_, row)| !row.is_empty()).take(100).collect();
    let width = |row: &str| row.split('\t').count();
    let rows_of = |cells: usize| rows.iter().filter(|(_, row)| width(row) == cells).count();
    let size = (4..=Shape::MAX_SIZE).max_by_key(|&size| (rows_of(size), size == 9)).unwrap_or(9);

    let mut cells = Vec::new();
    for &(line, row) in &rows {
        if width(row) != size {
            let message = format!("Line {line}: found {} cells, expected {size}.", width(row));
            return Err(Error::new("cell-count", message).at(line, 1));
        }
        let mut column = 1;
        for (cell, field) in (1..).zip(row.split('\t')) {
            cells.push(value(field).ok_or_else(|| {
                let found: String = field.chars().take(20).collect();
                let message =
                    format!("Line {line}, cell {cell}: found {found:?}, expected a number to 99.");
                Error::new("bad-cell", message).at(line, column)
            })?);
            column += field.chars().count() + 1;
        }
    }
    if rows.len() != size {
        return Err(Error::new(
            "row-count",
            format!("Found {} rows, expected {size}.", rows.len()),
        ));
    }
    let shape = Shape::fitting(size, reading.box_rows, reading.box_columns)?;
    Ok(ParsedPuzzle { grid: Grid::new(shape, cells)?, line: rows[0].0 })
}

fn value(field: &str) -> Option<u8> {
    match field.trim() {
        "" => Some(0),
        digits if digits.len() <= 2 && !digits.starts_with('+') => digits.parse().ok(),
        _ => None,
    }
}
