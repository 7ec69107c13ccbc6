//! A cell with one digit left, or a digit with one cell left.

use crate::hints::deduction::{Deduction, Explanation, Focus, Kind};
use crate::hints::position::Position;
use crate::hints::sets::{BOXES, Cells, HOUSES, Mark, Marks, cell_at, houses_of, only};
use crate::hints::words;

const LAST_CELL: Kind = Kind {
    name: "Last empty cell",
    meaning: "A row, column or box with one empty cell needs its missing digit there.",
};
const HIDDEN: Kind = Kind {
    name: "Hidden single",
    meaning: "Each row, column and box needs every digit. If only one of its cells can take a digit, the digit goes there.",
};
const NAKED: Kind = Kind {
    name: "Naked single",
    meaning: "If eight digits are ruled out of a cell, the ninth goes there.",
};

pub fn last_cell(position: &Position) -> Option<Deduction> {
    HOUSES.into_iter().find_map(|house| {
        let cell = (position.empty & Cells::house(house)).only()?;
        let mark = Mark::new(cell, only(position.digits[cell])?);
        Some(Deduction::placing(&LAST_CELL, 10, mark, move |position| {
            let value = position.values[mark.digit()];
            let reason = format!("Only {value} is missing from {}", words::house(house));
            Explanation::new(Focus::House(house), Marks::from_iter([mark]), reason)
        }))
    })
}

pub fn hidden(position: &Position) -> Option<Deduction> {
    let (house, mark) = HOUSES.into_iter().find_map(|house| {
        let mut digits = position.spots[house].iter().enumerate();
        digits.find_map(|(digit, &spots)| {
            Some((house, Mark::new(cell_at(house, only(spots)?), digit)))
        })
    })?;
    let rating = if BOXES.contains(&house) { 12 } else { 15 };
    Some(Deduction::placing(&HIDDEN, rating, mark, move |position| {
        let value = position.values[mark.digit()];
        let reason = format!("Only one cell in {} can take {value}", words::house(house));
        let others = (position.empty & Cells::house(house)) - Cells::one(mark.cell());
        let blockers =
            position.placed[mark.digit()].iter().filter(|&cell| Cells::peers(cell).meets(others));
        let plain = Explanation::new(Focus::House(house), Marks::from_iter([mark]), reason);
        Explanation { blockers: blockers.collect(), ..plain }
    }))
}

pub fn naked(position: &Position) -> Option<Deduction> {
    let mut cells = position.empty.iter();
    let mark = cells.find_map(|cell| Some(Mark::new(cell, only(position.digits[cell])?)))?;
    Some(Deduction::placing(&NAKED, 23, mark, move |position| {
        let (value, cell) = (position.values[mark.digit()], words::cell(mark.cell()));
        let reason = format!("Every digit but {value} is ruled out of {cell}");
        let seen = (0..9)
            .filter_map(|digit| (position.placed[digit] & Cells::peers(mark.cell())).iter().next());
        let plain = Explanation::new(
            Focus::House(houses_of(mark.cell())[0]),
            Marks::from_iter([mark]),
            reason,
        );
        Explanation { blockers: seen.collect(), ..plain }
    }))
}
