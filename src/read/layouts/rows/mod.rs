//! Reads grids that have a line for each row.

mod cut;
mod frame;
mod index;
mod table;

use crate::read::cells::kind::Kind;
use crate::read::cells::row::{Row, Separator, Stroke, row_count_error};
use crate::read::cells::{flat, symbols};
use crate::read::entry::{Entry, Reading};
use crate::read::gaps::Titles;
use crate::read::notes::{Findings, Quirk};
use crate::read::scan::Scan;
use crate::read::text::{
    Place, head, is_comment, is_only_numbers, mentions, sizes_in, without_comment,
};
use crate::read::variants::refuse_late;
use crate::{Error, Grid, Shape};
use cut::Piece;
use frame::Bands;
use index::Listed;
use std::ops::ControlFlow;
use table::Table;

pub fn read(scan: &mut Scan) -> ControlFlow<()> {
    scan.titles = titles(scan.text, scan.reading);
    pieces(scan.text, scan.reading, &mut |piece, table| {
        let (line, last_line) = piece.lines();
        let Some(table) = table else {
            scan.take(line);
            let text = piece.rows[0].text(scan.text);
            scan.findings.add(Quirk::OneLine, line);
            let rows = flat::rows(text, Place::start_of(line));
            let size = rows.iter().filter_map(Row::whole_size).max().unwrap_or(9);
            if let Some(refusal) = refuse_late(text, line, size, scan.reading) {
                return scan.emit(refusal);
            }
            let entry =
                flat::entry(&flat::without_ids(rows, size), size, scan.reading, scan.findings);
            return scan.emit(entry);
        };
        let grid = grid(piece, table, scan);
        scan.emit(Entry::new(line, last_line, grid))
    })?;
    scan.finish()
}

/// Gives `each` the rows of every grid. A whole puzzle on one line has no table.
fn pieces(
    text: &str,
    reading: Reading,
    each: &mut dyn FnMut(&Piece, Option<&Table>) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let mut listed = index::list(text);
    let mut rest = &mut listed[..];
    while !rest.is_empty() {
        let stretch;
        (stretch, rest) = rest.split_at_mut(index::stretch_length(rest));
        if stretch[0].is_whole_puzzle() {
            each(&Piece { heading: None, footer: None, rows: stretch, height: 1 }, None)?;
        } else if let rows @ [first, ..] = index::sift(stretch, text) {
            let above = text[..first.start as usize]
                .rsplit(['\n', '\r'])
                .take(4)
                .find(|line| is_comment(line));
            let stated = above.and_then(|line| sizes_in(line).next()).map(|(size, _)| size);
            let table = Table::of(rows, text, reading.size().or(stated));
            table.cutting.cut(rows).try_for_each(|piece| each(&piece, Some(&table)))?;
        }
    }
    ControlFlow::Continue(())
}

/// Any words may stand around a lone grid, as a report's do.
fn titles(text: &str, reading: Reading) -> Titles {
    let mut spans = Vec::new();
    let _ = pieces(head(text), reading, &mut |piece, _| {
        let (first, last) = piece.lines();
        let first = piece.heading.map_or(first, |row| row.line as usize);
        spans.push((first, piece.footer.map_or(last, |row| row.line as usize)));
        ControlFlow::Continue(())
    });
    if spans.len() > 1 { Titles::among(text, &mut spans.into_iter()) } else { Titles::Several }
}

/// Within a grid, a line of text that has as many fields as the next row is a spoiled row.
/// So is a line of a number or two, if the grid lacks a row.
fn spoiled(row: Row, next: &Listed, size: usize, lacks_row: bool) -> Option<Error> {
    if lacks_row && (1..3).contains(&row.cells.len()) && is_only_numbers(row.text) {
        return Some(row.count_error(row.cells.len(), size));
    }
    let has_fields = !matches!(row.separator, Separator::Spaces | Separator::Nothing);
    let is_alike = has_fields && row.cells.len() == usize::from(next.width);
    let is_text = is_alike && Kind::of(&row) == Kind::Text && !is_comment(row.text);
    is_text.then(|| {
        symbols::values(&[row], size.min(Shape::MAX_SIZE), &mut Findings::default()).err()
    })?
}

