//! Boards that users give.

use super::board::{Board, MAX_CELLS, check_order};
use crate::Error;

/// A cell as it was written, with its line and column if it came from a text.
type Word<'a> = (&'a str, Option<(usize, usize)>);

impl Board {
    /// Reads numbers, row by row, between spaces, commas, bars or brackets. A 3×3 needs none of those.
    pub fn read(text: &str) -> Result<Self, Error> {
        let is_gap = |c: char| c.is_whitespace() || ",;|/[](){}".contains(c);
        let mut words: Vec<Word> = Vec::new();
        for (line, content) in (1..).zip(text.lines()) {
            let mut column = 1;
            for word in content.split(is_gap) {
                if !word.is_empty() && words.len() <= MAX_COUNTED {
                    words.push((word, Some((line, column))));
                }
                column += word.chars().count() + 1;
            }
        }
        let all_digits = words.iter().all(|(word, _)| word.bytes().all(|b| b.is_ascii_digit()));
        if all_digits && words.iter().map(|(word, _)| word.len()).sum::<usize>() == 9 {
            words = words.into_iter().flat_map(digits).collect();
        }
        from_words(&words)
    }

    /// For the items of an array, each as it would be written.
    pub fn from_items(items: impl Iterator<Item = String>) -> Result<Self, Error> {
        let items: Vec<String> = items.take(MAX_COUNTED + 1).collect();
        from_words(&items.iter().map(|item| (item.as_str(), None)).collect::<Vec<_>>())
    }
}

/// Enough to name the order of a board that is too large.
const MAX_COUNTED: usize = 10_000;

fn digits((word, place): Word<'_>) -> impl Iterator<Item = Word<'_>> {
    (0..word.len()).map(move |at| (&word[at..=at], place.map(|(line, column)| (line, column + at))))
}

fn from_words(words: &[Word]) -> Result<Board, Error> {
    let refuse = |index: usize, cause: String| match words[index].1 {
        Some((line, column)) => {
            Error::new("bad-cell", format!("Line {line}: {cause}")).at(line, column)
        }
        None => Error::new("bad-cell", format!("Cell {}: {cause}", index + 1)),
    };
    let number = |(index, (word, _)): (usize, &Word)| {
        word.parse::<i64>().map_err(|_| {
            let start: String = word.chars().take(20).collect();
            refuse(index, format!("{start:?} is not a number of the board."))
        })
    };
    let values: Vec<i64> = words.iter().enumerate().map(number).collect::<Result<_, _>>()?;
    let count = values.len();
    check_count(count)?;
    for (index, value) in values.iter().enumerate() {
        if !(1..=count as i64).contains(value) {
            return Err(refuse(index, format!("{value} is not from 1 to {count}.")));
        }
        if values[..index].contains(value) {
            let missing = (1..).find(|value| !values.contains(value)).unwrap_or_default();
            return Err(refuse(index, format!("{value} is repeated, and {missing} is missing.")));
        }
    }
    Ok(Board::of(&values.iter().map(|&value| value as u8).collect::<Vec<_>>()))
}

fn check_count(count: usize) -> Result<(), Error> {
    let order = count.isqrt();
    let found = match count {
        0 => return Err(Error::new("empty", "There are no numbers. A board has 9, 25 or 49.")),
        1 => "1".into(),
        _ if order * order == count => {
            return check_order(order).map_err(|message| Error::new("bad-size", message));
        }
        _ if count > MAX_COUNTED => format!("more than {MAX_COUNTED}"),
        _ => count.to_string(),
    };
    let message = format!("A board has 9, 25 or {MAX_CELLS} numbers, and this has {found}.");
    Err(Error::new("bad-size", message))
}
