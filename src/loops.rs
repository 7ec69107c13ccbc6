//! Two ways to loop, for the code that works on bits and vectors.

/// The places of the bits that are set, from the lowest.
#[inline(always)]
pub fn bits(set: impl Into<u32>) -> impl Iterator<Item = usize> + Clone {
    let mut set = set.into();
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// An array with an item for each of some numbers. Unlike a loop, it is always unrolled.
macro_rules! unrolled {
    ($name:ident in [$($number:literal)*] $item:expr) => {
        [$({
            let $name: usize = $number;
            $item
        }),*]
    };
}
pub(crate) use unrolled;
