//! Killers as plain strings: that of JSudoku and SumoCue, and the short one of the players' forums.

use super::draft::Draft;
use super::map;
use crate::Error;
use crate::grid::cell_name;
use crate::read::text::{first_line, lines, offset, quote};
use std::ops::Range;

const SIZE: usize = 9;
const CELLS: usize = SIZE * SIZE;
/// Each pointer of a short killer, with its step down and to the right.
const POINTERS: [(u8, isize, isize); 8] = [
    (b'<', 0, -1),
    (b'>', 0, 1),
    (b'^', -1, 0),
    (b'v', 1, 0),
    (b'`', -1, -1),
    (b'\'', -1, 1),
    (b',', 1, -1),
    (b'.', 1, 1),
];

fn bad(message: String) -> Error {
    Error::new("bad-killer", message)
}

/// A killer in numbers that starts on the first line of a text. It may go on in the lines below.
pub fn find_numbers(text: &str) -> Option<(Range<usize>, Result<Draft, Error>)> {
    let line = first_line(text).0;
    let found = ["3x3::k:", "3x3:d:k:"].map(|head| Some((line.find(head)?, head)));
    let (start, head) = found.into_iter().flatten().min()?;
    let (mut numbers, mut end) = (String::new(), start + head.len());
    for (number, line) in lines(&text[end..], 1) {
        let line = line.trim_start_matches(' ');
        let length = line.find(|c: char| !c.is_ascii_digit() && c != ':').unwrap_or(line.len());
        if number > 1 && (length == 0 || line[length..].starts_with('x')) {
            break;
        }
        numbers += &line[..length];
        end = offset(text, line) + length;
        if !line[length..].trim_start_matches(' ').is_empty()
            || numbers.len() > 10 * CELLS
            || numbers.matches(':').count() >= CELLS
        {
            break;
        }
    }
    Some((start..end, of_numbers(&numbers, head.contains('d'))))
}

/// Each number is 256 times a sum, plus the id of its cage.
fn of_numbers(text: &str, has_diagonals: bool) -> Result<Draft, Error> {
    let number = |word: &str| {
        word.parse().map_err(|_| bad(format!("The killer has {} for a cell.", quote(word))))
    };
    let numbers: Vec<u16> = text.split_terminator(':').map(number).collect::<Result<_, _>>()?;
    if numbers.len() != CELLS {
        let cause = if numbers.len() < CELLS { " It may be cut short." } else { "" };
        return Err(bad(format!(
            "The killer has {} numbers, expected {CELLS}.{cause}",
            numbers.len()
        )));
    }
    let mut draft = Draft::new("killer string", SIZE)?;
    if has_diagonals {
        draft.add_diagonals();
    }
    for cells in map::groups(numbers.iter().map(|&number| (number >= 256).then_some(number % 256)))
    {
        if let Some(&other) = cells.iter().find(|&&cell| numbers[cell] != numbers[cells[0]]) {
            let [first, other] = [cells[0], other].map(|cell| cell_name(cell, SIZE));
            return Err(bad(format!("The cage at {first} has another sum at {other}.")));
        }
        let sum = numbers[cells[0]] / 256;
        draft.add("cage", cells).sum = Some(sum.into());
    }
    Ok(draft)
}

/// Whether it has sums, and so many pointers that they mark no empty cells: of several kinds, or
/// in cages that add up to a whole grid.
fn is_short(word: &str) -> bool {
    let adds_up = |draft: Draft| draft.rules.iter().filter_map(|cage| cage.sum).sum::<u32>() == 405;
    let counts = b"<>^v`'".map(|pointer| word.bytes().filter(|&byte| byte == pointer).count());
    let slanted = word.matches([',', '.']).count() * usize::from(counts.iter().sum::<usize>() >= 8);
    (counts.iter().sum::<usize>() + slanted) * 4 >= word.len()
        && (counts.iter().filter(|&&count| count > 1).count() > 1
            || of_pointers(word).is_ok_and(adds_up))
        && word.bytes().any(|byte| byte.is_ascii_alphanumeric() && byte != b'v')
}

/// A short killer that starts on the first line of a text: one word, or nine lines.
pub fn find_short(text: &str) -> Option<(Range<usize>, Result<Draft, Error>)> {
    let line = first_line(text).0;
    let words = line.split(|c: char| c.is_whitespace() || "\";|:=".contains(c));
    if let Some(word) = words.filter(|word| word.len() > CELLS / 2).find_map(field) {
        let start = offset(text, word);
        return Some((start..start + word.len(), of_pointers(word)));
    }
    let mut joined = String::new();
    for (_, line) in lines(text, 1).take(SIZE) {
        let row = line.replace([' ', '\t'], "");
        if row.len() != SIZE || (joined.is_empty() && !row.contains(['<', '>', '^', 'v', '`'])) {
            return None;
        }
        joined += &row;
        if joined.len() == CELLS && is_short(&joined) {
            return Some((0..offset(text, line) + line.len(), of_pointers(&joined)));
        }
    }
    None
}

/// A comma is a pointer, but it also ends a field. An apostrophe may be a quote.
fn field(word: &str) -> Option<&str> {
    let starts = word.match_indices([',', '\'']).take(8).map(|(at, _)| at + 1);
    let whole = [0].into_iter().chain(starts).filter_map(|start| {
        let after = word.get(start + CELLS..)?;
        (after.is_empty() || after.starts_with([',', '\'', '.']))
            .then(|| &word[start..start + CELLS])
    });
    let mut all = whole
        .chain(word.split(',').filter(|part| part.len() > CELLS / 2))
        .filter(|part| is_short(part));
    all.clone().find(|part| of_pointers(part).is_ok()).or_else(|| all.next())
}

fn of_pointers(word: &str) -> Result<Draft, Error> {
    let symbols = word.as_bytes();
    if word.chars().count() != CELLS {
        return Err(bad(format!(
            "The killer has {} characters, expected {CELLS}.",
            word.chars().count()
        )));
    }
    let sum_at = |cell: usize| {
        let mut sums = (b'0'..=b'9').chain(b'A'..=b'Z').chain(b'a'..=b'j');
        sums.position(|symbol| symbol == symbols[cell])
    };
    let head_of = |start: usize| {
        let (mut cell, name) = (start, |cell| cell_name(cell, SIZE));
        for _ in 0..CELLS {
            let Some(&(_, down, right)) = POINTERS.iter().find(|step| step.0 == symbols[cell])
            else {
                let unknown = || {
                    bad(format!("The killer has neither a sum nor a pointer at {}.", name(cell)))
                };
                return sum_at(cell).map(|_| Some(cell)).ok_or_else(unknown);
            };
            let [row, column] =
                [(cell / SIZE).wrapping_add_signed(down), (cell % SIZE).wrapping_add_signed(right)];
            if row >= SIZE || column >= SIZE {
                return Err(bad(format!(
                    "The killer's pointer at {} leads out of the grid.",
                    name(cell)
                )));
            }
            cell = row * SIZE + column;
        }
        Err(bad(format!("The killer's pointers from {} go round, and reach no sum.", name(start))))
    };
    let heads: Vec<Option<usize>> = (0..CELLS).map(head_of).collect::<Result<_, _>>()?;
    let mut draft = Draft::new("short killer string", SIZE)?;
    for cells in map::groups(heads.iter().copied()) {
        // As in the other string, a sum of 0 is no cage.
        if let Some(sum @ 1..) = heads[cells[0]].and_then(sum_at) {
            draft.add("cage", cells).sum = Some(sum as u32);
        }
    }
    Ok(draft)
}
