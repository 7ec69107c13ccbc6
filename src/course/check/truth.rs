//! What a right program says of a grid, and why.

use crate::validate::holds_each_value_once;
use crate::validate::report::{self, word};
use crate::{Grid, Region, Shape};

pub struct Truth<'a> {
    pub shape: Shape,
    pub regions: Vec<Region>,
    grid: Option<&'a Grid>,
    /// Empty where the grid is not known.
    valid: Vec<bool>,
}

impl<'a> Truth<'a> {
    pub fn of(grid: Option<&'a Grid>) -> Self {
        let shape = grid.map_or(Shape::CLASSIC, Grid::shape);
        let regions: Vec<Region> = shape.regions().collect();
        let valid = regions.iter().filter_map(|&region| Some(holds_each_value_once(grid?, region)));
        Self { shape, valid: valid.collect(), regions, grid }
    }

    pub fn region(&self, position: usize) -> Option<bool> {
        self.valid.get(position).copied()
    }

    /// The positions of the regions that are of the same kind as this one.
    pub fn kin(&self, position: usize) -> std::ops::Range<usize> {
        let first = position - position % self.shape.size();
        first..first + self.shape.size()
    }

    /// The region that decides a line about all of a kind: the first that fails, or any.
    pub fn decider(&self, position: usize) -> usize {
        self.kin(position).find(|&at| self.region(at) == Some(false)).unwrap_or(position)
    }

    pub fn verdict(&self) -> Option<bool> {
        self.grid.map(|_| !self.valid.contains(&false))
    }

    pub fn first_failure(&self) -> Option<usize> {
        self.valid.iter().position(|valid| !valid)
    }

    pub fn worker_line(&self, position: usize) -> Option<String> {
        Some(report::worker_line(self.regions[position], "", self.region(position)?))
    }

    pub fn summary_line(&self, position: usize) -> Option<String> {
        Some(report::summary_line(self.regions[position], "", self.region(position)?))
    }

    /// "Row 2 is invalid, but this line says valid.", and the reason.
    pub fn correction(&self, position: usize, said: bool) -> String {
        let region = self.regions[position];
        format!(
            "{region} is {}, but this line says {}. {}",
            word(!said),
            word(said),
            self.reason(position)
        )
    }

    /// Which value is at fault, and where.
    pub fn reason(&self, position: usize) -> String {
        let Some(grid) = self.grid else { return String::new() };
        let size = grid.size();
        let cells = || self.regions[position].cells(size).map(|cell| (cell, grid.cells()[cell]));
        let place = |cell: usize| format!("row {}, column {}", cell / size + 1, cell % size + 1);
        let is_in_range = |value: u8| (1..=size).contains(&usize::from(value));
        let twin = |(cell, value): (usize, u8)| {
            let (other, _) = cells().find(|&(other, same)| other > cell && same == value)?;
            is_in_range(value).then_some((value, cell, other))
        };
        match (cells().find_map(twin), cells().find(|&(_, value)| !is_in_range(value))) {
            (Some((value, one, other)), _) => {
                format!("The value {value} is doubled: at {} and at {}.", place(one), place(other))
            }
            (_, Some((cell, value))) => {
                format!("The value {value} at {} is not from 1 to {size}.", place(cell))
            }
            _ => format!("It holds each value from 1 to {size} once."),
        }
    }
}
