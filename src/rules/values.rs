//! Sets of values.

/// Bit `n` stands for the value `n + 1`.
pub type Values = u16;

pub fn only(value: u8) -> Values {
    1 << (value - 1)
}

/// The values up to `size` that pass a test.
pub fn those(size: usize, passes: impl Fn(u32) -> bool) -> Values {
    (1..=size as u8).filter(|&value| passes(value.into())).fold(0, |set, value| set | only(value))
}

/// The set must not be empty.
pub fn lowest(values: Values) -> u32 {
    values.trailing_zeros() + 1
}

pub fn highest(values: Values) -> u32 {
    Values::BITS - values.leading_zeros()
}

/// The values from `low` to `high`, as far as there are any.
pub fn span(low: i64, high: i64) -> Values {
    let up_to = |value: i64| ((1u32 << value.clamp(0, Values::BITS.into())) - 1) as Values;
    up_to(high) & !up_to(low - 1)
}

#[inline]
pub fn sum_of(values: Values) -> i32 {
    // A value's bit is at one less than it, and each mask picks one binary digit of that place.
    let count = |mask: Values| (values & mask).count_ones() as i32;
    count(0xffff) + count(0xaaaa) + 2 * count(0xcccc) + 4 * count(0xf0f0) + 8 * count(0xff00)
}
