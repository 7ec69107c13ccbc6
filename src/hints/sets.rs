//! The cells, houses and candidates of a 9×9, and sets of them as bits.
//!
//! Digits count from 0 here. A `u16` is a set of digits, or of the nine spots in a house.

pub use crate::loops::bits;
use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Range, Sub};

pub const BOXES: Range<usize> = 0..9;
pub const ROWS: Range<usize> = 9..18;
pub const COLUMNS: Range<usize> = 18..27;
pub const LINES: Range<usize> = 9..27;
pub const HOUSES: Range<usize> = 0..27;
pub const ALL_NINE: u16 = 0x1ff;

/// The box, row and column of a cell.
pub const fn houses_of(cell: usize) -> [usize; 3] {
    [cell / 27 * 3 + cell % 9 / 3, 9 + cell / 9, 18 + cell % 9]
}

/// The cell's spot in each of its houses.
pub const fn spots_of(cell: usize) -> [usize; 3] {
    [cell / 9 % 3 * 3 + cell % 3, cell % 9, cell / 9]
}

/// The spots that a house shares with each house that crosses it: a box with a line, or a line with a box.
pub fn groups_of(house: usize) -> &'static [u16] {
    const GROUPS: [u16; 6] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444];
    if BOXES.contains(&house) { &GROUPS } else { &GROUPS[..3] }
}

pub fn cell_at(house: usize, spot: usize) -> usize {
    TABLES.cell_at[house][spot].into()
}

struct Tables {
    cell_at: [[u8; 9]; 27],
    /// Looked up, since wasm has no shift of 128 bits.
    one: [u128; 81],
    house: [u128; 27],
    peers: [u128; 81],
}

static TABLES: Tables = {
    let mut tables = Tables { cell_at: [[0; 9]; 27], one: [0; 81], house: [0; 27], peers: [0; 81] };
    let mut at = 0;
    while at < 3 * 81 {
        let (cell, house) = (at / 3, houses_of(at / 3)[at % 3]);
        tables.cell_at[house][spots_of(cell)[at % 3]] = cell as u8;
        tables.house[house] |= 1 << cell;
        at += 1;
    }
    let mut cell = 0;
    while cell < 81 {
        let ([a, b, c], house) = (houses_of(cell), &tables.house);
        tables.one[cell] = 1 << cell;
        tables.peers[cell] = (house[a] | house[b] | house[c]) ^ (1 << cell);
        cell += 1;
    }
    tables
};

/// The member of a set that has just one.
pub fn only(set: u16) -> Option<usize> {
    (set != 0 && set & (set - 1) == 0).then(|| set.trailing_zeros() as usize)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells(u128);

impl Cells {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << 81) - 1);

    pub fn one(cell: usize) -> Self {
        Self(TABLES.one[cell])
    }

    pub fn house(house: usize) -> Self {
        Self(TABLES.house[house])
    }

    pub fn at(house: usize, spots: u16) -> Self {
        bits(spots).map(|spot| cell_at(house, spot)).collect()
    }

    /// The twenty that share a house with it.
    pub fn peers(cell: usize) -> Self {
        Self(TABLES.peers[cell])
    }

    /// The other cells that share a house with each of these.
    pub fn common_peers(self) -> Self {
        self.iter().fold(Self::ALL, |common, cell| common & Self::peers(cell))
    }

    /// The houses that hold all of these.
    pub fn common_houses(self) -> impl Iterator<Item = usize> {
        let houses = self.iter().take(1).flat_map(houses_of);
        houses.filter(move |&house| self.is_within(Self::house(house)))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn has(self, cell: usize) -> bool {
        self.meets(Self::one(cell))
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// There must be one.
    pub fn first(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    pub fn only(self) -> Option<usize> {
        self.iter().next().filter(|&cell| self == Self::one(cell))
    }

    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let lowest = (left != 0).then(|| left.trailing_zeros() as usize);
            left &= left.wrapping_sub(1);
            lowest
        })
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Cells {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<usize> for Cells {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, |all, cell| all | Self::one(cell))
    }
}

/// A digit in a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mark {
    cell: u8,
    digit: u8,
}

impl Mark {
    pub const COUNT: usize = 81 * 9;

    pub fn new(cell: usize, digit: usize) -> Self {
        Self { cell: cell as u8, digit: digit as u8 }
    }

    pub fn cell(self) -> usize {
        self.cell.into()
    }

    pub fn digit(self) -> usize {
        self.digit.into()
    }

    pub fn index(self) -> usize {
        self.cell() * 9 + self.digit()
    }
}

/// The cells of each digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks([Cells; 9]);

impl Marks {
    /// Each of these digits in each of these cells.
    pub fn of(digits: u16, cells: Cells) -> Self {
        Self::by_digit(|digit| if digits >> digit & 1 == 1 { cells } else { Cells::NONE })
    }

    pub fn by_digit(cells_of: impl FnMut(usize) -> Cells) -> Self {
        Self(std::array::from_fn(cells_of))
    }

    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    pub fn cells(&self) -> Cells {
        self.0.iter().fold(Cells::NONE, |all, &cells| all | cells)
    }

    pub fn digits(&self) -> u16 {
        (0..9).fold(0, |digits, digit| digits | u16::from(!self[digit].is_empty()) << digit)
    }

    pub fn has(&self, mark: Mark) -> bool {
        self[mark.digit()].has(mark.cell())
    }

    pub fn insert(&mut self, mark: Mark) {
        self[mark.digit()] |= Cells::one(mark.cell());
    }

    pub fn iter(&self) -> impl Iterator<Item = Mark> {
        (0..9).flat_map(|digit| self[digit].iter().map(move |cell| Mark::new(cell, digit)))
    }
}

impl Index<usize> for Marks {
    type Output = Cells;

    fn index(&self, digit: usize) -> &Cells {
        &self.0[digit]
    }
}

impl IndexMut<usize> for Marks {
    fn index_mut(&mut self, digit: usize) -> &mut Cells {
        &mut self.0[digit]
    }
}

impl FromIterator<Mark> for Marks {
    fn from_iter<I: IntoIterator<Item = Mark>>(marks: I) -> Self {
        let mut all = Self::default();
        marks.into_iter().for_each(|mark| all.insert(mark));
        all
    }
}
