//! If the first value of a row or a column is X, its first X values have a sum.

use crate::Shape;
use crate::rules::constraint::{Constraint, Own};
use crate::rules::kind::{Cells, Kind};
use crate::rules::stretch;
use crate::rules::values::{Values, only, span};
use std::cell::OnceCell;

pub const X_SUM: Kind = Kind {
    name: "x-sum",
    title: "X-sum",
    cells: Cells::Straight,
    needs: &["sum"],
    constraints: |rule, _| {
        let (cells, sum) = (rule.cells.clone(), rule.sum.unwrap_or_default());
        vec![Constraint::Own(Box::new(XSum { cells, sum, sets: OnceCell::new() }))]
    },
    ..Kind::USUAL
};

struct XSum {
    cells: Vec<usize>,
    sum: u32,
    sets: OnceCell<Vec<Vec<Values>>>,
}

impl Own for XSum {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn fault(&self, values: &[u8]) -> Option<String> {
        let count = Some(usize::from(values[0])).filter(|&count| count > 0)?;
        stretch::fault(&values[..count], values.len() as u8, self.sum)
    }

    fn narrow(&self, candidates: &mut [Values]) -> bool {
        let (size, mut kept) = (candidates.len(), [0; Shape::MAX_VARIANT_SIZE]);
        let sets = self.sets.get_or_init(|| stretch::sets(size, self.sum, 0));
        for count in (1..=size).filter(|&count| candidates[0] & only(count as u8) != 0) {
            let first = only(count as u8);
            for &set in sets[count].iter().filter(|&&set| set & first != 0) {
                let rest = span(1, size as i64) & !set;
                if stretch::can_hold(&candidates[1..count], set & !first)
                    && stretch::can_hold(&candidates[count..], rest)
                {
                    kept[0] |= first;
                    kept[1..count].iter_mut().for_each(|values| *values |= set & !first);
                    kept[count..].iter_mut().for_each(|values| *values |= rest);
                }
            }
        }
        stretch::keep(candidates, &kept)
    }

    fn cost(&self) -> u64 {
        1 << self.cells.len()
    }
}
