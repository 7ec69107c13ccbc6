//! The fast 9×9 board.
//!
//! `PlainBoard` keeps, for each cell, the digits it may hold. This keeps, for each digit, the cells
//! it may go in: nine vectors. A sweep applies every rule to every cell with no branch and no
//! table, since a mispredicted branch costs as much as a tenth of a sweep.

use super::backtrack::{Board, State};
use super::bands::{self, ALL, CELL_AND_PEERS, Cells, NONE, any, count};
use std::hint::black_box;

#[derive(Clone, Copy)]
pub struct FastBoard {
    places: [Cells; 9],
    /// Cells known to have one digit left.
    single: Cells,
}

impl FastBoard {
    /// No value may be above 9.
    #[inline]
    pub fn new(values: &[u8; 81]) -> Self {
        let planes = bands::bit_planes(values);
        let given = planes[0] | planes[1] | planes[2] | planes[3];
        let places = std::array::from_fn(|digit| {
            let matching =
                |bit: usize| if (digit + 1) >> bit & 1 == 1 { planes[bit] } else { !planes[bit] };
            (matching(0) & matching(1) & matching(2) & matching(3) | !given) & ALL
        });
        Self { places, single: given }
    }

    pub fn rule_out(&mut self, cell: usize, value: u8) {
        self.places[usize::from(value - 1)] &= !CELL_AND_PEERS[bands::position(cell)].0;
    }

    #[inline(always)]
    fn digits_at(&self, position: usize) -> u32 {
        let has = |places: &Cells| places.as_array()[position / 32 % 4] >> (position % 32) & 1;
        self.places.iter().rev().fold(0, |digits, places| digits << 1 | has(places))
    }

    /// Runs one step on all nine digits before the next starts. Each digit's steps depend on each
    /// other, so fused they leave the processor waiting; `black_box` keeps the compiler from fusing.
    #[inline(always)]
    fn stage(&mut self, mut step: impl FnMut([Cells; 3]) -> [Cells; 3]) {
        for three in self.places.as_chunks_mut().0 {
            *three = step(*three);
        }
        black_box(&mut self.places);
    }
}

impl Board for FastBoard {
    /// The hardest known puzzles take a few hundred.
    const PATIENCE: u32 = 2000;

    #[inline(always)]
    fn propagate(&mut self) -> State {
        loop {
            let (single, mut faults) = (self.single, NONE);
            // Naked singles clear their row; the filters then clear their box and their column.
            let keep = |places| bands::keep_forced(places, single);
            self.stage(|[a, b, c]| [keep(a), keep(b), keep(c)]);
            self.stage(bands::filter_bands);
            self.stage(|three| bands::filter_stacks(three, &mut faults));

            // After the filters, any hidden single soon shows as a digit alone in its row.
            let (mut placed, mut taken) = ([NONE; 9], NONE);
            for (placed, &places) in placed.iter_mut().zip(&self.places) {
                *placed = bands::alone_in_row(places);
                faults |= taken & *placed;
                taken |= *placed;
            }
            let (mut once, mut twice) = (NONE, NONE);
            for (places, &placed) in self.places.iter_mut().zip(&placed) {
                let free = *places & !taken;
                twice |= once & free;
                once |= free;
                *places = free | placed;
            }

            if any(faults | (once | taken) ^ ALL) {
                return State::Dead;
            }
            // Sweeps that settle no cell seldom pay, so this stops short of a fixed point.
            self.single = ALL & !twice;
            if !any(self.single ^ single) {
                return if any(twice) { State::Open } else { State::Solved };
            }
        }
    }

    /// Takes the cell with the fewest digits that has the most open peers, counting twice those
    /// with two digits. On hard puzzles that needs about half the guesses of taking the first.
    #[inline(always)]
    fn guess(&mut self) -> Self {
        let [mut one, mut two, mut three, mut four] = [NONE; 4];
        for places in self.places {
            four |= three & places;
            three |= two & places;
            two |= one & places;
            one |= places;
        }
        let (pairs, triples) = (two & !three, three & !four);
        let fewest = if any(pairs) {
            pairs
        } else if any(triples) {
            triples
        } else {
            two
        };

        let (mut best, mut rest): (u32, u128) = (0, wide::bytemuck::cast(fewest));
        while rest != 0 {
            let position = rest.trailing_zeros();
            let peers = CELL_AND_PEERS[position as usize].1;
            best = best.max((count(peers & two) + count(peers & pairs)) << 7 | position);
            rest &= rest - 1;
        }
        let position = best as usize & 127;
        let (cell, digit) =
            (CELL_AND_PEERS[position].0, self.digits_at(position).trailing_zeros() as usize);

        let mut other = *self;
        other.places[digit] &= !cell;
        other.single |= cell & pairs;
        self.places.iter_mut().for_each(|places| *places &= !cell);
        self.places[digit] |= cell;
        self.single |= cell;
        other
    }

    fn candidates(&self, cell: usize) -> u64 {
        self.digits_at(bands::position(cell)).into()
    }

    #[inline]
    fn write(&self, cells: &mut [u8]) {
        let rows: &mut [[u8; 9]; 9] = cells.as_chunks_mut().0.try_into().expect("81 cells");
        for (value, places) in (1..).zip(&self.places) {
            for (row, cells) in rows.iter_mut().enumerate() {
                // The extra bit tells the compiler that the column is at most 8.
                let columns = places.as_array()[row / 3] >> (row % 3 * 10) | 1 << 8;
                cells[columns.trailing_zeros() as usize] = value;
            }
        }
    }
}
