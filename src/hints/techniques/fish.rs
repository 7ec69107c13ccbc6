//! A digit whose places in some rows lie in as many columns, or the other way round.

use super::choose::choose;
use crate::hints::deduction::{Deduction, Explanation, Focus, Kind};
use crate::hints::position::Position;
use crate::hints::sets::{COLUMNS, Cells, Marks, ROWS, bits};
use crate::hints::words;

const MEANING: &str = "If a digit's places in some rows lie in as many columns, it can go nowhere else in those columns. Rows and columns can swap roles.";

static KINDS: [Kind; 3] = [
    Kind { name: "X-wing", meaning: MEANING },
    Kind { name: "Swordfish", meaning: MEANING },
    Kind { name: "Jellyfish", meaning: MEANING },
];

pub fn find<const SIZE: u32>(position: &Position) -> Option<Deduction> {
    let at = SIZE as usize - 2;
    let ways = [(ROWS.start, COLUMNS.start), (COLUMNS.start, ROWS.start)];
    let mut tries = ways.into_iter().flat_map(|way| (0..9).map(move |digit| (way, digit)));
    tries.find_map(|((along, across), digit)| {
        let spots = std::array::from_fn(|line| position.spots[along + line][digit]);
        choose(&spots, SIZE, SIZE, |bases, covers| {
            let places = |first: usize, lines: u16| {
                bits(lines)
                    .fold(Cells::NONE, |all, line| all | position.places_in(first + line, digit))
            };
            let body = places(along, bases);
            let victims = Marks::of(1 << digit, places(across, covers) - body);
            Deduction::removing(&KINDS[at], [32, 38, 52][at], victims, move |position| {
                let (bases, covers) = (words::lines(along, bases), words::lines(across, covers));
                let reason =
                    format!("The {}s of {bases} must be in {covers}", position.values[digit]);
                Explanation::new(Focus::Digit(digit), Marks::of(1 << digit, body), reason)
            })
        })
    })
}
