//! The verdict of a variant in a batch: on one thread, and with its faults in words.

use super::rows::faults;
use crate::validate::{RuleResult, report, rule_holds, worst};
use crate::{Grid, ThreadId, Verdict, bulk};

/// `changed` are the givens that the grid has not kept.
pub fn check(grid: &Grid, changed: &[usize]) -> (Verdict, String) {
    let (of_regions, failing) = bulk::check(grid);
    let of_givens = if changed.is_empty() { Verdict::Valid } else { Verdict::Invalid };
    let result =
        |(index, rule)| RuleResult::new(grid, rule, ThreadId::default(), rule_holds(grid, index));
    let mut rules: Vec<RuleResult> = grid.rules().iter().enumerate().map(result).collect();
    let verdict = worst(grid, rules.iter().map(|rule| rule.verdict).chain([of_regions, of_givens]));

    rules.retain(|rule| rule.verdict == Verdict::Invalid);
    let mut parts = faults(grid.shape(), failing, changed);
    parts.extend(rules.into_iter().map(|rule| rule.detail).chain(report::unchecked_lines(grid)));
    (verdict, parts.join(". "))
}
