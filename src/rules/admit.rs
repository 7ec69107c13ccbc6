//! The one way by which rules get into a grid. All other code may count on what is checked here.

use super::kind::{Cells, Kind};
use super::kinds;
use crate::{Error, Grid, Rule, Shape};

pub const MAX_RULES: usize = 1000;
/// In all rules together.
const MAX_CELLS: usize = 10_000;
const MAX_NUMBER: u32 = 9999;

impl Grid {
    /// The same values under these rules. docs/variants.md lists them, with the limits.
    ///
    /// A `region` or `no-boxes` takes the boxes away. It fails with `unknown-rule` or `bad-rule`.
    pub fn with_rules(self, mut rules: Vec<Rule>) -> Result<Self, Error> {
        let size = self.size();
        let is_boxless = rules.iter().any(|rule| matches!(&*rule.kind, "region" | "no-boxes"));
        if !is_boxless && !self.shape().has_boxes() {
            let message = "A grid without boxes needs its regions, or the rule no-boxes.";
            return Err(Error::new("bad-shape", message));
        }
        if rules.is_empty() {
            return Ok(self.holding_none());
        }
        let boxless = Shape::without_boxes(size)?;
        within_limit(rules.len(), MAX_RULES, "rules")?;
        let unknown = rules.iter().filter(|rule| kinds::named(&rule.kind).is_none());
        refuse_unknown(&Vec::from_iter(unknown.map(|rule| rule.kind.clone())))?;
        for rule in &mut rules {
            if kinds::of(rule).cells == Cells::WholeGrid && rule.cells.is_empty() {
                rule.cells = (0..size * size).collect();
            }
        }
        within_limit(
            rules.iter().map(|rule| rule.cells.len()).sum(),
            MAX_CELLS,
            "cells in its rules",
        )?;

        let shape = if is_boxless { boxless } else { self.shape() };
        let grid = self.holding(shape, rules);
        // A kind may look at other rules, so all have their cells and fields before it is asked.
        let by_kind =
            |rule: &Rule, grid: &Grid| (kinds::of(rule).flaw)(rule, grid).map(String::from);
        for flaw_of in [plain_flaw, by_kind] {
            for (number, rule) in (1..).zip(grid.rules()) {
                if let Some(flaw) = flaw_of(rule, &grid) {
                    let is_placed = rule.cells.first().is_some_and(|&cell| cell < size * size);
                    let title = kinds::of(rule).title;
                    let name = if is_placed { kinds::name(rule, size) } else { title.into() };
                    return Err(Error::new("bad-rule", format!("Rule {number} ({name}) {flaw}.")));
                }
            }
        }
        Ok(grid)
    }

    fn holding_none(self) -> Self {
        let shape = self.shape();
        self.holding(shape, Vec::new())
    }

    /// For a reader that has met rules which it does not know: it may `skip` them, or else fails.
    pub(crate) fn with_unknown(self, names: &[String], skip: bool) -> Result<Self, Error> {
        if !skip {
            refuse_unknown(names)?;
        }
        Ok(self.with_unchecked(listed(names)))
    }
}

pub(super) fn within_limit(count: usize, most: usize, what: &str) -> Result<(), Error> {
    let message = || format!("A variant may have {most} {what}. This one has {count}.");
    if count > most { Err(Error::new("too-large", message())) } else { Ok(()) }
}

/// Names from a file, fit for a line of a report: each once, short, and with no control character.
pub(super) fn listed(names: &[String]) -> Vec<String> {
    const MAX_NAMES: usize = 20;
    let mut listed: Vec<String> = Vec::new();
    for name in names {
        let name = name.chars().take(80).map(|c| if c.is_control() { ' ' } else { c }).collect();
        if listed.contains(&name) {
            continue;
        }
        if listed.len() == MAX_NAMES {
            return [listed, vec!["and more".into()]].concat();
        }
        listed.push(name);
    }
    listed
}

fn refuse_unknown(names: &[String]) -> Result<(), Error> {
    let message = match &listed(names)[..] {
        [] => return Ok(()),
        [name] => format!("This puzzle has a rule that cannot be checked here: {name}."),
        names => {
            format!("This puzzle has rules that cannot be checked here: {}.", names.join(", "))
        }
    };
    Err(Error::new("unknown-rule", message))
}

/// What is wrong with its cells or its fields.
fn plain_flaw(rule: &Rule, grid: &Grid) -> Option<String> {
    let (&Kind { cells, needs, takes, .. }, size) = (kinds::of(rule), grid.size());
    if let Some(cell) = rule.cells.iter().find(|&&cell| cell >= size * size) {
        return Some(format!("has the cell {cell}, but cells go from 0 to {}", size * size - 1));
    }
    let fields = [
        ("sum", rule.sum.is_some()),
        ("value", rule.value.is_some()),
        ("values", rule.values.is_some()),
        ("bulb", rule.bulb.is_some()),
    ];
    for (field, is_there) in fields {
        if is_there && !needs.contains(&field) && !takes.contains(&field) {
            return Some(format!("takes no \"{field}\""));
        }
        if !is_there && needs.contains(&field) {
            return Some(format!("needs its \"{field}\""));
        }
    }
    if rule.sum.max(rule.value) > Some(MAX_NUMBER) {
        return Some(format!("has a number above {MAX_NUMBER}"));
    }
    let is_value = |&value: &u8| (1..=size).contains(&value.into());
    if let Some(values) = &rule.values
        && !((1..=size).contains(&values.len()) && values.iter().all(is_value))
    {
        return Some(format!("needs 1 to {size} values, each from 1 to {size}"));
    }
    cells.flaw(&rule.cells, size)
}
