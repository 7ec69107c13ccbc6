//! A digit whose places in one house all lie in another.

use crate::hints::deduction::{Deduction, Explanation, Focus, Kind, Rating};
use crate::hints::position::Position;
use crate::hints::sets::{BOXES, Cells, LINES, Mark, Marks, groups_of, houses_of};
use crate::hints::words;
use std::ops::Range;

const POINTING: Kind = Kind {
    name: "Pointing",
    meaning: "If a digit's places in a box lie in one row or column, it can go nowhere else in that line.",
};
const CLAIMING: Kind = Kind {
    name: "Claiming",
    meaning: "If a digit's places in a row or column lie in one box, it can go nowhere else in that box.",
};
const DIRECT_POINTING: Kind = Kind {
    name: "Direct pointing",
    meaning: "A digit's places in a box lie in one row or column. That leaves it one place in another box along the line.",
};
const DIRECT_CLAIMING: Kind = Kind {
    name: "Direct claiming",
    meaning: "A digit's places in a row or column lie in one box. That leaves it one place in another line through the box.",
};

pub fn pointing(position: &Position) -> Option<Deduction> {
    locks(position, BOXES).find_map(|lock| lock.removal(&POINTING, 26))
}

pub fn claiming(position: &Position) -> Option<Deduction> {
    locks(position, LINES).find_map(|lock| lock.removal(&CLAIMING, 28))
}

pub fn direct_pointing(position: &Position) -> Option<Deduction> {
    locks(position, BOXES).find_map(|lock| lock.single(position, &DIRECT_POINTING, 17))
}

pub fn direct_claiming(position: &Position) -> Option<Deduction> {
    locks(position, LINES).find_map(|lock| lock.single(position, &DIRECT_CLAIMING, 19))
}

#[derive(Clone, Copy)]
struct Lock {
    digit: usize,
    house: usize,
    within: usize,
    /// The digit's other places in `within`.
    victims: Cells,
}

fn locks(position: &Position, houses: Range<usize>) -> impl Iterator<Item = Lock> {
    let pairs = houses.flat_map(|house| (0..9).map(move |digit| (house, digit)));
    pairs.filter_map(|(house, digit)| {
        let spots = position.spots[house][digit];
        (spots != 0 && groups_of(house).iter().any(|group| spots & !group == 0)).then_some(())?;
        let places = position.places_in(house, digit);
        let within = places.common_houses().find(|&other| other != house)?;
        let victims = position.places_in(within, digit) - places;
        (!victims.is_empty()).then_some(Lock { digit, house, within, victims })
    })
}

impl Lock {
    fn removal(self, kind: &'static Kind, rating: Rating) -> Option<Deduction> {
        let victims = Marks::of(1 << self.digit, self.victims);
        Deduction::removing(kind, rating, victims, move |position| self.explain(position, ""))
    }

    /// The single that it leaves in a house of the same sort as its own.
    fn single(self, position: &Position, kind: &'static Kind, rating: Rating) -> Option<Deduction> {
        let mut houses = self.victims.iter().map(|cell| houses_of(cell)[self.house / 9]);
        houses.find_map(|house| {
            let cell = (position.places_in(house, self.digit) - self.victims).only()?;
            Some(Deduction::placing(kind, rating, Mark::new(cell, self.digit), move |position| {
                let more = format!(", which leaves it one place in {}", words::house(house));
                self.explain(position, &more)
            }))
        })
    }

    fn explain(self, position: &Position, more: &str) -> Explanation {
        let (house, within) = (words::house(self.house), words::house(self.within));
        let reason =
            format!("The {} of {house} must be in {within}{more}", position.values[self.digit]);
        let pattern = position.marks(1 << self.digit, Cells::house(self.house));
        Explanation::new(Focus::House(self.house), pattern, reason)
    }
}
