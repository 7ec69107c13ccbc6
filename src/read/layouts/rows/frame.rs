//! The shape of a grid's boxes: from the user, else its frame, else a header, else the usual one.

use crate::read::cells::row::{Row, Stroke};
use crate::read::notes::Quirk;
use crate::read::scan::Scan;
use crate::{Error, Shape};

/// What stands above each row of a grid.
#[derive(Default)]
pub struct Bands {
    pub rules: Vec<Stroke>,
    /// An empty line counts as a light stroke.
    pub gaps: Vec<Stroke>,
}

/// The distance between strokes, if they are evenly spaced and split the cells into boxes.
fn spacing(strokes: &[Stroke]) -> Option<usize> {
    [Stroke::Light, Stroke::Heavy].into_iter().find_map(|weight| {
        let is_drawn = |at: &usize| strokes[*at] >= weight;
        let step = (1..strokes.len()).find(is_drawn)?;
        let is_even = (1..strokes.len()).all(|at| is_drawn(&at) == at.is_multiple_of(step));
        (step > 1 && is_even && strokes.len().is_multiple_of(step)).then_some(step)
    })
}

pub fn shape(rows: &[Row], bands: &Bands, scan: &mut Scan) -> Result<Shape, Error> {
    let (size, Scan { reading, header, findings, .. }) = (rows.len(), scan);
    let usual = reading.shape(size)?;
    if size == 9 || reading.sets_box() {
        return Ok(usual);
    }
    let bars: Vec<Stroke> = rows[0].cells.iter().map(|cell| cell.bar).collect();
    let (height, width) = (spacing(&bands.rules), spacing(&bars));
    if height.or(width).is_some() {
        return Shape::fitting(size, height, width).map_err(|error| {
            rows[0].place.error(error.code, &format!("the frame is wrong. {}", error.message))
        });
    }
    if let Some((shape, line)) = header.shape.filter(|(shape, _)| shape.size() == size) {
        findings.add(Quirk::ShapeFromHeader, line);
        return Ok(shape);
    }
    let turned = usual.box_columns();
    if turned != usual.box_rows() && spacing(&bands.gaps) == Some(turned) {
        findings.add(Quirk::ShapeFromGaps, rows[0].place.line);
        return Shape::fitting(size, Some(turned), None);
    }
    Ok(usual)
}
