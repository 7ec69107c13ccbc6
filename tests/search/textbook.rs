//! The search as docs/algorithms.md describes it, written as a student would: it recurses, copies
//! its domains, and makes every comparison that it counts.

use std::cmp::Reverse;
use std::collections::VecDeque;
use sudoku27::{Grid, Inference, SearchOptions};

pub type Domains = Vec<Vec<u8>>;

pub fn neighbours(grid: &Grid, cell: usize) -> Vec<usize> {
    let (size, shape) = (grid.size(), grid.shape());
    let place = |cell: usize| {
        let (row, column) = (cell / size, cell % size);
        (row, column, (row / shape.box_rows(), column / shape.box_columns()))
    };
    let sees = |(a, b): ((_, _, _), (_, _, _))| a.0 == b.0 || a.1 == b.1 || a.2 == b.2;
    (0..size * size).filter(|&other| other != cell && sees((place(cell), place(other)))).collect()
}

pub fn full_domains(grid: &Grid) -> Domains {
    let all: Vec<u8> = (1..=grid.size() as u8).collect();
    grid.cells().iter().map(|&given| if given == 0 { all.clone() } else { vec![given] }).collect()
}

/// Sweeps every arc until a sweep changes nothing.
pub fn naive_fixed_point(grid: &Grid, mut domains: Domains) -> Domains {
    loop {
        let before = domains.clone();
        for (cell, domain) in domains.iter_mut().enumerate() {
            for other in neighbours(grid, cell) {
                domain.retain(|value| before[other].iter().any(|support| support != value));
            }
        }
        if domains == before {
            return domains;
        }
    }
}

#[derive(Default)]
pub struct Textbook {
    options: SearchOptions,
    neighbours: Vec<Vec<usize>>,
    pub cells: Vec<u8>,
    pub assignments: u32,
    pub backtracks: u32,
    pub checks: u64,
    pub max_depth: usize,
}

impl Textbook {
    pub fn search(grid: &Grid, options: SearchOptions) -> Self {
        let (cells, mut domains) = (grid.cells().to_vec(), full_domains(grid));
        let neighbours = (0..cells.len()).map(|cell| neighbours(grid, cell)).collect();
        let mut this = Self { options, neighbours, cells, ..Self::default() };
        let (givens, empty): (Vec<_>, Vec<_>) =
            (0..domains.len()).partition(|&cell| this.cells[cell] > 0);
        let alive = if options.inference == Inference::Ac3 {
            let from = |&cell: &usize| this.neighbours[cell].iter().map(move |&to| (cell, to));
            let arcs = empty.iter().flat_map(from).collect();
            this.infer(&mut domains, arcs)
        } else {
            for given in givens {
                for cell in this.open_around(given) {
                    this.revise(&mut domains, cell, given);
                }
            }
            options.inference == Inference::None || !domains.iter().any(Vec::is_empty)
        };
        if alive {
            this.backtrack(&domains, 1);
        }
        this
    }

    fn open_around(&self, cell: usize) -> Vec<usize> {
        self.neighbours[cell].iter().copied().filter(|&other| self.cells[other] == 0).collect()
    }

    fn backtrack(&mut self, domains: &Domains, depth: usize) -> bool {
        let SearchOptions { mrv, degree, lcv, inference, .. } = self.options;
        let rank = |&cell: &usize| {
            (
                mrv.then(|| domains[cell].len()),
                degree.then(|| Reverse(self.open_around(cell).len())),
            )
        };
        let open = (0..domains.len()).filter(|&cell| self.cells[cell] == 0);
        let Some(cell) = open.min_by_key(rank) else { return true };
        let (mut values, around) = (domains[cell].clone(), self.open_around(cell));
        if inference == Inference::None {
            values = (1..=domains.len().isqrt() as u8).collect();
            values.retain(|&value| {
                let held = self.neighbours[cell].iter().map(|&other| self.cells[other]);
                held.filter(|&held| held > 0)
                    .inspect(|_| self.checks += 1)
                    .all(|held| held != value)
            });
        }
        if lcv {
            values.sort_by_key(|v| {
                around.iter().filter(|&&other| domains[other].contains(v)).count()
            });
        }
        for value in values {
            let mut domains = domains.clone();
            (self.cells[cell], domains[cell]) = (value, vec![value]);
            self.assignments += 1;
            self.max_depth = self.max_depth.max(depth);
            let arcs = around.iter().map(|&other| (other, cell)).collect();
            if self.infer(&mut domains, arcs) && self.backtrack(&domains, depth + 1) {
                return true;
            }
            self.cells[cell] = 0;
            self.backtracks += 1;
        }
        false
    }

    fn infer(&mut self, domains: &mut Domains, mut arcs: VecDeque<(usize, usize)>) -> bool {
        while let Some((cell, against)) = arcs.pop_front() {
            if !self.revise(domains, cell, against) || self.options.inference == Inference::None {
                continue;
            }
            if domains[cell].is_empty() {
                return false;
            }
            if self.options.inference == Inference::Ac3 {
                for other in self.open_around(cell) {
                    if other != against && !arcs.contains(&(other, cell)) {
                        arcs.push_back((other, cell));
                    }
                }
            }
        }
        true
    }

    fn revise(&mut self, domains: &mut Domains, cell: usize, against: usize) -> bool {
        let (supports, before) = (domains[against].clone(), domains[cell].len());
        let cost = u64::from(self.options.inference != Inference::None);
        domains[cell].retain(|v| supports.iter().inspect(|_| self.checks += cost).any(|s| s != v));
        domains[cell].len() < before
    }
}