fn grid(piece: &Piece, table: &Table, scan: &mut Scan) -> Result<Grid, Error> {
    if let Some(heading) = piece.heading {
        scan.take(heading.line as usize);
        scan.findings.add(Quirk::ColumnLabels, heading.line as usize);
    }
    let size = table.cutting.size;
    let (mut rows, mut bands, mut damage) = (Vec::new(), Bands::default(), None);
    for (index, row) in piece.rows.iter().filter(|row| !table.cutting.is_gap(row)).enumerate() {
        let line = row.line as usize;
        for (number, text) in
            scan.lines_before(line).filter(|_| index > 0 || piece.heading.is_some())
        {
            if let Some(error) =
                spoiled(Row::split(text, Place::start_of(number)), row, size, piece.height < size)
            {
                scan.take(number);
                damage.get_or_insert(error);
            }
        }
        bands.rules.push(scan.take(line));
        bands.gaps.push(if row.opens { Stroke::Light } else { Stroke::None });
        scan.findings.has_rows = true;
        match row.kind {
            Kind::Sequence if index == 0 && piece.heading.is_none() => {
                scan.findings.add(Quirk::SequenceKept, line)
            }
            Kind::Hollow | Kind::Dashes if index == 0 || index + 1 == size => {
                scan.findings.add(Quirk::EmptyEdge, line)
            }
            _ => {}
        }
        if index < 2 * Shape::MAX_SIZE {
            rows.push(row.row(scan.text));
            note_style(&rows[index], rows[0].separator, scan.findings);
        }
    }
    if let Some(footer) = piece.footer {
        scan.take(footer.line as usize);
    }
    damage.map_or(Ok(()), Err)?;
    // A heading may have nothing but padding below it.
    if rows.is_empty() {
        return Err(row_count(piece, size));
    }
    if size > Shape::MAX_SIZE {
        Shape::for_size(size).map_err(|error| too_wide(&rows, error))?;
    }
    // `|13|4|` among rows like `|13|24|` has lost a cell, and is no table of four fields.
    let find = |separator| rows.iter().find(|row| row.separator == separator);
    if let Some(row) = find(Separator::Bars).filter(|_| find(Separator::Nothing).is_some()) {
        let symbols = row.cells.iter().map(|cell| cell.text.chars().count()).sum();
        if symbols != size {
            return Err(row.count_error(symbols, size));
        }
    }
    table.crop(&mut rows, scan.findings)?;
    let values = symbols::values(&rows, size, scan.findings);
    if piece.height != size {
        if piece.height == 1 {
            rows[0].refuse_prime()?;
        }
        return Err(values.err().unwrap_or_else(|| row_count(piece, size)));
    }
    let (shape, values) = (frame::shape(&rows, &bands, scan)?, values?);
    // AMPL marks a table that is transposed.
    let is_turned = piece.heading.is_some_and(|heading| mentions(heading.text(scan.text), "(tr)"));
    let source = |cell: usize| if is_turned { cell % size * size + cell / size } else { cell };
    Grid::new(shape, (0..values.len()).map(|cell| values[source(cell)]).collect())
}

fn note_style(row: &Row, first: Separator, findings: &mut Findings) {
    let line = without_comment(row.text);
    let has_bars = row.cells.iter().any(|cell| cell.bar != Stroke::None);
    let quirks = [
        (row.separator.into(), true),
        (Quirk::MixedSeparators, row.separator != first),
        (Quirk::Frame, row.separator != Separator::Bars && has_bars),
        (Quirk::Comment, line.len() < row.text.len()),
        (
            Quirk::Decorated,
            line.contains('"') || (row.separator == Separator::Tabs && line.contains(' ')),
        ),
    ];
    quirks
        .into_iter()
        .filter(|quirk| quirk.1)
        .for_each(|quirk| findings.add(quirk.0, row.place.line));
}

fn too_wide(rows: &[Row], error: Error) -> Error {
    let cause = "cells, which is too many for a row (sizes go from 4×4 to 36×36) and not a puzzle.";
    rows[0].place.error(error.code, &format!("found {} {cause}", rows[0].cells.len()))
}

fn row_count(piece: &Piece, size: usize) -> Error {
    let (first, last) = piece.lines();
    row_count_error(first, last, piece.height, size)
}
