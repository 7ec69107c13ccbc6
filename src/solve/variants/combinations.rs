//! The sets of values, by how many they are and what they add up to.

use crate::Shape;
use crate::rules::values::{Values, sum_of};
use std::sync::OnceLock;
use wide::u16x8;

const MAX_SIZE: usize = Shape::MAX_VARIANT_SIZE;

pub struct Combinations {
    /// One more than the highest sum.
    sums: usize,
    /// By count and sum, eight to a vector. The last vector repeats a set to fill its lanes.
    sets: Vec<Vec<u16x8>>,
}

impl Combinations {
    /// The table of a size is made once.
    pub fn of(size: usize) -> &'static Self {
        static TABLES: [OnceLock<Combinations>; MAX_SIZE + 1] =
            [const { OnceLock::new() }; MAX_SIZE + 1];
        TABLES[size].get_or_init(|| Self::new(size))
    }

    fn new(size: usize) -> Self {
        let sums = size * (size + 1) / 2 + 1;
        let mut sets = vec![Vec::new(); (size + 1) * sums];
        for set in (0..1u32 << size).map(|set| set as Values) {
            sets[set.count_ones() as usize * sums + sum_of(set) as usize].push(set);
        }
        let vector =
            |sets: &[Values]| u16x8::from_array(std::array::from_fn(|at| sets[at % sets.len()]));
        Self { sums, sets: sets.iter().map(|sets| sets.chunks(8).map(vector).collect()).collect() }
    }

    #[inline]
    pub fn with(&self, count: usize, sum: i32) -> &[u16x8] {
        let sum = usize::try_from(sum).ok().filter(|&sum| sum < self.sums);
        sum.and_then(|sum| self.sets.get(count * self.sums + sum)).map_or(&[], Vec::as_slice)
    }
}
