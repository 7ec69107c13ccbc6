//! A grid's regions and rules, in the form that the search works with.

use super::agenda::Roster;
use super::cells::{Cell, Cells, listed};
use super::derived;
use super::layout::Layout;
use super::narrower::{Narrower, Way};
use crate::rules::constraint::{Constraint, Mask, Pairs, Sum};
use crate::rules::values::{Values, only, span};
use crate::{Grid, Shape, rules};
use std::cell::OnceCell;

/// For each value of one cell, what another may hold.
type Relation = [Values; Shape::MAX_VARIANT_SIZE];

pub struct Model {
    pub layout: Layout,
    /// What each cell may hold in an empty grid. It may be nothing.
    pub start: Vec<Values>,
    /// For each cell, others that it narrows, each with its index into `relations`.
    pub arcs: Vec<Vec<(Cell, usize)>>,
    pub relations: Vec<Relation>,
    pub given: Roster,
    derived: OnceCell<Roster>,
    /// Whether the rules only forbid repeats, so that values may trade places.
    pub is_symmetric: bool,
}

impl Model {
    /// The grid's values play no part.
    pub fn new(grid: &Grid) -> Self {
        let (size, area) = (grid.size(), grid.cells().len());
        let any = span(1, size as i64);
        let mut model = Self {
            layout: Layout::new(size),
            start: vec![any; area],
            arcs: vec![Vec::new(); area],
            relations: Vec::new(),
            given: Roster::new(Vec::new(), false, area),
            derived: OnceCell::new(),
            is_symmetric: false,
        };
        let mut groups = Vec::from_iter(grid.shape().regions().map(|it| listed(it.cells(size))));
        let (mut sums, mut owns) = (Vec::new(), Vec::new());
        for constraint in grid.rules().iter().flat_map(|rule| rules::constraints(rule, grid)) {
            match constraint {
                Constraint::Distinct(cells) => groups.push(listed(cells)),
                Constraint::Pairs(pairs) => model.relate(&pairs),
                Constraint::Sum(sum) => sums.push(sum),
                Constraint::Mask(Mask { cell, allowed, .. }) => model.start[cell] &= allowed,
                Constraint::Own(own) => owns.push(Narrower::own(own)),
            }
        }
        let is_free = model.start.iter().all(|&values| values == any) && model.relations.is_empty();
        model.is_symmetric = is_free && sums.is_empty() && owns.is_empty();
        groups.iter().for_each(|cells| model.layout.separate(cells));

        let sum = |sum: &Sum| Narrower::sum(terms(sum), sum.total as i32, &model.layout);
        let sums = Vec::from_iter(sums.iter().map(sum));
        // A cage does all that its group would, and peers do it all for two cells.
        let cages = sums.iter().filter(|sum| matches!(sum.way, Way::Cage(_)));
        let cages = Vec::from_iter(cages.map(|cage| Cells::of(&cage.cells)));
        groups.retain(|cells| cells.len() > 2 && !cages.contains(&Cells::of(cells)));
        let narrowers = groups.into_iter().map(Narrower::distinct).chain(sums).chain(owns);
        model.given = Roster::new(narrowers.collect(), false, area);
        model
    }

    /// They are made when first asked for, since that takes longer than to solve most puzzles.
    pub fn derived(&self) -> &Roster {
        let narrowers = || derived::narrowers(&self.given.narrowers, &self.layout);
        self.derived.get_or_init(|| Roster::new(narrowers(), true, self.start.len()))
    }

    fn relate(&mut self, Pairs { pairs, allowed, .. }: &Pairs) {
        let size = self.layout.size;
        let values = || (1..=size as u8).map(only).zip(allowed);
        let those = |passes: &dyn Fn(Values, Values) -> bool| {
            values().filter(|&(value, &with)| passes(value, with)).fold(0, |all, it| all | it.0)
        };
        let (any, repeatable) = (span(1, size as i64), those(&|value, with| value & with != 0));
        let is_only_unequal = those(&|value, with| with == any & !value) == any;
        let back = std::array::from_fn(|at| those(&|_, with| with >> at & 1 == 1));
        let forth = self.relations.len();
        if !is_only_unequal {
            self.relations.extend([*allowed, back]);
        }
        for &[first, second] in pairs {
            if first == second {
                self.start[first] &= repeatable;
                continue;
            }
            if repeatable == 0 {
                self.layout.separate(&[first as Cell, second as Cell]);
            }
            if !is_only_unequal {
                self.arcs[first].push((second as Cell, forth));
                self.arcs[second].push((first as Cell, forth + usize::from(back != *allowed)));
            }
        }
    }
}

/// Each cell once, with its weight, so that they come to the sum's total.
fn terms(Sum { cells, weighted, .. }: &Sum) -> Vec<(Cell, i32)> {
    let mut terms: Vec<(Cell, i32)> = Vec::with_capacity(cells.len() + weighted.len());
    let subtracted = weighted.iter().map(|&(cell, weight)| (cell, -(weight as i32)));
    for (cell, weight) in cells.iter().map(|&cell| (cell, 1)).chain(subtracted) {
        match terms.iter_mut().find(|term| usize::from(term.0) == cell) {
            Some(term) => term.1 += weight,
            None => terms.push((cell as Cell, weight)),
        }
    }
    terms.retain(|term| term.1 != 0);
    terms
}
