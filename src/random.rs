//! The random stream behind every seed. Users keep seeds, so nothing here may ever change.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

/// ChaCha8, with helpers of our own: rand's may change between versions and with the width of `usize`.
pub struct Random(ChaCha8Rng);

impl Random {
    /// The streams of one seed are independent, so each puzzle of a set can be made alone.
    pub fn new(seed: u32, stream: u64) -> Self {
        let mut key = [0; 32];
        key[..4].copy_from_slice(&seed.to_le_bytes());
        let mut generator = ChaCha8Rng::from_seed(key);
        generator.set_stream(stream);
        Self(generator)
    }

    /// A number from 0 up to, but not including, `limit`, which must fit 32 bits.
    #[inline]
    pub fn below(&mut self, limit: usize) -> usize {
        ((u64::from(self.0.next_u32()) * limit as u64) >> 32) as usize
    }

    /// The numbers below `count`, by a Fisher–Yates shuffle.
    pub fn permutation(&mut self, count: usize) -> Vec<usize> {
        let mut items: Vec<usize> = (0..count).collect();
        for last in (1..count).rev() {
            items.swap(last, self.below(last + 1));
        }
        items
    }
}
