//! Pencil marks with a line for each row: nine places for each cell, with their digit or a dot.

use crate::read::text::{is_digit, lines};

fn places(line: &str) -> impl Iterator<Item = u8> {
    line.bytes().filter(|byte| !b" \t,|".contains(byte))
}

/// How many marks a line has, if it is such a row. A digit's place is its value.
fn count(line: &str) -> Option<usize> {
    let (mut length, mut marks) = (0, 0);
    for place in places(line) {
        if place == b'1' + (length % 9) as u8 {
            marks += 1;
        } else if place != b'.' && place != b'0' {
            return None;
        }
        length += 1;
    }
    (length == 81).then_some(marks)
}

/// Whether the first nine long lines are such rows. As a puzzle, one with ten marks would have a
/// clash, and one with 81 is the usual example of a wrong grid.
pub fn is_mine(head: &str) -> bool {
    let long = lines(head, 1).filter(|(_, line)| line.len() >= 81 && line.contains(is_digit));
    let counts: Vec<_> = long.map_while(|(_, line)| count(line)).take(9).collect();
    counts.len() == 9 && counts.iter().any(|count| (10..81).contains(count))
}

/// The text with each such row as nine cells, and the line of the first. A cell with several marks is empty.
pub fn to_rows(text: &str) -> (String, usize) {
    let (mut rows, mut first) = (String::new(), 0);
    for (number, line) in lines(text, 1) {
        if count(line).is_some() {
            for cell in places(line).collect::<Vec<_>>().chunks(9) {
                let mut marks = cell.iter().filter(|&&place| place > b'0');
                rows.push(
                    marks
                        .next()
                        .filter(|_| marks.next().is_none())
                        .map_or('0', |&mark| mark.into()),
                );
            }
            first = if first == 0 { number } else { first };
        } else {
            rows += line;
        }
        rows.push('\n');
    }
    (rows, first)
}
