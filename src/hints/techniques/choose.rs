//! The search behind subsets, fish and wings: a few sets that have few members between them.

/// Offers `found` each choice of `count` of the sets that have `width` members between them, with those
/// members, until it takes one. Empty sets are not chosen.
pub fn choose<T>(
    sets: &[u16; 9],
    count: u32,
    width: u32,
    mut found: impl FnMut(u16, u16) -> Option<T>,
) -> Option<T> {
    let fits = |at: usize| u16::from((1..=width).contains(&sets[at].count_ones())) << at;
    let among = (0..9).fold(0, |among, at| among | fits(at));
    extend(sets, among, count, width, (0, 0), &mut found)
}

fn extend<T>(
    sets: &[u16; 9],
    mut among: u16,
    count: u32,
    width: u32,
    (chosen, members): (u16, u16),
    found: &mut impl FnMut(u16, u16) -> Option<T>,
) -> Option<T> {
    if count == 0 {
        return (members.count_ones() == width).then(|| found(chosen, members))?;
    }
    while among.count_ones() >= count {
        let at = among.trailing_zeros() as usize;
        among &= among - 1;
        let more = (chosen | 1 << at, members | sets[at]);
        if more.1.count_ones() <= width
            && let Some(taken) = extend(sets, among, count - 1, width, more, found)
        {
            return Some(taken);
        }
    }
    None
}
