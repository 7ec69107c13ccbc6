//! A board of any size, written to be plainly right. It is the oracle for the fast 9×9 board.

use super::backtrack::{Board, State};
use crate::Shape;
use std::rc::Rc;

#[derive(Clone)]
pub struct PlainBoard {
    size: usize,
    /// The cells of each region, one region after another.
    regions: Rc<[usize]>,
    candidates: Vec<u64>,
}

impl PlainBoard {
    /// No value may be above the size.
    pub fn new(shape: Shape, cells: &[u8]) -> Self {
        let size = shape.size();
        let any = (1 << size) - 1;
        Self {
            size,
            regions: shape.regions().flat_map(|region| region.cells(size)).collect(),
            candidates: cells
                .iter()
                .map(|&value| if value == 0 { any } else { 1 << (value - 1) })
                .collect(),
        }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn regions(&self) -> impl Iterator<Item = &[usize]> {
        self.regions.chunks(self.size)
    }

    pub fn rule_out(&mut self, cell: usize, value: u8) {
        self.candidates[cell] &= !(1 << (value - 1));
    }
}

impl Board for PlainBoard {
    const PATIENCE: u32 = 200;

    /// Applies naked and hidden singles until neither changes anything, and no other rule:
    /// above 16×16 the generator's puzzles, and so users' seeds, depend on exactly this.
    fn propagate(&mut self) -> State {
        let any = (1 << self.size) - 1;
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for region in self.regions.chunks(self.size) {
                let (mut settled, mut once, mut twice) = (0, 0, 0);
                for &cell in region {
                    let values = self.candidates[cell];
                    if values & values.wrapping_sub(1) == 0 {
                        if values == 0 || settled & values != 0 {
                            return State::Dead;
                        }
                        settled |= values;
                    }
                    twice |= once & values;
                    once |= values;
                }
                if once != any {
                    return State::Dead;
                }
                for &cell in region {
                    let values = self.candidates[cell];
                    if values & (values - 1) != 0 {
                        let only_here = values & !twice;
                        if only_here & only_here.wrapping_sub(1) != 0 {
                            return State::Dead;
                        }
                        self.candidates[cell] =
                            if only_here == 0 { values & !settled } else { only_here };
                        changed |= self.candidates[cell] != values;
                    }
                }
            }
        }
        if self.candidates.iter().all(|values| values.is_power_of_two()) {
            State::Solved
        } else {
            State::Open
        }
    }

    /// The smallest value of the first cell with the fewest.
    fn guess(&mut self) -> Self {
        let open =
            (0..self.candidates.len()).filter(|&cell| !self.candidates[cell].is_power_of_two());
        let cell =
            open.min_by_key(|&cell| self.candidates[cell].count_ones()).expect("the board is open");
        let mut other = self.clone();
        other.candidates[cell] &= other.candidates[cell] - 1;
        self.candidates[cell] ^= other.candidates[cell];
        other
    }

    fn candidates(&self, cell: usize) -> u64 {
        self.candidates[cell]
    }

    fn write(&self, cells: &mut [u8]) {
        for (cell, values) in cells.iter_mut().zip(&self.candidates) {
            *cell = values.trailing_zeros() as u8 + 1;
        }
    }
}
