//! What narrows some cells whenever one of them changes.

use super::board::{Alive, Board, require};
use super::cage::Cage;
use super::cells::{Cell, Cells, MAX_CELLS, listed};
use super::distinct;
use super::layout::Layout;
use super::sum::Sum;
use crate::rules::constraint::Own;

pub struct Narrower {
    pub cells: Vec<Cell>,
    pub way: Way,
    /// About how many nanoseconds one call takes.
    pub cost: u64,
}

pub enum Way {
    Distinct,
    /// The two halves of the cells hold the same values.
    Same,
    Cage(Cage),
    Sum(Sum),
    Own(Box<dyn Own>),
}

impl Narrower {
    pub fn distinct(cells: Vec<Cell>) -> Self {
        Self { cost: 5 * cells.len() as u64, cells, way: Way::Distinct }
    }

    /// The two have as many cells.
    pub fn same(one: Cells, other: Cells) -> Self {
        let cells = Vec::from_iter(one.iter().chain(other.iter()));
        Self { cost: 5 * cells.len() as u64, cells, way: Way::Same }
    }

    /// Each term is a cell and its weight, which is not 0. No cell comes twice.
    pub fn sum(terms: Vec<(Cell, i32)>, total: i32, layout: &Layout) -> Self {
        let (cells, sum) =
            (Vec::from_iter(terms.iter().map(|term| term.0)), Sum::new(terms, total, layout));
        match &sum.groups[..] {
            [group] if group.weight.abs() == 1 && cells.len() <= layout.size => {
                let cage = Cage::new(&cells, total * group.weight, layout);
                Self { cost: cage.cost(cells.len()), cells, way: Way::Cage(cage) }
            }
            _ => Self { cost: 35 * cells.len() as u64, cells, way: Way::Sum(sum) },
        }
    }

    pub fn own(own: Box<dyn Own>) -> Self {
        Self { cells: listed(own.cells().iter().copied()), cost: own.cost(), way: Way::Own(own) }
    }

    /// What its cells add up to, if it says so.
    pub fn total(&self) -> Option<i32> {
        match &self.way {
            Way::Cage(cage) => Some(cage.sum),
            Way::Sum(sum) if sum.groups.iter().all(|group| group.weight == 1) => Some(sum.total),
            _ => None,
        }
    }

    #[inline]
    pub fn narrow(&self, board: &mut Board) -> Alive {
        let cells = &self.cells[..];
        match &self.way {
            Way::Distinct => distinct::narrow(cells, board),
            Way::Same => {
                let (one, other) = cells.split_at(cells.len() / 2);
                let [one, other] = [one, other].map(|cells| board.union(cells));
                if one != other {
                    cells.iter().try_for_each(|&cell| board.keep(cell, one & other))?;
                }
                Some(())
            }
            Way::Cage(cage) => cage.narrow(cells, board),
            Way::Sum(sum) => sum.narrow(board),
            Way::Own(own) => {
                let lent = &mut [0; MAX_CELLS][..cells.len()];
                lent.iter_mut().zip(cells).for_each(|(values, &cell)| *values = board[cell]);
                require(own.narrow(lent))?;
                cells.iter().zip(lent).try_for_each(|(&cell, kept)| board.keep(cell, *kept))
            }
        }
    }
}
