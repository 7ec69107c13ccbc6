//! The answer to a jigsaw of a prime size, with all its cells on one line or in one list. No
//! other grid has that many cells, so the other layouts would take it for a damaged one.

use crate::Grid;
use crate::Shape;
use crate::read::entry::{Entry, Reading};
use crate::read::notes::Quirk;
use crate::read::scan::Scan;
use crate::read::text::lines;
use crate::read::variants::square::{self, Square};
use std::ops::ControlFlow;

fn squares(text: &str, reading: Reading) -> impl Iterator<Item = Square<'_>> {
    let size = reading.boxless.filter(|&size| Shape::for_size(size).is_err());
    let on_line = move |(number, line)| {
        square::on_line(line, number, size?).into_iter().find(Square::has_numbers)
    };
    lines(text, 1).filter_map(on_line)
}

pub fn is_mine(head: &str, reading: Reading) -> bool {
    reading.boxless.is_some() && !head.contains('{') && squares(head, reading).next().is_some()
}

pub fn read(scan: &mut Scan) -> ControlFlow<()> {
    for square in squares(scan.text, scan.reading) {
        let line = square.line();
        scan.take(line);
        scan.findings.add(Quirk::OneLine, line);
        let shape = scan.reading.shape(square.size);
        let grid = shape.and_then(|shape| Grid::new(shape, square.values(scan.findings)?));
        scan.emit(Entry::new(line, line, grid))?;
    }
    scan.finish()
}
