//! For rules that sum a stretch of a row or a column, whose length depends on the values.

use super::values::{Values, sum_of, those};

/// What is wrong with a stretch's sum, if an empty cell counts as anything from 1 to `top`.
pub fn fault(values: &[u8], top: u8, sum: u32) -> Option<String> {
    let total = |gap: u8| {
        values.iter().map(|&value| u32::from(if value > 0 { value } else { gap })).sum::<u32>()
    };
    let found = match (total(1), total(top)) {
        (least, most) if (least..=most).contains(&sum) => return None,
        (least, most) if least == most => least.to_string(),
        (least, _) if least > sum => format!("at least {least}"),
        (_, most) => format!("at most {most}"),
    };
    Some(format!("adds up to {found}, not {sum}"))
}

/// The sets of values that have this sum and none of `barred`, by how many values they have.
pub fn sets(size: usize, sum: u32, barred: Values) -> Vec<Vec<Values>> {
    let mut sets = vec![Vec::new(); size + 1];
    for set in (0..=those(size, |_| true)).filter(|set| set & barred == 0) {
        if sum_of(set) as u32 == sum {
            sets[set.count_ones() as usize].push(set);
        }
    }
    sets
}

/// Whether each cell can hold a value of the set, and each value has a cell.
pub fn can_hold<'a>(candidates: impl IntoIterator<Item = &'a Values>, set: Values) -> bool {
    let within =
        |union: Values, &values: &Values| (values & set != 0).then_some(union | values & set);
    candidates.into_iter().try_fold(0, within) == Some(set)
}

/// Returns whether each cell has a candidate left.
pub fn keep(candidates: &mut [Values], kept: &[Values]) -> bool {
    candidates.iter_mut().zip(kept).for_each(|(values, kept)| *values &= kept);
    !candidates.contains(&0)
}
