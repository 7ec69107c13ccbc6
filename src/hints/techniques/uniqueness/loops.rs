//! Unique rectangles and loops: cells in which two digits could swap, if they had no others.

use super::escape::Escape;
use crate::hints::deduction::{Deduction, Kind, keep_easier};
use crate::hints::position::Position;
use crate::hints::sets::{Cells, Marks, bits, houses_of};
use crate::hints::words;

const RECTANGLE: Kind = Kind {
    name: "Unique rectangle",
    meaning: "If four cells in two rows, two columns and two boxes had only the same two digits, those could swap. The puzzle has one solution, so one of the cells takes another digit.",
};
const LOOP: Kind = Kind {
    name: "Unique loop",
    meaning: "If a loop of cells, two in each of its rows, columns and boxes, had only the same two digits, those could swap. The puzzle has one solution, so one of the cells takes another digit.",
};

/// Cells that take the two digits by turns. It is closed when each house with one has the other too.
#[derive(Clone, Copy, Default)]
struct Loop {
    cells: Cells,
    /// The houses that have the first digit, and those that have the second.
    houses: [u32; 2],
    extra_digits: u16,
    extra_cells: u32,
}

struct Search<'a> {
    position: &'a Position,
    pair: u16,
    among: Cells,
    best: Option<Deduction>,
}

pub fn find(position: &Position) -> Option<Deduction> {
    let (mut best, mut unseen) = (None, position.empty);
    for start in position.cells_with(2).iter() {
        let pair = position.digits[start];
        let among = bits(pair).fold(unseen, |among, digit| among & position.places[digit]);
        let mut search = Search { position, pair, among, best };
        search.add(Loop::default(), start, 0);
        best = search.best;
        // Its loops all have its two digits, and so have been found.
        unseen = unseen - Cells::one(start);
    }
    best
}

impl Search<'_> {
    fn add(&mut self, mut found: Loop, cell: usize, turn: usize) {
        let houses = houses_of(cell).into_iter().fold(0, |all, house| all | 1 << house);
        let extras = self.position.digits[cell] & !self.pair;
        found.extra_digits |= extras;
        found.extra_cells += u32::from(extras != 0);
        if found.houses[turn] & houses != 0
            || (found.extra_cells > 2 && found.extra_digits.count_ones() > 1)
        {
            return;
        }
        found.cells |= Cells::one(cell);
        found.houses[turn] |= houses;
        let open = found.houses[0] ^ found.houses[1];
        if open == 0 {
            return self.judge(found.cells);
        }
        let house = open.trailing_zeros() as usize;
        let turn = (found.houses[0] >> house & 1) as usize;
        for next in ((self.among & Cells::house(house)) - found.cells).iter() {
            self.add(found, next, turn);
        }
    }

    fn judge(&mut self, cells: Cells) {
        let (position, deadly) = (self.position, Marks::of(self.pair, cells));
        let kind = if cells.len() == 4 { &RECTANGLE } else { &LOOP };
        let escape = Escape { kind, deadly, extras: position.marks(!self.pair, cells), danger };
        let rating = match cells.len() {
            4 => 45,
            6 => 46,
            8 => 47,
            _ => 50,
        };
        let plain = (escape.by_cell(position, rating))
            .or_else(|| escape.by_digit(position, rating))
            .or_else(|| escape.by_strong_link(position, rating));
        keep_easier(&mut self.best, plain);
        if escape.extras.cells().len() == 2 && escape.extras.digits().count_ones() > 1 {
            keep_easier(&mut self.best, escape.by_hidden_subset(position, rating + 1));
            keep_easier(&mut self.best, escape.by_naked_subset(position, rating + 1));
        }
    }
}

fn danger(position: &Position, deadly: &Marks) -> String {
    let (cells, digits) =
        (words::cells(deadly.cells(), "and"), position.say_digits(deadly.digits(), "and"));
    format!("With only {digits} in {cells}, the puzzle would have two solutions")
}
