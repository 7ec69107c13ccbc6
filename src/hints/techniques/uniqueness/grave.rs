//! The bivalue universal grave: two candidates in each cell, and two places for each digit in each house.

use super::escape::Escape;
use crate::hints::deduction::{Deduction, Kind};
use crate::hints::position::Position;
use crate::hints::sets::{Cells, HOUSES, Marks};

const GRAVE: Kind = Kind {
    name: "Bivalue universal grave",
    meaning: "If every empty cell had two candidates, each twice in its row, column and box, the puzzle could not have just one solution. So a candidate beyond those is true.",
};

pub fn find(position: &Position) -> Option<Deduction> {
    let extras = extras(position)?;
    let mut grave = position.clone();
    extras.iter().for_each(|mark| grave.remove(mark));
    let is_grave = grave.cells_with(2) == grave.empty
        && grave.spots.as_flattened().iter().all(|spots| matches!(spots.count_ones(), 0 | 2));
    if !is_grave {
        return None;
    }
    let deadly = Marks::by_digit(|digit| grave.places[digit] & extras.cells());
    let danger = |_: &Position, _: &Marks| {
        "With two candidates in each cell, and each twice in its row, column and box, there would not be just one solution".into()
    };
    let escape = Escape { kind: &GRAVE, deadly, extras, danger };
    (escape.by_cell(position, 56))
        .or_else(|| escape.by_digit(position, 57))
        .or_else(|| escape.by_strong_link(position, 57))
        .or_else(|| escape.by_naked_subset(position, 58))
}

/// Where a digit has too many places in a house, and only one is in a cell with too many candidates.
fn extras(position: &Position) -> Option<Marks> {
    let (crowded, mut extras) = (position.empty - position.cells_with(2), Marks::default());
    for (house, digit) in HOUSES.flat_map(|house| (0..9).map(move |digit| (house, digit))) {
        if position.spots[house][digit].count_ones() > 2 {
            let suspects: Cells = position.places_in(house, digit) & crowded;
            match suspects.len() {
                0 => return None,
                1 => extras[digit] |= suspects,
                _ => {}
            }
        }
    }
    Some(extras)
}
