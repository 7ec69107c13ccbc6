//! The assignment's exact format, which is read without the other stages.

use crate::{Grid, Shape};

/// Nine lines of nine plain integers with one tab between two. Lines end in LF or CRLF, and the
/// last may have no end, or empty lines after it: a C program reads all of these alike.
pub fn read(mut bytes: &[u8]) -> Option<Grid> {
    let mut cells = Vec::with_capacity(81);
    for cell in 0..81 {
        let (value, rest) = match bytes {
            [tens @ b'1'..=b'9', ones @ b'0'..=b'9', rest @ ..] => {
                ((tens - b'0') * 10 + (ones - b'0'), rest)
            }
            [ones @ b'0'..=b'9', rest @ ..] => (ones - b'0', rest),
            _ => return None,
        };
        cells.push(value);
        bytes = match (cell % 9, rest) {
            _ if cell == 80 => rest,
            (..8, [b'\t', rest @ ..]) | (8, [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..]) => rest,
            _ => return None,
        };
    }
    let is_end = bytes.iter().all(|byte| b"\r\n".contains(byte));
    Grid::new(Shape::CLASSIC, cells).ok().filter(|_| is_end)
}
