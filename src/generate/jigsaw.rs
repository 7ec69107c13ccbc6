//! Random connected regions, with a finished grid that obeys them.
//!
//! It starts from a grid with boxes, and changes the regions and the values in turn, by steps that
//! keep the two in accord. Drawing regions alone would be simpler, but some fit no grid, and proving
//! that can take minutes.

use super::filled::{Filled, cycle};
use super::neighbours::neighbours;
use crate::random::Random;
use crate::task::Pace;
use crate::{RegionKind, Shape};

/// Few tries come to anything.
const TRIES_PER_CELL: usize = 200;

pub struct Jigsaw {
    size: usize,
    pub values: Vec<u8>,
    region_of: Vec<usize>,
    box_of: Vec<usize>,
}

impl Jigsaw {
    /// None of its regions is a rectangle.
    pub async fn new(shape: Shape, random: &mut Random, pace: &Pace) -> Self {
        let size = shape.size();
        let mut box_of = vec![0; size * size];
        for subgrid in shape.regions().filter(|region| region.kind == RegionKind::Subgrid) {
            subgrid.cells(size).for_each(|cell| box_of[cell] = subgrid.number - 1);
        }
        let mut pairs = Vec::new();
        loop {
            let (values, region_of) = (Filled::new(shape, random).cells, box_of.clone());
            let mut jigsaw = Self { size, values, region_of, box_of: box_of.clone() };
            for _ in 0..TRIES_PER_CELL {
                for cell in 0..size * size {
                    jigsaw.try_exchanging_cells(cell, random);
                    jigsaw.try_swapping_values(cell, &mut pairs, random);
                }
                pace.pause().await;
            }
            if !jigsaw.regions().iter().any(|cells| is_rectangle(cells, size)) {
                return jigsaw;
            }
        }
    }

    /// The cells of each, in reading order.
    pub fn regions(&self) -> Vec<Vec<usize>> {
        let mut regions = vec![Vec::new(); self.size];
        self.region_of.iter().enumerate().for_each(|(cell, &region)| regions[region].push(cell));
        regions.sort();
        regions
    }

    /// Gives a cell to a region beside it, for that region's cell of the same value.
    fn try_exchanging_cells(&mut self, cell: usize, random: &mut Random) {
        let Some(beside) = neighbours(cell, self.size).nth(random.below(4)) else { return };
        let (from, to) = (self.region_of[cell], self.region_of[beside]);
        // Without this pull away from the boxes, most regions would stay close to theirs.
        if from == to || (self.box_of[cell] == to && random.below(4) > 0) {
            return;
        }
        let is_twin =
            |&at: &usize| self.values[at] == self.values[cell] && self.region_of[at] == to;
        let twin = (0..self.values.len()).find(is_twin).expect("a region has every value");
        self.region_of.swap(cell, twin);
        if !(self.is_connected(twin) && self.is_connected(cell)) {
            self.region_of.swap(cell, twin);
        }
    }

    /// Swaps values between a cell's row or column and one near it, if each region keeps its own.
    fn try_swapping_values(
        &mut self,
        cell: usize,
        pairs: &mut Vec<(usize, usize)>,
        random: &mut Random,
    ) {
        let size = self.size;
        let (between_lines, along_line) = if random.below(2) == 0 { (size, 1) } else { (1, size) };
        let line = cell / between_lines % size;
        let other_line = (line + 1 + random.below(3)) % size;
        let lines = [line, other_line].map(|line| line * between_lines);
        cycle(&self.values, lines, along_line, cell - lines[0], pairs);
        let mut changes = [0u64; Shape::MAX_VARIANT_SIZE];
        for &(one, other) in pairs.iter() {
            let change = 1 << self.values[one] | 1 << self.values[other];
            changes[self.region_of[one]] ^= change;
            changes[self.region_of[other]] ^= change;
        }
        if changes.iter().all(|&change| change == 0) {
            pairs.iter().for_each(|&(one, other)| self.values.swap(one, other));
        }
    }

    /// Whether all of a cell's region can be reached from it.
    fn is_connected(&self, start: usize) -> bool {
        let (mut reached, mut done) = (Vec::with_capacity(self.size), 0);
        reached.push(start);
        while let Some(&cell) = reached.get(done) {
            for next in neighbours(cell, self.size) {
                if self.region_of[next] == self.region_of[start] && !reached.contains(&next) {
                    reached.push(next);
                }
            }
            done += 1;
        }
        reached.len() == self.size
    }
}

fn is_rectangle(cells: &[usize], size: usize) -> bool {
    let lines = |line_of: fn(usize, usize) -> usize| {
        (0..size).filter(|&line| cells.iter().any(|&cell| line_of(cell, size) == line)).count()
    };
    lines(|cell, size| cell / size) * lines(|cell, size| cell % size) == cells.len()
}
