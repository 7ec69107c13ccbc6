//! A Sudoku as a constraint problem: each cell is a variable, and must differ from its neighbours.

use super::values::Values;
use crate::{Grid, Shape};

/// For each cell, the others in its row, column and box, in reading order.
pub fn neighbours_in(shape: Shape) -> Vec<Vec<usize>> {
    let size = shape.size();
    let mut neighbours = vec![Vec::new(); size * size];
    for region in shape.regions() {
        for cell in region.cells(size) {
            neighbours[cell].extend(region.cells(size).filter(|&other| other != cell));
        }
    }
    for cells in &mut neighbours {
        cells.sort_unstable();
        cells.dedup();
    }
    neighbours
}

pub struct Board<'a> {
    pub size: usize,
    neighbours: &'a [Vec<usize>],
    /// 0 until the cell is assigned, even if its domain has only one value. Givens are assigned.
    cells: Vec<u8>,
    domains: Vec<Values>,
    /// How many unassigned neighbours each cell has.
    degrees: Vec<usize>,
    /// Each change to a domain, as the cell and what it had before. Undoing replays it backwards.
    trail: Vec<(usize, Values)>,
}

/// What it takes to undo an assignment.
pub struct Assignment {
    pub cell: usize,
    pub value: u8,
    trail_length: usize,
}

impl<'a> Board<'a> {
    /// An empty cell starts with every value, and a given that is out of range with none.
    pub fn new(grid: &Grid, neighbours: &'a [Vec<usize>]) -> Self {
        let (size, cells) = (grid.size(), grid.cells().to_vec());
        let domain = |&given: &u8| match usize::from(given) {
            0 => Values::up_to(size),
            value if value <= size => Values::only(given),
            _ => Values::up_to(0),
        };
        let degree = |around: &Vec<usize>| around.iter().filter(|&&cell| cells[cell] == 0).count();
        let domains = cells.iter().map(domain).collect();
        let degrees = neighbours.iter().map(degree).collect();
        Self { size, neighbours, cells, domains, degrees, trail: Vec::new() }
    }

    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    pub fn domain(&self, cell: usize) -> Values {
        self.domains[cell]
    }

    pub fn degree(&self, cell: usize) -> usize {
        self.degrees[cell]
    }

    pub fn neighbours(&self, cell: usize) -> &'a [usize] {
        &self.neighbours[cell]
    }

    pub fn is_assigned(&self, cell: usize) -> bool {
        self.cells[cell] > 0
    }

    /// In reading order.
    pub fn unassigned(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&cell| !self.is_assigned(cell))
    }

    /// In reading order.
    pub fn unassigned_neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.neighbours[cell].iter().copied().filter(|&other| !self.is_assigned(other))
    }

    /// The first given that is out of range, or that a neighbour holds too.
    pub fn faulty_given(&self) -> Option<usize> {
        (0..self.cells.len()).filter(|&cell| self.is_assigned(cell)).find(|&cell| {
            let clashes = |&other: &usize| self.cells[other] == self.cells[cell];
            self.domains[cell].is_empty() || self.neighbours[cell].iter().any(clashes)
        })
    }

    /// Every cell's values. A given shows its own, even if that is out of range.
    pub fn listed_domains(&self) -> Vec<Vec<u8>> {
        let list = |(&value, domain): (&u8, &Values)| match value {
            0 => domain.iter().collect(),
            _ => vec![value],
        };
        self.cells.iter().zip(&self.domains).map(list).collect()
    }

    pub fn narrow(&mut self, cell: usize, domain: Values) {
        self.trail.push((cell, self.domains[cell]));
        self.domains[cell] = domain;
    }

    pub fn assign(&mut self, cell: usize, value: u8) -> Assignment {
        let assignment = Assignment { cell, value, trail_length: self.trail.len() };
        self.cells[cell] = value;
        self.narrow(cell, Values::only(value));
        for &neighbour in self.neighbours(cell) {
            self.degrees[neighbour] -= 1;
        }
        assignment
    }

    /// Takes back the latest assignment, and all narrowing since.
    pub fn undo(&mut self, assignment: &Assignment) {
        for (cell, before) in self.trail.drain(assignment.trail_length..).rev() {
            self.domains[cell] = before;
        }
        self.cells[assignment.cell] = 0;
        for &neighbour in self.neighbours(assignment.cell) {
            self.degrees[neighbour] += 1;
        }
    }
}
