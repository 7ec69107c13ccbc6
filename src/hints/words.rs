//! Cells, houses and digits in words.

use super::deduction::{Effect, Fact};
use super::position::Position;
use super::sets::{Cells, Mark, Marks, bits};

/// "a, b and c", with `last` for the "and".
pub fn list(items: impl IntoIterator<Item = String>, last: &str) -> String {
    let mut items = Vec::from_iter(items);
    match items.pop().unwrap_or_default() {
        end if items.is_empty() => end,
        end => format!("{} {last} {end}", items.join(", ")),
    }
}

pub fn cell(cell: usize) -> String {
    crate::grid::cell_name(cell, 9)
}

pub fn cell_in_full(cell: usize) -> String {
    format!("row {}, column {}", cell / 9 + 1, cell % 9 + 1)
}

pub fn cells(cells: Cells, last: &str) -> String {
    list(cells.iter().map(cell), last)
}

pub fn house(house: usize) -> String {
    format!("{} {}", ["box", "row", "column"][house / 9], house % 9 + 1)
}

/// "rows 1, 4 and 7", of the nine that start with the house `first`.
pub fn lines(first: usize, which: u16) -> String {
    let numbers = list(bits(which).map(|line| (line + 1).to_string()), "and");
    format!("{} {numbers}", ["boxes", "rows", "columns"][first / 9])
}

impl Position {
    pub fn say_digits(&self, digits: u16, last: &str) -> String {
        let mut values = Vec::from_iter(bits(digits).map(|digit| self.values[digit]));
        values.sort_unstable();
        list(values.iter().map(u8::to_string), last)
    }

    /// "r1c2 is 3", or "r1c2 is not 3".
    pub fn say_fact(&self, Fact { mark, is_on }: Fact) -> String {
        let not = if is_on { "" } else { "not " };
        format!("{} is {not}{}", cell(mark.cell()), self.values[mark.digit()])
    }

    pub fn say_mark(&self, mark: Mark) -> String {
        self.say_fact(Fact { mark, is_on: true })
    }

    /// Candidates that become true in turn, each as the last place in a house, or else as the last in its cell.
    pub fn say_forced(&self, marks: impl Iterator<Item = (Mark, Option<usize>)>) -> String {
        let say = |(mark, within): (Mark, Option<usize>)| {
            let (at, value) = (cell(mark.cell()), self.values[mark.digit()]);
            match within {
                Some(within) => format!("{} has its {value} in {at}", house(within)),
                None => format!("{at} has only {value} left"),
            }
        };
        list(marks.map(say), "and")
    }

    /// "3 in r1c2 or r1c5, or 7 in r4c4", with these words for the "in" and the "or".
    pub fn say_marks(&self, marks: &Marks, place: &str, last: &str) -> String {
        let mut digits = Vec::from_iter(bits(marks.digits()));
        digits.sort_by_key(|&digit| self.values[digit]);
        let mut groups: Vec<(u16, Cells)> = Vec::new();
        for digit in digits {
            match groups.iter_mut().find(|(_, cells)| *cells == marks[digit]) {
                Some((alike, _)) => *alike |= 1 << digit,
                None => groups.push((1 << digit, marks[digit])),
            }
        }
        let say =
            |(digits, at)| format!("{} {place} {}", self.say_digits(digits, last), cells(at, last));
        Vec::from_iter(groups.into_iter().map(say)).join(&format!(", {last} "))
    }

    pub fn say_effect(&self, effect: &Effect) -> String {
        match effect {
            Effect::Place(mark) => {
                format!("put {} in {}", self.values[mark.digit()], cell_in_full(mark.cell()))
            }
            Effect::Remove(marks) => format!("remove {}", self.say_marks(marks, "from", "and")),
        }
    }
}
