//! A cell with two candidates, beside some cells of a house that have one digit to spare.
//!
//! If the lone cell takes its first digit, and sees each place for it in the others, they need all
//! the rest. So its second digit is in one or the other. XY- and XYZ-wings are the smallest.

use super::choose::choose;
use crate::hints::deduction::{Deduction, Explanation, Focus, Kind, Rating, keep_easier};
use crate::hints::position::Position;
use crate::hints::sets::{ALL_NINE, Cells, HOUSES, Marks, bits, only};
use crate::hints::words;

const XY: Kind = Kind {
    name: "XY-wing",
    meaning: "A cell with two candidates sees two others that have two. Whichever it takes, one of those takes the digit that they share.",
};
const XYZ: Kind = Kind {
    name: "XYZ-wing",
    meaning: "A cell with three candidates sees two cells with two of them each. One of the three cells takes the digit that they all share.",
};
const LARGE: &str = "Some cells of a row, column or box have one candidate to spare. A cell with two candidates either takes one away from them, or holds its other digit itself.";
static LARGE_KINDS: [Kind; 2] =
    [Kind { name: "WXYZ-wing", meaning: LARGE }, Kind { name: "VWXYZ-wing", meaning: LARGE }];

pub fn xy(position: &Position) -> Option<Deduction> {
    pincers(position, &XY, 42, 2)
}

pub fn xyz(position: &Position) -> Option<Deduction> {
    pincers(position, &XYZ, 44, 3)
}

/// A pivot with `count` candidates, and two peers with two each. The three have three digits in all.
fn pincers(
    position: &Position,
    kind: &'static Kind,
    rating: Rating,
    count: u32,
) -> Option<Deduction> {
    let (pairs, digits) = (position.cells_with(2), &position.digits);
    position.cells_with(count).iter().find_map(|pivot| {
        let fits = |&cell: &usize| (digits[cell] | digits[pivot]).count_ones() == 3;
        let wings = (pairs & Cells::peers(pivot)).iter().filter(fits);
        let mut both = wings.clone().flat_map(|one| wings.clone().map(move |other| (one, other)));
        both.find_map(|(one, other)| {
            let shared = only(digits[one] & digits[other])?;
            (digits[one] ^ digits[other] == digits[pivot] & !(1 << shared)).then_some(())?;
            let cells = Cells::from_iter([pivot, one, other]);
            let holders = cells & position.places[shared];
            let victims = position.marks(1 << shared, holders.common_peers());
            Deduction::removing(kind, rating, victims, move |position| {
                let reason = format!(
                    "Whether {} is {}, there must be {} in {}",
                    words::cell(pivot),
                    position.say_digits(position.digits[pivot], "or"),
                    position.values[shared],
                    words::cells(holders, "or")
                );
                Explanation::new(Focus::Cell(pivot), position.marks(ALL_NINE, cells), reason)
            })
        })
    })
}

/// `SIZE` is the number of cells beside the lone one.
pub fn large<const SIZE: u32>(position: &Position) -> Option<Deduction> {
    let (pairs, mut best) = (position.cells_with(2), None);
    for house in HOUSES {
        choose(&position.digits_in(house), SIZE, SIZE + 1, |spots, digits| {
            let cells = Cells::at(house, spots);
            let spare =
                bits(ALL_NINE & !digits).fold(cells, |all, digit| all | position.places[digit]);
            for lone in (pairs - spare).iter() {
                keep_easier(&mut best, Wing { cells, digits, lone }.deduction(position));
            }
            None::<()>
        });
    }
    best
}

#[derive(Clone, Copy)]
struct Wing {
    cells: Cells,
    digits: u16,
    lone: usize,
}

impl Wing {
    fn deduction(self, position: &Position) -> Option<Deduction> {
        let pair = position.digits[self.lone];
        let is_seen = |&digit: &usize| {
            (self.cells & position.places[digit]).is_within(Cells::peers(self.lone))
        };
        let seen = bits(pair).filter(is_seen).fold(0, |seen, digit| seen | 1 << digit);
        // If it sees both of its digits, every digit is in the wing just once.
        let held = match seen {
            0 => return None,
            _ if seen == pair => self.digits,
            _ => pair ^ seen,
        };
        let all = self.cells | Cells::one(self.lone);
        let mut victims = Marks::default();
        for digit in bits(held) {
            victims[digit] = (all & position.places[digit]).common_peers() & position.places[digit];
        }
        let kind = &LARGE_KINDS[self.cells.len() as usize - 3];
        Deduction::removing(kind, self.rating(position), victims, move |position| {
            self.explain(position, seen, held)
        })
    }

    fn rating(self, position: &Position) -> Rating {
        let most = self.cells.iter().map(|cell| position.digits[cell].count_ones()).max();
        match (self.cells.len(), most) {
            (3, Some(3)) => 56,
            (3, _) => 55,
            (_, Some(3)) => 64,
            (_, Some(5)) => 62,
            _ => 63,
        }
    }

    fn explain(self, position: &Position, seen: u16, held: u16) -> Explanation {
        let (lone, cells) = (words::cell(self.lone), words::cells(self.cells, "and"));
        let reason = match only(seen) {
            Some(digit) => format!(
                "Either {lone} is {held}, or it is {} and {cells} must hold {}. That puts {held} in {}",
                position.values[digit],
                position.say_digits(self.digits ^ seen, "and"),
                words::cells(
                    position.marks(held, self.cells | Cells::one(self.lone)).cells(),
                    "or"
                ),
                held = position.say_digits(held, ""),
            ),
            None => format!(
                "Whichever digit {lone} takes, {cells} must hold the rest of {}",
                position.say_digits(self.digits, "and")
            ),
        };
        let pattern = position.marks(ALL_NINE, self.cells | Cells::one(self.lone));
        Explanation::new(Focus::Cell(self.lone), pattern, reason)
    }
}
