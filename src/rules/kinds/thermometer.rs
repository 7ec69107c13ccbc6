//! Values rise from the bulb.

use crate::rules::constraint::Constraint;
use crate::rules::kind::{Cells, Kind};
use crate::rules::places;

pub const THERMOMETER: Kind = Kind {
    name: "thermometer",
    title: "Thermometer",
    cells: Cells::Line,
    constraints: |rule, grid| {
        let (cells, size) = (&rule.cells, grid.size());
        let rises = Constraint::pairs(size, places::along(cells, 1), "do not rise", |a, b| a < b);
        // Cells further apart are compared too, so that a fault shows across empty cells.
        let across = (2..cells.len().min(size + 1)).map(|gap| {
            let is_open =
                |stretch: &&[usize]| stretch[1..gap].iter().all(|&cell| grid.cells()[cell] == 0);
            let pairs =
                cells.windows(gap + 1).filter(is_open).map(|stretch| [stretch[0], stretch[gap]]);
            let fault = "leave no room to rise between them";
            Constraint::pairs(size, pairs, fault, |a, b| a + gap as u32 <= b)
        });
        [rises].into_iter().chain(across).collect()
    },
    ..Kind::USUAL
};
