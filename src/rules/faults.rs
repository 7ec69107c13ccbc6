//! How the filled cells of a grid break a constraint.

use super::constraint::{Constraint, Mask, Pairs, Sum};
use super::values::only;
use crate::Grid;
use crate::grid::cell_name;

pub struct Fault {
    /// The filled cells that are to blame.
    pub cells: Vec<usize>,
    pub words: String,
}

/// "3 at r1c1".
pub fn entry(grid: &Grid, cell: usize) -> String {
    format!("{} at {}", grid.cells()[cell], cell_name(cell, grid.size()))
}

/// No value in its cells may be above the grid's size.
pub fn of(constraint: &Constraint, grid: &Grid) -> Vec<Fault> {
    let values = grid.cells();
    let filled = || constraint.cells().into_iter().filter(|&cell| values[cell] > 0).collect();
    let of_all =
        |words: Option<String>| Vec::from_iter(words.map(|words| Fault { cells: filled(), words }));
    match constraint {
        Constraint::Distinct(cells) => repeats(cells, grid),
        Constraint::Pairs(Pairs { pairs, allowed, fault }) => {
            let is_broken = |pair: &&[usize; 2]| {
                let [first, second] = pair.map(|cell| values[cell]);
                first > 0 && second > 0 && allowed[usize::from(first) - 1] & only(second) == 0
            };
            let describe = |&[first, second]: &[usize; 2]| Fault {
                cells: vec![first, second],
                words: format!("{} and {} {fault}", entry(grid, first), entry(grid, second)),
            };
            pairs.iter().filter(is_broken).map(describe).collect()
        }
        Constraint::Sum(sum) => of_all(wrong_sum(sum, grid)),
        &Constraint::Mask(Mask { cell, allowed, ref fault }) => {
            let is_broken = values[cell] > 0 && allowed & only(values[cell]) == 0;
            of_all(is_broken.then(|| format!("{} {fault}", entry(grid, cell))))
        }
        Constraint::Own(own) => {
            of_all(own.fault(&Vec::from_iter(own.cells().iter().map(|&cell| values[cell]))))
        }
    }
}

fn repeats(cells: &[usize], grid: &Grid) -> Vec<Fault> {
    let repeat = |value: u8| {
        let holders = || cells.iter().copied().filter(|&cell| grid.cells()[cell] == value);
        holders().nth(1)?;
        let places: Vec<_> = holders().map(|cell| cell_name(cell, grid.size())).collect();
        let words = format!("repeats {value} at {}", places.join(" and "));
        Some(Fault { cells: holders().collect(), words })
    };
    (1..=grid.size() as u8).filter_map(repeat).collect()
}

/// An empty cell counts as anything from 1 to the size.
fn wrong_sum(Sum { cells, total, weighted, subject }: &Sum, grid: &Grid) -> Option<String> {
    let values = grid.cells();
    let bounds = |start: u32, terms: &mut dyn Iterator<Item = (usize, u32)>| {
        terms.fold([u64::from(start); 2], |[least, most], (cell, weight)| {
            let (value, weight) = (u64::from(values[cell]), u64::from(weight));
            let highest = if value > 0 { value } else { grid.size() as u64 };
            [least + weight * value.max(1), most + weight * highest]
        })
    };
    let [least, most] = bounds(0, &mut cells.iter().map(|&cell| (cell, 1)));
    let [least_wanted, most_wanted] = bounds(*total, &mut weighted.iter().copied());
    let is_empty = |&cell: &usize| values[cell] == 0;
    if cells.iter().all(is_empty) && weighted.iter().all(|(cell, _)| is_empty(cell)) {
        return None;
    }
    let (found, side, wanted, other_side) = match () {
        () if least > most_wanted => (least, "at least ", most_wanted, " or less"),
        () if most < least_wanted => (most, "at most ", least_wanted, " or more"),
        () => return None,
    };
    let side = if least == most { "" } else { side };
    let other_side = if least_wanted == most_wanted { "" } else { other_side };
    Some(format!("{subject}adds up to {side}{found}, not {wanted}{other_side}"))
}
