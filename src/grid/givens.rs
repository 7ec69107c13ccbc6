//! A grid against the givens that it was started from.

use super::Grid;
use crate::Error;

impl Grid {
    /// This grid and its givens, each with the rules that either has. It refuses givens of another
    /// size, box shape or set of rules.
    pub(crate) fn paired_with(&self, givens: &Self) -> Result<(Self, Self), Error> {
        self.check_fit(givens)?;
        if !self.is_variant() && !givens.is_variant() {
            return Ok((self.clone(), givens.clone()));
        }
        let (ruling, other) =
            if givens.rules().is_empty() { (self, givens) } else { (givens, self) };
        let about = ruling.about().or(other.about()).cloned().unwrap_or_default();
        let ruling = ruling.clone().with_unchecked(other.unchecked().to_vec()).with_about(about);
        Ok((self.clone().under_rules_of(&ruling), givens.clone().under_rules_of(&ruling)))
    }

    fn check_fit(&self, givens: &Self) -> Result<(), Error> {
        let (ours, theirs) = (self.size, givens.size);
        let [has_rules, they_have] = [self, givens].map(|grid| !grid.rules().is_empty());
        let is_within =
            |one: &Self, other: &Self| one.rules().iter().all(|rule| other.rules().contains(rule));
        let message = if ours != theirs {
            format!("The givens are {theirs}×{theirs}, but the puzzle is {ours}×{ours}.")
        } else if has_rules && they_have && !(is_within(self, givens) && is_within(givens, self)) {
            "The puzzle and its givens have different rules. Leave them out of one.".into()
        } else if has_rules == they_have && self.box_rows != givens.box_rows {
            format!(
                "The givens have {}×{} boxes, but the puzzle has {}×{}. Set one box shape for both.",
                givens.box_rows, givens.box_columns, self.box_rows, self.box_columns
            )
        } else {
            return Ok(());
        };
        Err(Error::new("bad-givens", message))
    }

    /// The cells where the givens have a value and this grid has anything else, or nothing.
    pub(crate) fn changed_givens(&self, givens: &Self) -> Vec<usize> {
        let is_changed = |&cell: &usize| ![0, self.cells[cell]].contains(&givens.cells[cell]);
        (0..self.cells.len()).filter(is_changed).collect()
    }

    /// This grid, with its empty cells taken from another.
    pub(crate) fn over(&self, below: &Self) -> Self {
        let pairs = self.cells.iter().zip(&below.cells);
        let cells = pairs.map(|(&top, &below)| if top > 0 { top } else { below }).collect();
        Self { cells, ..self.clone() }
    }
}
