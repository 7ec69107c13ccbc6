//! Each listed value is in the four cells, as often as it is listed.

use crate::rules::constraint::{Constraint, Own};
use crate::rules::kind::{Cells, Kind};
use crate::rules::values::{Values, only};

pub const QUADRUPLE: Kind = Kind {
    name: "quadruple",
    title: "Quadruple",
    cells: Cells::Exactly(4),
    needs: &["values"],
    flaw: |rule, _| (rule.values.iter().flatten().count() > 4).then_some("has more than 4 values"),
    constraints: |rule, _| {
        let wanted = rule.values.clone().unwrap_or_default();
        vec![Constraint::Own(Box::new(Quadruple { cells: rule.cells.clone(), wanted }))]
    },
    ..Kind::USUAL
};

struct Quadruple {
    cells: Vec<usize>,
    wanted: Vec<u8>,
}

impl Own for Quadruple {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn fault(&self, values: &[u8]) -> Option<String> {
        let mut lacking = self.wanted.clone();
        for value in values {
            lacking.iter().position(|wanted| wanted == value).map(|at| lacking.remove(at));
        }
        let gaps = values.iter().filter(|&&value| value == 0).count();
        (lacking.len() > gaps && gaps < values.len()).then(|| {
            let lacking = Vec::from_iter(lacking.iter().map(u8::to_string)).join(" and ");
            if gaps == 0 {
                format!("lacks {lacking}")
            } else {
                format!("has no room for {lacking}")
            }
        })
    }

    fn narrow(&self, candidates: &mut [Values]) -> bool {
        // The values that are still to be placed, and how many cells they will take.
        let (mut owed, mut places) = (0, 0);
        for &value in &self.wanted {
            let (bit, times) =
                (only(value), self.wanted.iter().filter(|&&other| other == value).count());
            let possible = candidates.iter().filter(|&&values| values & bit != 0).count();
            if possible < times {
                return false;
            }
            if possible == times {
                candidates
                    .iter_mut()
                    .filter(|values| **values & bit != 0)
                    .for_each(|values| *values = bit);
            }
            let placed = candidates.iter().filter(|&&values| values == bit).count();
            if placed < times && owed & bit == 0 {
                (owed, places) = (owed | bit, places + times - placed);
            }
        }
        let open = candidates.iter().filter(|values| !values.is_power_of_two()).count();
        if places == open {
            candidates
                .iter_mut()
                .filter(|values| !values.is_power_of_two())
                .for_each(|values| *values &= owed);
        }
        places <= open
    }
}
