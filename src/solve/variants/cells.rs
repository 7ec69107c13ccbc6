//! Sets of cells.

use std::ops::{BitAnd, BitOr, Sub};

/// A variant has at most 256 cells, so a cell indexes an array of that length with no check.
pub type Cell = u8;
pub const MAX_CELLS: usize = 256;

pub fn listed(cells: impl IntoIterator<Item = usize>) -> Vec<Cell> {
    cells.into_iter().map(|cell| cell as Cell).collect()
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cells([u64; 4]);

impl Cells {
    pub const NONE: Self = Self([0; 4]);

    pub fn of(cells: &[Cell]) -> Self {
        let mut set = Self::NONE;
        cells.iter().for_each(|&cell| set.insert(cell));
        set
    }

    #[inline]
    pub fn from_bytes(bytes: [u8; MAX_CELLS / 8]) -> Self {
        let word = |at: usize| u64::from_le_bytes(bytes.as_chunks().0[at]);
        Self([word(0), word(1), word(2), word(3)])
    }

    /// Eight cells to a byte.
    #[inline]
    pub fn bytes(&self) -> impl Iterator<Item = u8> {
        (0..MAX_CELLS / 8).map(|at| (self.0[at / 8] >> (at % 8 * 8)) as u8)
    }

    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.0[usize::from(cell / 64)] |= 1 << (cell % 64);
    }

    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        self.0[usize::from(cell / 64)] &= !(1 << (cell % 64));
    }

    pub fn list(self) -> Vec<Cell> {
        let mut cells = Vec::with_capacity(self.len());
        cells.extend(self.iter());
        cells
    }

    #[inline]
    pub fn has(&self, cell: Cell) -> bool {
        self.0[usize::from(cell / 64)] >> (cell % 64) & 1 == 1
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Cell> {
        let (mut at, mut word) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                at += 1;
                word = *self.0.get(at)?;
            }
            let cell = at as u32 * 64 + word.trailing_zeros();
            word &= word - 1;
            Some(cell as Cell)
        })
    }

    #[inline]
    fn zip(self, other: Self, join: impl Fn(u64, u64) -> u64) -> Self {
        let (Self([a, b, c, d]), Self([e, f, g, h])) = (self, other);
        Self([join(a, e), join(b, f), join(c, g), join(d, h)])
    }
}

impl BitAnd for Cells {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl BitOr for Cells {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl Sub for Cells {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}
