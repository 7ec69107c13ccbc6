//! In a row or a column, the values between the 1 and the highest have a sum.

use crate::Shape;
use crate::rules::constraint::{Constraint, Own};
use crate::rules::kind::{Cells, Kind};
use crate::rules::stretch;
use crate::rules::values::{Values, only, span};
use std::cell::OnceCell;

pub const SANDWICH: Kind = Kind {
    name: "sandwich",
    title: "Sandwich",
    cells: Cells::Straight,
    needs: &["sum"],
    constraints: |rule, _| {
        let (cells, sum) = (rule.cells.clone(), rule.sum.unwrap_or_default());
        vec![Constraint::Own(Box::new(Sandwich { cells, sum, fillings: OnceCell::new() }))]
    },
    ..Kind::USUAL
};

struct Sandwich {
    cells: Vec<usize>,
    sum: u32,
    fillings: OnceCell<Vec<Vec<Values>>>,
}

impl Own for Sandwich {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn fault(&self, values: &[u8]) -> Option<String> {
        let top = values.len() as u8;
        let [one, other] = [1, top].map(|crust| values.iter().position(|&value| value == crust));
        let (Some(one), Some(other)) = (one, other) else {
            return (!values.contains(&0)).then(|| format!("needs both a 1 and a {top}"));
        };
        stretch::fault(&values[one.min(other) + 1..one.max(other)], top, self.sum)
    }

    fn narrow(&self, candidates: &mut [Values]) -> bool {
        let (size, mut kept) = (candidates.len(), [0; Shape::MAX_VARIANT_SIZE]);
        let (low, high) = (only(1), only(size as u8));
        let fillings = self.fillings.get_or_init(|| stretch::sets(size, self.sum, low | high));
        for left in 0..size {
            for right in left + 1..size {
                let (one, other) = (candidates[left], candidates[right]);
                let crusts = |a: Values, b: Values| {
                    if one & a != 0 && other & b != 0 { [a, b] } else { [0; 2] }
                };
                let [rising, falling] = [crusts(low, high), crusts(high, low)];
                if rising[0] | falling[0] == 0 {
                    continue;
                }
                let (inside, sides) = (left + 1..right, [0..left, right + 1..size]);
                for &filling in &fillings[inside.len()] {
                    let rest = span(2, size as i64 - 1) & !filling;
                    let outside = || sides.clone().into_iter().flatten();
                    if stretch::can_hold(&candidates[inside.clone()], filling)
                        && stretch::can_hold(outside().map(|at| &candidates[at]), rest)
                    {
                        kept[left] |= rising[0] | falling[0];
                        kept[right] |= rising[1] | falling[1];
                        inside.clone().for_each(|at| kept[at] |= filling);
                        outside().for_each(|at| kept[at] |= rest);
                    }
                }
            }
        }
        stretch::keep(candidates, &kept)
    }

    fn cost(&self) -> u64 {
        3 << self.cells.len()
    }
}
