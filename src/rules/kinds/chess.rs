//! No repeat a knight's move apart, or a king's.

use crate::Grid;
use crate::rules::constraint::Constraint;
use crate::rules::kind::{Cells, Kind};
use crate::rules::places;

pub const ANTI_KNIGHT: Kind = Kind {
    name: "anti-knight",
    title: "Anti-knight",
    cells: Cells::WholeGrid,
    constraints: |_, grid| differ(grid, "knight", &[(1, -2), (1, 2), (2, -1), (2, 1)]),
    ..Kind::USUAL
};

pub const ANTI_KING: Kind = Kind {
    name: "anti-king",
    title: "Anti-king",
    cells: Cells::WholeGrid,
    constraints: |_, grid| differ(grid, "king", &[(0, 1), (1, -1), (1, 0), (1, 1)]),
    ..Kind::USUAL
};

fn differ(grid: &Grid, piece: &str, moves: &[(usize, isize)]) -> Vec<Constraint> {
    let (pairs, fault) = (places::apart(grid.size(), moves), format!("are a {piece}'s move apart"));
    vec![Constraint::pairs(grid.size(), pairs, fault, |a, b| a != b)]
}
