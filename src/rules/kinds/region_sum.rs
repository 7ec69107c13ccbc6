//! Each stretch of a line inside one box or region has the same sum.

use crate::Grid;
use crate::grid::cell_name;
use crate::rules::constraint::{Constraint, Sum};
use crate::rules::kind::{Cells, Kind};
use crate::rules::places;

pub const REGION_SUM: Kind = Kind {
    name: "region-sum",
    title: "Region sum line",
    cells: Cells::Line,
    flaw: |_, grid| places::boxes(grid).is_empty().then_some("needs boxes or regions"),
    constraints: |rule, grid| {
        let (stretches, size) = (stretches(&rule.cells, grid), grid.size());
        let equal = |cells: &Vec<usize>, other: &Vec<usize>| {
            let weighted = other.iter().map(|&cell| (cell, 1)).collect();
            let subject = format!("the stretch from {} ", cell_name(cells[0], size));
            Constraint::Sum(Sum { cells: cells.clone(), total: 0, weighted, subject })
        };
        // Each is held against the one with the fewest gaps, so that a fault shows early.
        let gaps =
            |cells: &&Vec<usize>| cells.iter().filter(|&&cell| grid.cells()[cell] == 0).count();
        let measure = stretches.iter().min_by_key(gaps).expect("a line has a cell");
        stretches
            .iter()
            .filter(|&cells| cells != measure)
            .map(|cells| equal(cells, measure))
            .collect()
    },
    ..Kind::USUAL
};

fn stretches(line: &[usize], grid: &Grid) -> Vec<Vec<usize>> {
    let boxes = places::boxes(grid);
    let box_of = |cell: &usize| boxes.iter().position(|cells| cells.contains(cell));
    let mut stretches: Vec<_> =
        line.chunk_by(|a, b| box_of(a) == box_of(b)).map(<[_]>::to_vec).collect();
    // A loop ends on its first cell, and so in its first stretch.
    if stretches.len() > 1 && line.first() == line.last() {
        let last = stretches.pop().unwrap_or_default();
        stretches[0].splice(..1, last);
    }
    stretches
}
