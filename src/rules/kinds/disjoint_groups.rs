//! No repeat among the cells that have the same place in their boxes.

use crate::rules::constraint::Constraint;
use crate::rules::kind::{Cells, Kind};
use crate::rules::places;

pub const DISJOINT_GROUPS: Kind = Kind {
    name: "disjoint-groups",
    title: "Disjoint groups",
    cells: Cells::WholeGrid,
    flaw: |_, grid| places::boxes(grid).is_empty().then_some("needs boxes or regions"),
    constraints: |_, grid| {
        let mut boxes = places::boxes(grid);
        boxes.iter_mut().for_each(|cells| cells.sort_unstable());
        let group = |place: usize| Vec::from_iter(boxes.iter().map(|cells| cells[place]));
        (0..grid.size()).map(|place| Constraint::distinct(&group(place))).collect()
    },
    ..Kind::USUAL
};
