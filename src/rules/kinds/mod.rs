//! The kinds of rule. A new one is a file here, and its place in `ALL`.

mod arrow;
mod between;
mod cage;
mod candidates;
mod chess;
mod diagonal;
mod disjoint_groups;
mod equal;
mod extra_region;
mod extreme;
mod kropki;
mod non_consecutive;
mod quadruple;
mod region;
mod region_sum;
mod renban;
mod sandwich;
mod sum;
mod thermometer;
mod whisper;
mod x_sum;
mod xv;

use super::constraint::Constraint;
use super::kind::{Cells, Kind};
use crate::grid::cell_name;
use crate::{Grid, Rule};

static ALL: &[Kind] = &[
    region::REGION,
    region::NO_BOXES,
    diagonal::DIAGONAL,
    extra_region::EXTRA_REGION,
    disjoint_groups::DISJOINT_GROUPS,
    cage::CAGE,
    sum::SUM,
    sum::LITTLE_KILLER,
    arrow::ARROW,
    chess::ANTI_KNIGHT,
    chess::ANTI_KING,
    non_consecutive::NON_CONSECUTIVE,
    thermometer::THERMOMETER,
    kropki::WHITE_DOT,
    kropki::BLACK_DOT,
    kropki::ALL_WHITE_DOTS,
    kropki::ALL_BLACK_DOTS,
    xv::XV,
    xv::ALL_XV,
    whisper::WHISPER,
    renban::RENBAN,
    equal::PALINDROME,
    equal::CLONE,
    extreme::MINIMUM,
    extreme::MAXIMUM,
    candidates::ODD,
    candidates::EVEN,
    candidates::CANDIDATES,
    quadruple::QUADRUPLE,
    between::BETWEEN,
    sandwich::SANDWICH,
    x_sum::X_SUM,
    region_sum::REGION_SUM,
];

pub fn named(name: &str) -> Option<&'static Kind> {
    ALL.iter().find(|kind| kind.name == name)
}

pub fn of(rule: &Rule) -> &'static Kind {
    named(&rule.kind).expect("a grid admits only known rules")
}

/// What one of a grid's rules asks. The grid's values may change how that is put, but not which
/// full grids obey it.
pub fn constraints(rule: &Rule, grid: &Grid) -> Vec<Constraint> {
    (of(rule).constraints)(rule, grid)
}

/// "Cage at r1c1", or "Anti-knight".
pub fn name(rule: &Rule, size: usize) -> String {
    let Kind { title, cells, .. } = of(rule);
    let place = match cells {
        Cells::WholeGrid => return (*title).into(),
        Cells::Set => rule.cells.iter().min(),
        _ => rule.cells.first(),
    };
    format!("{title} at {}", cell_name(*place.expect("a rule has a cell"), size))
}
