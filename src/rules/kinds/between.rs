//! A line's inner cells lie strictly between its two ends.

use crate::rules::constraint::{Constraint, Own};
use crate::rules::kind::{Cells, Kind};
use crate::rules::values::{Values, highest, lowest, span};

pub const BETWEEN: Kind = Kind {
    name: "between",
    title: "Between line",
    cells: Cells::Line,
    flaw: |rule, _| (rule.cells.len() < 2).then_some("needs two ends"),
    constraints: |rule, _| vec![Constraint::Own(Box::new(Between { cells: rule.cells.clone() }))],
    ..Kind::USUAL
};

struct Between {
    cells: Vec<usize>,
}

impl Own for Between {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn fault(&self, values: &[u8]) -> Option<String> {
        let &[first, ref inner @ .., last] = values else { return None };
        let filled = || inner.iter().copied().filter(|&value| value > 0);
        let (low, high) = (first.min(last), first.max(last));
        if low > 0 {
            let outside = filled().find(|&value| value <= low || value >= high);
            let is_cramped = high - low < 2 && !inner.is_empty();
            let outside = outside.map(|value| format!("{value} is not between {low} and {high}"));
            return outside.or(is_cramped.then(|| format!("nothing is between {low} and {high}")));
        }
        let (least, most) = (filled().min()?, filled().max()?);
        (least..=most)
            .contains(&high)
            .then(|| format!("its end, {high}, is neither below nor above all of the line"))
    }

    fn narrow(&self, candidates: &mut [Values]) -> bool {
        let [first, inner @ .., last] = candidates else { return true };
        let (Some(ceiling), Some(floor)) = (
            inner.iter().map(|&values| highest(values)).min(),
            inner.iter().map(|&values| lowest(values)).max(),
        ) else {
            return true;
        };
        let (below, above) =
            (span(1, i64::from(ceiling) - 1), span(i64::from(floor) + 1, i64::MAX));
        // The line may rise or fall. A candidate stays if either way has it.
        let (mut ends, mut within) = ([0; 2], 0);
        for (low_end, low, high) in
            [(0, *first & below, *last & above), (1, *last & below, *first & above)]
        {
            if low != 0 && high != 0 {
                ends[low_end] |= low;
                ends[1 - low_end] |= high;
                within |= span(i64::from(lowest(low)) + 1, i64::from(highest(high)) - 1);
            }
        }
        [*first, *last] = ends;
        inner.iter_mut().for_each(|values| *values &= within);
        inner.iter().all(|&values| values != 0)
    }
}
