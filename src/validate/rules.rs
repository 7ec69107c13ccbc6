//! A variant's rules, which the workers check as they do regions.

use super::Verdict;
use crate::platform::ThreadId;
use crate::rules::{self, Standing};
use crate::{Grid, Rule};
use serde::Serialize;

/// The result for one rule of a variant.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct RuleResult {
    /// Which rule it is.
    #[serde(flatten)]
    pub rule: Rule,
    /// As the report calls it: "Cage at r1c1".
    pub name: String,
    /// The thread that checked it.
    #[cfg_attr(target_family = "wasm", tsify(type = "string"))]
    pub thread_id: ThreadId,
    /// With empty cells, it is invalid only if the filled ones already break it.
    pub verdict: Verdict,
    /// The filled cells that break it.
    pub clashes: Vec<usize>,
    /// The same in words: "Cage at r1c1: adds up to 17, not 15". Empty for a valid rule.
    pub detail: String,
}

/// A worker's check of the grid's rule with this index.
pub(crate) fn rule_holds(grid: &Grid, index: usize) -> bool {
    Standing::of(&grid.rules()[index], grid).holds()
}

impl RuleResult {
    /// The parent explains a rule that its worker did not find valid.
    pub(crate) fn new(grid: &Grid, rule: &Rule, thread_id: ThreadId, valid: bool) -> Self {
        let (rule, name) = (rule.clone(), rules::name(rule, grid.size()));
        let (verdict, clashes, detail) = if valid {
            Default::default()
        } else {
            let standing = Standing::of(&rule, grid);
            let detail = format!("{name}: {}", standing.words());
            let is_broken = !standing.clashes.is_empty();
            (
                if is_broken { Verdict::Invalid } else { Verdict::Incomplete },
                standing.clashes,
                detail,
            )
        };
        Self { rule, name, thread_id, verdict, clashes, detail }
    }
}

/// The worst of some verdicts. A grid of which something is not checked is never valid.
pub(crate) fn worst(grid: &Grid, verdicts: impl Iterator<Item = Verdict>) -> Verdict {
    let best = if grid.unchecked().is_empty() { Verdict::Valid } else { Verdict::Incomplete };
    verdicts.fold(best, Verdict::max)
}
