//! Writes a grid as text.

pub mod csv;
pub(crate) mod fpuzzles;

use crate::grid::KNOWS_RULES;
use crate::{Error, Grid, Shape};
use serde::Deserialize;
use std::str::FromStr;

/// A way to write a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Layout {
    /// The assignment's format: tabs, and 0 for an empty cell.
    Tsv,
    /// Commas, and 0 for an empty cell.
    Csv,
    /// One line: a digit or a dot for each cell up to 9×9, and numbers with spaces above that.
    Line,
    /// A frame of `|`, `-` and `+` around the boxes, and a dot for an empty cell.
    Pretty,
    /// An object with `size`, `boxRows`, `boxColumns` and `cells`. A variant's has its rules too.
    Json,
    /// A link that f-puzzles opens, up to 16×16. It holds most rules.
    Fpuzzles,
}

/// Only the `tools` build has room for the compression.
const WRITES_LINKS: bool = cfg!(any(feature = "tools", not(target_family = "wasm")));

impl FromStr for Layout {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        crate::choice::parse("The layout", name)
    }
}

/// The grid as text, ending in a line break. A grid that would not read back is refused.
pub fn format(grid: &Grid, layout: Layout) -> Result<String, Error> {
    let (size, shape) = (grid.size(), grid.shape());
    let highest = grid.cells().iter().copied().max().map_or(0, usize::from);
    Ok(match layout {
        Layout::Json if KNOWS_RULES && (grid.is_variant() || grid.about().is_some()) => {
            let object = serde_json::to_string(grid).expect("a grid is plain data");
            format!("{{\"version\":2,{}\n", &object[1..])
        }
        Layout::Fpuzzles if WRITES_LINKS => fpuzzles::link(grid)? + "\n",
        Layout::Fpuzzles => return Err(Error::new("needs-tools", "A link needs the full build.")),
        _ if grid.is_variant() => {
            let message = "This layout cannot hold the puzzle's rules. Use json or fpuzzles.";
            return Err(Error::new("unsupported-rules", message));
        }
        Layout::Tsv => heading(grid, false) + &table(grid, '\t'),
        Layout::Csv => heading(grid, false) + &table(grid, ','),
        Layout::Line if size > 9 => joined(grid.cells(), ' ') + "\n",
        // In a short line, a high value would make it the row of a larger grid.
        Layout::Line if highest > 9 || (size <= 6 && highest > size) => return Err(cannot_hold()),
        Layout::Line => {
            let symbol = |&value: &u8| if value == 0 { '.' } else { char::from(b'0' + value) };
            grid.cells().iter().map(symbol).chain(['\n']).collect()
        }
        Layout::Pretty if is_like_pencil_marks(grid) => return Err(cannot_hold()),
        Layout::Pretty => {
            heading(grid, true) + &pretty(grid, if highest.max(size) > 9 { 2 } else { 1 })
        }
        Layout::Json => format!(
            "{{\"size\":{size},\"boxRows\":{},\"boxColumns\":{},\"cells\":[{}]}}\n",
            shape.box_rows(),
            shape.box_columns(),
            joined(grid.cells(), ',')
        ),
    })
}

/// Many grids as one text. JSON is an array.
pub fn format_all(grids: &[Grid], layout: Layout) -> Result<String, Error> {
    let is_mixed = grids.iter().any(|grid| grid.size() != grids[0].size());
    let mut texts = Vec::with_capacity(grids.len());
    for grid in grids {
        let text = format(grid, layout)?;
        texts.push(match layout {
            Layout::Json => text.trim_end().into(),
            // A line of another size than its neighbours would be taken for a damaged one.
            Layout::Line if is_mixed => size_comment(grid) + &text,
            _ => text,
        });
    }
    Ok(match layout {
        Layout::Json => format!("[{}]\n", texts.join(",")),
        Layout::Line | Layout::Fpuzzles => texts.concat(),
        _ => texts.join("\n"),
    })
}

fn size_comment(grid: &Grid) -> String {
    format!("# {0}x{0}\n", grid.size())
}

/// A comment with the size, above rows that could be something else.
fn heading(grid: &Grid, is_framed: bool) -> String {
    let (size, cells) = (grid.size(), grid.cells());
    let is_low = || cells.iter().all(|&value| usize::from(value).pow(2) <= size);
    let is_small_puzzles = matches!(size, 16 | 36) && !is_framed && is_low();
    let counts = |at: usize| [cells[at], cells[at * size]] == [at as u8; 2];
    let is_labelled = (0..size).all(counts) && size != 9 && Shape::for_size(size - 1).is_ok();
    if is_small_puzzles || is_labelled { size_comment(grid) } else { String::new() }
}

/// In a frame with no empty cell, numbers such as 12 and 47 are lists of candidates.
fn is_like_pencil_marks(grid: &Grid) -> bool {
    let is_digit = |digit: u8| (1..=grid.size()).contains(&digit.into());
    let is_pair =
        |value: u8| is_digit(value / 10) && is_digit(value % 10) && !value.is_multiple_of(11);
    let values = || grid.cells().iter().copied();
    grid.size() <= 9
        && values().filter(|&value| is_pair(value)).count() >= 3
        && values().all(|value| is_pair(value) || (1..=9).contains(&value))
}

fn cannot_hold() -> Error {
    let message = "This layout cannot hold the grid: its values would not read back. Use json.";
    Error::new("bad-layout", message)
}

fn push_number(text: &mut String, value: u8) {
    if value > 9 {
        text.push(char::from(b'0' + value / 10));
    }
    text.push(char::from(b'0' + value % 10));
}

fn joined(values: &[u8], separator: char) -> String {
    let mut text = String::with_capacity(values.len() * 3);
    for &value in values {
        push_number(&mut text, value);
        text.push(separator);
    }
    text.pop();
    text
}

fn table(grid: &Grid, separator: char) -> String {
    grid.rows().map(|row| joined(row, separator) + "\n").collect()
}

fn pretty(grid: &Grid, digits: usize) -> String {
    let (height, width) = (grid.shape().box_rows(), grid.shape().box_columns());
    let rule = ("+".to_owned() + &"-".repeat(width * (digits + 1) + 1)).repeat(height) + "+\n";
    let mut text = rule.clone();
    for (index, row) in grid.rows().enumerate() {
        for (column, &value) in row.iter().enumerate() {
            text += if column % width == 0 { "| " } else { "" };
            text += if digits == 2 && value < 10 { " " } else { "" };
            if value == 0 {
                text.push('.')
            } else {
                push_number(&mut text, value)
            }
            text.push(' ');
        }
        text += "|\n";
        if (index + 1) % height == 0 {
            text += &rule;
        }
    }
    text
}
