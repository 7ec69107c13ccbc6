//! A cell's domain.

/// A set of values from 1 to 36. Bit `n` stands for the value `n`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Values(u64);

impl Values {
    pub fn up_to(size: usize) -> Self {
        Self(((1 << size) - 1) << 1)
    }

    pub fn only(value: u8) -> Self {
        Self(1 << value)
    }

    pub fn without(self, value: u8) -> Self {
        Self(self.0 & !(1 << value))
    }

    pub fn contains(self, value: u8) -> bool {
        self.0 >> value & 1 == 1
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn smallest(self) -> Option<u8> {
        (!self.is_empty()).then_some(self.0.trailing_zeros() as u8)
    }

    /// From the smallest up.
    pub fn iter(mut self) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || self.smallest().inspect(|&value| self = self.without(value)))
    }
}
