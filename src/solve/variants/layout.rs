//! Which cells may not repeat a value.

use super::cells::{Cell, Cells};

pub struct Layout {
    pub size: usize,
    /// For each cell, those that it sees: that cannot have its value.
    pub peers: Vec<Cells>,
    /// The groups that hold every value once. The columns come first, and then the rows.
    pub houses: Vec<Cells>,
}

impl Layout {
    pub fn new(size: usize) -> Self {
        Self { size, peers: vec![Cells::NONE; size * size], houses: Vec::new() }
    }

    /// Lets these cells all see each other.
    pub fn separate(&mut self, cells: &[Cell]) {
        let all = Cells::of(cells);
        for &cell in cells {
            let peers = &mut self.peers[usize::from(cell)];
            *peers = *peers | all;
            peers.remove(cell);
        }
        if cells.len() == self.size && !self.houses.contains(&all) {
            self.houses.push(all);
        }
    }
}
