//! What follows when one of a pattern's extra candidates must be true. Players number the four ways.

use crate::hints::deduction::{Deduction, Explanation, Focus, Kind, Rating, keep_easier};
use crate::hints::position::Position;
use crate::hints::sets::{ALL_NINE, Cells, Marks, bits, cell_at, only};
use crate::hints::techniques::choose::choose;
use crate::hints::words;

#[derive(Clone, Copy)]
pub struct Escape {
    pub kind: &'static Kind,
    /// The candidates that cannot be all that their cells have.
    pub deadly: Marks,
    /// The other candidates of those cells.
    pub extras: Marks,
    /// What would be wrong without the extras, as a sentence with no full stop.
    pub danger: fn(&Position, &Marks) -> String,
}

impl Escape {
    /// Type 1: the extras are in one cell.
    pub fn by_cell(&self, position: &Position, rating: Rating) -> Option<Deduction> {
        let cells = self.extras.cells();
        cells.only()?;
        self.removing(rating, position.marks(!self.extras.digits(), cells), |_| String::new())
    }

    /// Type 2: the extras are one digit.
    pub fn by_digit(&self, position: &Position, rating: Rating) -> Option<Deduction> {
        let digit = only(self.extras.digits())?;
        let victims = position.marks(1 << digit, self.extras[digit].common_peers());
        self.removing(rating, victims, |_| String::new())
    }

    /// Type 4: the extras are in two cells, which are the only places in a house for another digit.
    pub fn by_strong_link(&self, position: &Position, rating: Rating) -> Option<Deduction> {
        let cells = Some(self.extras.cells()).filter(|cells| cells.len() == 2)?;
        let mut tries =
            cells.common_houses().flat_map(|house| (0..9).map(move |digit| (house, digit)));
        let (house, digit) = tries.find(|&(house, digit)| {
            position.places_in(house, digit) == cells && self.extras[digit].is_empty()
        })?;
        let mut victims = Marks::by_digit(|other| self.deadly[other] & cells);
        victims[digit] = Cells::NONE;
        self.removing(rating, victims, move |position| {
            let (value, house) = (position.values[digit], words::house(house));
            format!(". The other of those two cells must be the {value} of {house}")
        })
    }

    /// Type 3: the extras act as one cell in a naked subset. `rating` is for a pair.
    pub fn by_naked_subset(&self, position: &Position, rating: Rating) -> Option<Deduction> {
        let (cells, extras, mut best) = (self.extras.cells(), self.extras.digits(), None);
        for house in cells.common_houses() {
            let mut sets = position.digits_in(house);
            for (spot, set) in sets.iter_mut().enumerate() {
                *set = if *set == 0 || cells.has(cell_at(house, spot)) { 0 } else { *set | extras };
            }
            let found = (1..=5).find_map(|count| {
                choose(&sets, count, count + 1, |spots, digits| {
                    let helpers = Cells::at(house, spots);
                    let victims = position.marks(digits, Cells::house(house) - cells - helpers);
                    self.removing(rating + count as u8 - 1, victims, move |position| {
                        let (helpers, digits) =
                            (words::cells(helpers, "and"), position.say_digits(digits, "and"));
                        format!(
                            ". With {helpers}, that uses up {digits} in {}",
                            words::house(house)
                        )
                    })
                })
            });
            keep_easier(&mut best, found);
        }
        best
    }

    /// Type 3 again: two cells, of which one at most is left for the deadly digits, act as one in a hidden
    /// subset. `rating` is for a pair.
    pub fn by_hidden_subset(&self, position: &Position, rating: Rating) -> Option<Deduction> {
        let cells = Some(self.extras.cells()).filter(|cells| cells.len() == 2)?;
        let (deadly, extras, mut best) = (self.deadly.digits(), self.extras.digits(), None);
        for house in cells.common_houses() {
            let spots = &position.spots[house];
            let needed = bits(deadly).fold(0, |all, digit| all | spots[digit]);
            let is_free = |digit: usize| spots[digit] != 0 && (deadly | extras) >> digit & 1 == 0;
            let sets =
                std::array::from_fn(|digit| if is_free(digit) { spots[digit] | needed } else { 0 });
            let removal = |more: u16, spots: u16| {
                let (digits, helpers) = (deadly | more, Cells::at(house, spots) - cells);
                let victims = position.marks(ALL_NINE & !digits, helpers);
                self.removing(rating + more.count_ones() as u8, victims, move |position| {
                    let (helpers, digits) =
                        (words::cells(helpers, "and"), position.say_digits(digits, "and"));
                    format!(". Then {} needs {helpers} for {digits}", words::house(house))
                })
            };
            let pair = (needed.count_ones() == 3).then(|| removal(0, needed)).flatten();
            let found =
                pair.or_else(|| (1..=2).find_map(|count| choose(&sets, count, count + 3, removal)));
            keep_easier(&mut best, found);
        }
        best
    }

    fn removing(
        &self,
        rating: Rating,
        victims: Marks,
        more: impl FnOnce(&Position) -> String + 'static,
    ) -> Option<Deduction> {
        let Self { kind, deadly, extras, danger } = *self;
        Deduction::removing(kind, rating, victims, move |position| {
            let (danger, way_out) =
                (danger(position, &deadly), position.say_marks(&extras, "in", "or"));
            let reason = format!("{danger}. Thus there must be {way_out}{}", more(position));
            let pattern = position.marks(ALL_NINE, deadly.cells());
            Explanation::new(Focus::Cell(extras.cells().first()), pattern, reason)
        })
    }
}
