//! What is left of a puzzle: the candidates, by cell, by digit and by house.

use super::sets::{Cells, Mark, Marks, bits, cell_at, houses_of, spots_of};

#[derive(Clone)]
pub struct Position {
    /// The candidates of each cell. A filled cell has none.
    pub digits: [u16; 81],
    /// The cells where each digit is a candidate.
    pub places: Marks,
    /// For each house, the spots where each digit is a candidate.
    pub spots: [[u16; 9]; 27],
    /// The cells that are filled with each digit.
    pub placed: Marks,
    pub empty: Cells,
    /// The value that each digit stands for.
    pub values: [u8; 9],
}

impl Position {
    /// The cells must not clash. Techniques try the digits in the order of `values`.
    pub fn new(cells: &[u8], values: [u8; 9]) -> Self {
        let empty: Cells = (0..81).filter(|&cell| cells[cell] == 0).collect();
        let placed =
            Marks::by_digit(|digit| (0..81).filter(|&cell| cells[cell] == values[digit]).collect());
        let places = Marks::by_digit(|digit| {
            placed[digit].iter().fold(empty, |free, cell| free - Cells::peers(cell))
        });
        let mut position =
            Self { digits: [0; 81], places, spots: [[0; 9]; 27], placed, empty, values };
        places.iter().for_each(|mark| position.flip(mark));
        position
    }

    pub fn digit_of(&self, value: u8) -> usize {
        self.values.iter().position(|&it| it == value).expect("each value has a digit")
    }

    fn flip(&mut self, mark: Mark) {
        self.digits[mark.cell()] ^= 1 << mark.digit();
        for (house, spot) in houses_of(mark.cell()).into_iter().zip(spots_of(mark.cell())) {
            self.spots[house][mark.digit()] ^= 1 << spot;
        }
    }

    /// The mark must be a candidate.
    pub fn remove(&mut self, mark: Mark) {
        self.places[mark.digit()] = self.places[mark.digit()] - Cells::one(mark.cell());
        self.flip(mark);
    }

    pub fn place(&mut self, mark: Mark) {
        self.rivals(mark).for_each(|rival| self.remove(rival));
        self.remove(mark);
        self.placed.insert(mark);
        self.empty = self.empty - Cells::one(mark.cell());
    }

    /// The candidates that are false if this one is true: in its cell, box, row and column.
    pub fn rivals(&self, mark: Mark) -> impl Iterator<Item = Mark> + use<> {
        let (cell, digit) = (mark.cell(), mark.digit());
        let in_cell = bits(self.digits[cell] & !(1 << digit)).map(move |it| Mark::new(cell, it));
        let [in_box, row, column] = houses_of(cell).map(|house| self.places_in(house, digit));
        let peers = [in_box - Cells::one(cell), row - in_box, column - in_box];
        in_cell
            .chain(peers.into_iter().flat_map(Cells::iter).map(move |peer| Mark::new(peer, digit)))
    }

    /// The candidates among these digits in these cells.
    pub fn marks(&self, digits: u16, cells: Cells) -> Marks {
        let wanted = Marks::of(digits, cells);
        Marks::by_digit(|digit| wanted[digit] & self.places[digit])
    }

    pub fn places_in(&self, house: usize, digit: usize) -> Cells {
        self.places[digit] & Cells::house(house)
    }

    /// The candidates of each spot of a house.
    pub fn digits_in(&self, house: usize) -> [u16; 9] {
        std::array::from_fn(|spot| self.digits[cell_at(house, spot)])
    }

    /// The cells with this many candidates.
    pub fn cells_with(&self, count: u32) -> Cells {
        self.empty.iter().filter(|&cell| self.digits[cell].count_ones() == count).collect()
    }
}
