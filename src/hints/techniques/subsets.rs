//! Some cells of a house that share as many digits.

use super::choose::choose;
use crate::hints::deduction::{Deduction, Explanation, Focus, Kind};
use crate::hints::position::Position;
use crate::hints::sets::{ALL_NINE, Cells, HOUSES, Mark, bits, cell_at, only};
use crate::hints::words;

static NAKED_KINDS: [Kind; 3] = [
    Kind {
        name: "Naked pair",
        meaning: "If two cells of a row, column or box have only two digits between them, those digits can go nowhere else in it.",
    },
    Kind {
        name: "Naked triple",
        meaning: "If three cells of a row, column or box have only three digits between them, those digits can go nowhere else in it.",
    },
    Kind {
        name: "Naked quad",
        meaning: "If four cells of a row, column or box have only four digits between them, those digits can go nowhere else in it.",
    },
];
static HIDDEN_KINDS: [Kind; 3] = [
    Kind {
        name: "Hidden pair",
        meaning: "If two digits fit only in the same two cells of a row, column or box, those cells can take no other digit.",
    },
    Kind {
        name: "Hidden triple",
        meaning: "If three digits fit only in the same three cells of a row, column or box, those cells can take no other digit.",
    },
    Kind {
        name: "Hidden quad",
        meaning: "If four digits fit only in the same four cells of a row, column or box, those cells can take no other digit.",
    },
];
static DIRECT_KINDS: [Kind; 2] = [
    Kind {
        name: "Direct hidden pair",
        meaning: "Two digits fit only in the same two cells of a row, column or box. They fill those, which leaves another digit one place there.",
    },
    Kind {
        name: "Direct hidden triple",
        meaning: "Three digits fit only in the same three cells of a row, column or box. They fill those, which leaves another digit one place there.",
    },
];

/// The houses with an empty cell to spare, beside a subset of this size.
fn open_houses(position: &Position, size: u32) -> impl Iterator<Item = usize> {
    HOUSES.filter(move |&house| (position.empty & Cells::house(house)).len() > size)
}

pub fn naked<const SIZE: u32>(position: &Position) -> Option<Deduction> {
    let at = SIZE as usize - 2;
    open_houses(position, SIZE).find_map(|house| {
        choose(&position.digits_in(house), SIZE, SIZE, |spots, digits| {
            let cells = Cells::at(house, spots);
            let victims = position.marks(digits, Cells::house(house) - cells);
            Deduction::removing(&NAKED_KINDS[at], [30, 36, 50][at], victims, move |position| {
                let reason = format!(
                    "In {}, {} can hold only {} between them",
                    words::house(house),
                    words::cells(cells, "and"),
                    position.say_digits(digits, "and")
                );
                Explanation::new(Focus::House(house), position.marks(digits, cells), reason)
            })
        })
    })
}

pub fn hidden<const SIZE: u32>(position: &Position) -> Option<Deduction> {
    let at = SIZE as usize - 2;
    open_houses(position, SIZE).find_map(|house| {
        choose(&position.spots[house], SIZE, SIZE, |digits, spots| {
            let victims = position.marks(!digits, Cells::at(house, spots));
            Deduction::removing(&HIDDEN_KINDS[at], [34, 40, 54][at], victims, move |position| {
                explain_hidden(position, house, digits, spots, "")
            })
        })
    })
}

pub fn direct_hidden<const SIZE: u32>(position: &Position) -> Option<Deduction> {
    let at = SIZE as usize - 2;
    open_houses(position, SIZE).find_map(|house| {
        choose(&position.spots[house], SIZE, SIZE, |digits, spots| {
            let mark = bits(ALL_NINE & !digits).find_map(|digit| {
                Some(Mark::new(cell_at(house, only(position.spots[house][digit] & !spots)?), digit))
            })?;
            Some(Deduction::placing(&DIRECT_KINDS[at], [20, 25][at], mark, move |position| {
                let more =
                    format!(", which leaves one place for {}", position.values[mark.digit()]);
                explain_hidden(position, house, digits, spots, &more)
            }))
        })
    })
}

fn explain_hidden(
    position: &Position,
    house: usize,
    digits: u16,
    spots: u16,
    more: &str,
) -> Explanation {
    let cells = Cells::at(house, spots);
    let reason = format!(
        "In {}, the digits {} fit only in {}{more}",
        words::house(house),
        position.say_digits(digits, "and"),
        words::cells(cells, "and")
    );
    Explanation::new(Focus::House(house), position.marks(digits, cells), reason)
}
