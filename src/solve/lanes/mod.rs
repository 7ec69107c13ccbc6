//! Many 9×9 boards side by side, one in each lane of a SIMD vector.
//!
//! `FastBoard` spends most of its time shifting one cell's bit next to another's. Here each cell
//! has a vector of its own, so nothing is shifted. The two make the same deductions in a sweep and
//! the same guesses, and so find the same solution first.
//!
//! The code is written for one lane. The compiler turns a loop over the lanes into vector code, as
//! wide as the processor allows, if it has no branch, call or other loop inside. Natively such loops
//! are inlined, to be compiled for their caller's instruction set. In wasm they and the copies are
//! not, so that each address is a constant offset from an argument.

macro_rules! three {
    (|$index:ident| $item:expr) => { crate::loops::unrolled!($index in [0 1 2] $item) };
}

macro_rules! nine {
    (|$index:ident| $item:expr) => { crate::loops::unrolled!($index in [0 1 2 3 4 5 6 7 8] $item) };
}

mod guess;
mod sweep;

pub use guess::Guesser;
pub use sweep::{Sweeper, Totals};

use wide::{bytemuck::cast, i16x8};

/// How many boards there are: enough to fill AVX2's vectors, or those of wasm and NEON.
pub const LANES: usize = if cfg!(target_arch = "x86_64") { 16 } else { 8 };

/// Something of each board.
type Lanes = [u16; LANES];

/// Bit `n` is set if a cell may hold `n + 1`.
type Digits = u16;

const ALL: Digits = 0o777;

/// By band, then by cell.
type Bands = [[Lanes; 27]; 3];

#[derive(Default)]
#[repr(align(32))]
pub struct Boards {
    bands: Bands,
    /// How many cells have several digits left.
    pub open: Lanes,
}

/// The cells of one board, which are `LANES` apart.
type Lane = [Digits; 80 * LANES + 1];

impl Boards {
    #[inline(always)]
    fn lane(&mut self, lane: usize) -> &mut Lane {
        let cells = &mut self.bands.as_flattened_mut().as_flattened_mut()[lane..];
        cells.first_chunk_mut().expect("there is such a lane")
    }

    #[inline(always)]
    pub fn set_values(&mut self, lane: usize, values: &[u8; 81]) {
        set_values(self.lane(lane), values);
        self.open[lane] = values.iter().map(|&value| u8::from(value == 0)).sum::<u8>().into();
    }

    /// Of boards with one digit in each cell, a bit for each that is a solution.
    #[inline(always)]
    pub fn valid(&self) -> u32 {
        let common = in_every_region(&self.bands);
        lanes_where(|lane| common[lane] == ALL)
    }

    /// Writes the values of a solved board.
    #[inline(always)]
    pub fn write(&mut self, lane: usize, values: &mut [u8; 81]) {
        write(self.lane(lane), values);
    }

    #[inline(always)]
    pub fn copy_lane(&mut self, lane: usize, from: &mut Self) {
        copy(from.lane(lane), self.lane(lane));
        self.open[lane] = from.open[lane];
    }

    /// Places a cell's lowest digit, and puts in `other` the board that rules it out instead.
    #[inline(always)]
    pub fn guess(&mut self, lane: usize, cell: usize, other: &mut Self) {
        other.copy_lane(lane, self);
        let rest = without_lowest(self.lane(lane)[cell * LANES]);
        self.lane(lane)[cell * LANES] ^= rest;
        self.open[lane] -= 1;
        other.lane(lane)[cell * LANES] = rest;
        other.open[lane] -= u16::from(without_lowest(rest) == 0);
    }
}

#[inline(never)]
fn set_values(lane: &mut Lane, values: &[u8; 81]) {
    static DIGITS: [Digits; 256] = {
        let (mut table, mut value) = ([ALL; 256], 1);
        while value <= 9 {
            table[value] = 1 << (value - 1);
            value += 1;
        }
        table
    };
    for_each_cell(|cell| lane[cell * LANES] = DIGITS[usize::from(values[cell])]);
}

#[inline(never)]
fn write(lane: &Lane, values: &mut [u8; 81]) {
    for_each_cell(|cell| values[cell] = u32::from(lane[cell * LANES]).trailing_zeros() as u8 + 1);
}

#[inline(never)]
fn copy(from: &Lane, to: &mut Lane) {
    for_each_cell(|cell| to[cell * LANES] = from[cell * LANES]);
}

/// The digits that every row, column and box has somewhere.
#[cfg_attr(target_family = "wasm", inline(never))]
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn in_every_region(bands: &Bands) -> Lanes {
    let mut common = [ALL; LANES];
    for (lane, common) in common.iter_mut().enumerate() {
        let mut columns = [0; 9];
        three!(|band| {
            let mut rows = [0; 3];
            three!(|stack| {
                *common &= union(three!(|at| {
                    let cells = three!(|row| bands[band][9 * row + 3 * stack + at][lane]);
                    three!(|row| rows[row] |= cells[row]);
                    columns[3 * stack + at] |= union(cells);
                    union(cells)
                }));
            });
            three!(|row| *common &= rows[row]);
        });
        nine!(|column| *common &= columns[column]);
    }
    common
}

/// A bit for each lane that passes a test.
#[inline(always)]
pub fn lanes_where(test: impl Fn(usize) -> bool) -> u32 {
    let masks: Lanes = std::array::from_fn(|lane| mask_if(test(lane)));
    let eights: [i16x8; LANES / 8] = cast(masks);
    eights.iter().rev().fold(0, |bits, eight| bits << 8 | eight.to_bitmask())
}

#[inline(always)]
fn for_each_cell(mut visit: impl FnMut(usize)) {
    nine!(|row| nine!(|column| visit(9 * row + column)));
}

#[inline(always)]
fn union([a, b, c]: [Digits; 3]) -> Digits {
    a | b | c
}

#[inline(always)]
fn without_lowest(digits: Digits) -> Digits {
    digits & digits.wrapping_sub(1)
}

/// All ones, which is also minus one, or else zero.
#[inline(always)]
fn mask_if(condition: bool) -> u16 {
    u16::from(condition).wrapping_neg()
}
