//! A grid's regions and rules, in the form that the search works with.

use super::cells::{Cell, Cells};
use super::combinations::Combinations;
use super::sum::Sum;
use crate::rules::constraint::{self, Constraint, Mask, Own, Pairs};
use crate::rules::values::{Values, only, span};
use crate::{Grid, Shape, rules};

/// For each value of one cell, what another may hold.
pub type Relation = [Values; Shape::MAX_VARIANT_SIZE];

/// What narrows some cells whenever one of them changes.
pub enum Narrower {
    Distinct(Vec<Cell>),
    Cage(Vec<Cell>, i32),
    Sum(Sum),
    Own(Box<dyn Own>),
}

pub struct Model {
    pub size: usize,
    /// What each cell may hold in an empty grid. It may be nothing.
    pub start: Vec<Values>,
    /// For each cell, those that cannot have its value.
    pub peers: Vec<Cells>,
    /// The same, as lists.
    pub peer_lists: Vec<Vec<Cell>>,
    /// For each cell, others that it narrows, each with its index into `relations`.
    pub arcs: Vec<Vec<(Cell, usize)>>,
    pub relations: Vec<Relation>,
    /// The cheapest come first.
    pub narrowers: Vec<Narrower>,
    /// The cells of each narrower.
    pub scopes: Vec<Vec<Cell>>,
    /// For each cell, `words` words with a bit for each narrower that it is in.
    watchers: Vec<u64>,
    pub words: usize,
    /// Whether the rules only forbid repeats, so that values may trade places.
    pub is_symmetric: bool,
    pub combinations: &'static Combinations,
}

impl Model {
    /// The grid's values play no part.
    pub fn new(grid: &Grid) -> Self {
        let (size, area) = (grid.size(), grid.cells().len());
        let mut model = Self {
            size,
            start: vec![span(1, size as i64); area],
            peers: vec![Cells::NONE; area],
            peer_lists: Vec::new(),
            arcs: vec![Vec::new(); area],
            relations: Vec::new(),
            narrowers: Vec::new(),
            scopes: Vec::new(),
            watchers: Vec::new(),
            words: 0,
            is_symmetric: true,
            combinations: Combinations::of(size),
        };
        let mut groups = Vec::from_iter(grid.shape().regions().map(|it| listed(it.cells(size))));
        let (mut sums, mut owns) = (Vec::new(), Vec::new());
        for constraint in grid.rules().iter().flat_map(|rule| rules::constraints(rule, grid)) {
            match constraint {
                Constraint::Distinct(cells) => groups.push(listed(cells)),
                Constraint::Pairs(pairs) => model.relate(&pairs),
                Constraint::Sum(sum) => sums.push(sum),
                Constraint::Mask(Mask { cell, allowed, .. }) => model.start[cell] &= allowed,
                Constraint::Own(own) => owns.push(Narrower::Own(own)),
            }
        }
        let is_free = model.start.iter().all(|&values| values == span(1, size as i64));
        model.is_symmetric = is_free && model.relations.is_empty() && sums.len() + owns.len() == 0;
        groups.iter().for_each(|cells| model.separate(cells));

        let sums = Vec::from_iter(sums.iter().map(|sum| model.sum(sum)));
        // A cage does all that its group would, and peers do it all for two cells.
        let cages = Vec::from_iter(sums.iter().filter_map(Narrower::cage_cells));
        groups.retain(|cells| cells.len() > 2 && !cages.contains(&Cells::of(cells)));
        model.narrowers.extend(groups.into_iter().map(Narrower::Distinct).chain(sums).chain(owns));
        model.index();
        model
    }

    pub fn watchers(&self, cell: Cell) -> &[u64] {
        &self.watchers[usize::from(cell) * self.words..][..self.words]
    }

    fn separate(&mut self, cells: &[Cell]) {
        let all = Cells::of(cells);
        for &cell in cells {
            let peers = &mut self.peers[usize::from(cell)];
            *peers = *peers | (all - Cells::of(&[cell]));
        }
    }

    fn relate(&mut self, Pairs { pairs, allowed, .. }: &Pairs) {
        let values = || (1..=self.size as u8).map(only).zip(allowed);
        let those = |passes: &dyn Fn(Values, Values) -> bool| {
            values().filter(|&(value, &with)| passes(value, with)).fold(0, |all, it| all | it.0)
        };
        let repeatable = those(&|value, with| value & with != 0);
        let any = span(1, self.size as i64);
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
                self.separate(&[first as Cell, second as Cell]);
            }
            if !is_only_unequal {
                self.arcs[first].push((second as Cell, forth));
                self.arcs[second].push((first as Cell, forth + usize::from(back != *allowed)));
            }
        }
    }

    /// The peers must be complete.
    fn sum(
        &mut self,
        constraint::Sum { cells, total, weighted, .. }: &constraint::Sum,
    ) -> Narrower {
        let mut terms: Vec<(Cell, i32)> = Vec::with_capacity(cells.len() + weighted.len());
        let subtracted = weighted.iter().map(|&(cell, weight)| (cell, -(weight as i32)));
        for (cell, weight) in cells.iter().map(|&cell| (cell, 1)).chain(subtracted) {
            match terms.iter_mut().find(|term| usize::from(term.0) == cell) {
                Some(term) => term.1 += weight,
                None => terms.push((cell as Cell, weight)),
            }
        }
        terms.retain(|term| term.1 != 0);
        if terms.is_empty() && *total != 0 {
            self.start[0] = 0;
        }
        Narrower::of_sum(Sum::new(terms, *total as i32, &self.peers), self.size)
    }

    fn index(&mut self) {
        self.peer_lists = self.peers.iter().map(|peers| peers.iter().collect()).collect();
        self.scopes = self.narrowers.iter().map(Narrower::cells).collect();
        self.words = self.narrowers.len().div_ceil(64);
        self.watchers = vec![0; self.start.len() * self.words];
        for (index, cells) in self.scopes.iter().enumerate() {
            for &cell in cells {
                self.watchers[usize::from(cell) * self.words + index / 64] |= 1 << (index % 64);
            }
        }
    }
}

impl Narrower {
    fn of_sum(mut sum: Sum, size: usize) -> Self {
        match &mut sum.groups[..] {
            [group] if group.weight.abs() == 1 && group.cells.len() <= size => {
                Self::Cage(std::mem::take(&mut group.cells), sum.total * group.weight)
            }
            _ => Self::Sum(sum),
        }
    }

    fn cage_cells(&self) -> Option<Cells> {
        if let Self::Cage(cells, _) = self { Some(Cells::of(cells)) } else { None }
    }

    fn cells(&self) -> Vec<Cell> {
        match self {
            Self::Distinct(cells) | Self::Cage(cells, _) => cells.clone(),
            Self::Sum(sum) => sum.cells().collect(),
            Self::Own(own) => listed(own.cells().iter().copied()),
        }
    }
}

fn listed(cells: impl IntoIterator<Item = usize>) -> Vec<Cell> {
    cells.into_iter().map(|cell| cell as Cell).collect()
}
